#include "core/steps/diff.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace rekindle {
namespace {

class PatchParser {
public:
    PatchParser(const QString& name, const QString& text) : patch_{name}, lines_(text.split('\n')) {}

    Patch parse() {
        while (next_ < lines_.size()) {
            const QString line = lines_[next_++];
            if (line.startsWith("--- ") && lines_.value(next_).startsWith("+++ "))
                beginFile(line, lines_[next_++]);
            else if (line.startsWith("@@"))
                readHunk(line);
            else if (patch_.files.isEmpty() && line.startsWith("Reason:", Qt::CaseInsensitive))
                patch_.reason = line.section(':', 1).trimmed();
            else if (patch_.files.isEmpty() && line.startsWith("Versions:", Qt::CaseInsensitive))
                patch_.versions = line.section(':', 1).trimmed();
            else if (!patch_.files.isEmpty() && (line.startsWith('+') || line.startsWith('-')) &&
                     line.trimmed() != "--")
                fail(Text::tr("this change lies outside the lines that its hunk counts."));
        }
        if (patch_.files.isEmpty() || patch_.files.last().hunks.isEmpty())
            fail(Text::tr("this is not a unified diff."));
        return patch_;
    }

private:
    [[noreturn]] void fail(const QString& problem) const {
        throw BadInput(QString("%1.patch:%2: %3").arg(patch_.name, QString::number(next_), problem));
    }

    void beginFile(const QString& oldHeader, const QString& newHeader) {
        const QString path = newHeader.mid(4).section('\t', 0, 0).trimmed();
        const QStringList parts = path.split('/');
        if (path.startsWith('/') || parts.size() < 2 || parts.contains(".."))
            fail(Text::tr("expected a path such as b/setup.py, inside the source tree."));
        patch_.files << FileDiff{parts.mid(1).join('/'), oldHeader.startsWith("--- /dev/null")};
    }

    void readHunk(const QString& header) {
        static const QRegularExpression counts(
            R"(\A@@ -([0-9]{1,9})(?:,([0-9]{1,9}))? \+[0-9]+(?:,([0-9]{1,9}))? @@)");
        const auto match = counts.match(header);
        if (!match.hasMatch() || patch_.files.isEmpty())
            fail(Text::tr("this is not a unified diff."));
        const auto count = [&](int group) {
            return match.capturedLength(group) > 0 ? match.captured(group).toInt() : 1;
        };
        Hunk hunk{std::max(0, count(1) - (count(2) > 0 ? 1 : 0))};
        while (hunk.oldLines.size() < count(2) || hunk.newLines.size() < count(3)) {
            if (next_ >= lines_.size())
                fail(Text::tr("the patch ends in the middle of a hunk."));
            const QString line = lines_[next_++];
            // Editors strip the space from an empty line of context.
            const QChar mark = line.isEmpty() ? ' ' : line.front();
            if (!QStringView(u" +-\\").contains(mark))
                fail(Text::tr("the patch ends in the middle of a hunk."));
            if (mark == ' ' || mark == '-')
                hunk.oldLines << line.mid(1).toUtf8();
            if (mark == ' ' || mark == '+')
                hunk.newLines << line.mid(1).toUtf8();
        }
        patch_.files.last().hunks << hunk;
    }

    Patch patch_;
    QStringList lines_;
    qsizetype next_ = 0;
};

bool holdsAt(const QByteArrayList& lines, const QByteArrayList& wanted, qsizetype position) {
    const auto same = [](const QByteArray& expected, const QByteArray& line) {
        return expected == (line.endsWith('\r') ? line.chopped(1) : line);
    };
    return position >= 0 && position + wanted.size() <= lines.size() &&
           std::equal(wanted.begin(), wanted.end(), lines.begin() + position, same);
}

QList<qsizetype> placesOf(const QByteArrayList& lines, const QByteArrayList& wanted, qsizetype expected) {
    if (holdsAt(lines, wanted, expected))
        return {expected};
    QList<qsizetype> places;
    for (qsizetype position = 0; position < lines.size(); ++position)
        if (holdsAt(lines, wanted, position))
            places << position;
    return places;
}

} // namespace

Patch parsePatch(const QString& name, const QString& text) {
    return PatchParser(name, text).parse();
}

QByteArray applyDiff(const QByteArray& content, const FileDiff& diff, const QString& patchName) {
    QByteArrayList lines = content.split('\n');
    const QByteArray lineEnd = lines.first().endsWith('\r') ? "\r" : "";
    qsizetype shift = 0;
    for (const Hunk& hunk : diff.hunks) {
        const QList<qsizetype> places = placesOf(lines, hunk.oldLines, hunk.position + shift);
        if (places.size() != 1) {
            const QString problem =
                places.isEmpty()
                    ? Text::tr("The patch %1 does not apply to %2 at line %3: “%4” is not there.")
                    : Text::tr(
                          "The patch %1 does not apply to %2 at line %3: “%4” is in several other places.");
            throw Failure(problem.arg(patchName, diff.path, QString::number(hunk.position + 1),
                                      QString::fromUtf8(hunk.oldLines.value(0).trimmed())));
        }
        qsizetype position = places.first();
        shift = position - hunk.position + hunk.newLines.size() - hunk.oldLines.size();
        lines.remove(position, hunk.oldLines.size());
        for (const QByteArray& line : hunk.newLines)
            lines.insert(position++, line + lineEnd);
    }
    return lines.join('\n');
}

} // namespace rekindle
