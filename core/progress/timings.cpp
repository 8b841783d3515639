#include "core/progress/timings.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QHash>
#include <QSet>

namespace rekindle {
namespace {

const QStringList columns{"start_ms", "end_ms", "peak_mib", "output"};

std::optional<qint64> wholeNumber(const QString& text) {
    bool ok = false;
    const qint64 value = text.toLongLong(&ok);
    return ok && value >= 0 && value < qint64{1} << 44 ? std::optional(value) : std::nullopt;
}

// A spreadsheet may have put each cell in quotes.
QStringList cellsOf(const QString& line) {
    QStringList cells;
    for (const QString& cell : line.split('\t'))
        cells << cell.trimmed().remove('"');
    return cells;
}

} // namespace

Timings parseTimings(const QByteArray& text, const QString& fileName) {
    Timings timings;
    QStringList header;
    const QStringList lines = decodeText(text).split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {

        const auto fail = [&](const QString& problem) {
            throw BadInput(QString("%1:%2: %3").arg(fileName, QString::number(index + 1), problem));
        };
        const QStringList fields = cellsOf(lines[index]);
        const bool isComment =
            fields.first().startsWith('#') && (header.isEmpty() || fields.size() < header.size());
        if (isComment || fields.join(QString()).isEmpty())
            continue;
        if (header.isEmpty()) {
            header = cellsOf(lines[index].toLower());
            for (const QString& column : columns)
                if (!header.contains(column))
                    fail(Text::tr("the header lacks the column “%1”.").arg(column));
            continue;
        }

        const auto field = [&](const char* name) { return fields.value(header.indexOf(name)); };
        const auto start = wholeNumber(field("start_ms"));
        const auto end = wholeNumber(field("end_ms"));
        const auto peak = wholeNumber(field("peak_mib"));
        if (start && end && peak && *start <= *end && !field("output").isEmpty())
            timings << Timing{*start, *end, *peak, field("output"), *end - *start};
        // A file that is still being written may end in half a line.
        else if (index + 1 < lines.size())
            fail(Text::tr("expected a start, a later end, a peak and an output."));
    }
    return timings;
}

QByteArray formatTimings(const Timings& timings, const QStringList& comments) {
    QString text;
    for (const QString& comment : comments)
        text += "# " + comment + '\n';
    text += columns.join('\t') + '\n';
    for (const Timing& timing : timings)
        text += QString("%1\t%2\t%3\t%4\n")
                    .arg(timing.startMs)
                    .arg(timing.endMs)
                    .arg(timing.peakMib)
                    .arg(timing.output);
    return text.toUtf8();
}

Timings parseLauncherRecord(const QByteArray& text) {
    Timings timings;
    for (const QByteArray& line : text.split('\n'))
        if (const QList<QByteArray> fields = line.split('\t'); fields.size() == 6 && !fields[5].isEmpty()) {
            const auto number = [&](int index) { return wholeNumber(fields[index]).value_or(0); };
            timings << Timing{number(0), std::max(number(0), number(1)),
                              number(2), QString::fromUtf8(fields[3]),
                              number(4), fields[5] == "1"};
        }
    return timings;
}

Timings undisturbed(const Timings& record, int jobs) {
    Timings steps;
    QHash<QString, qsizetype> places;
    for (const Timing& timing : record) {
        if (timing.cached)
            continue;
        if (const auto place = places.find(timing.output); place != places.end()) {
            steps[*place].cpuMs = timing.cpuMs;
            steps[*place].peakMib = timing.peakMib;
        } else {
            places[timing.output] = steps.size();
            steps << timing;
        }
    }
    std::ranges::stable_sort(steps, {}, &Timing::startMs);
    std::vector<qint64> laneEnds(std::max(1, jobs));
    for (Timing& step : steps) {
        qint64& lane = *std::ranges::min_element(laneEnds);
        step.startMs = lane;
        step.endMs = lane += step.cpuMs;
    }
    std::ranges::stable_sort(steps, {}, &Timing::endMs);
    return steps;
}

bool covers(const Timings& record, const Timings& other) {
    QSet<QString> outputs;
    for (const Timing& step : record)
        outputs << step.output;
    const auto isMissing = [&](const Timing& step) { return !outputs.contains(step.output); };
    return std::ranges::count_if(other, isMissing) * 10 <= other.size();
}

Timings scaled(Timings record, double factor) {
    for (Timing& step : record)
        for (qint64* time : {&step.startMs, &step.endMs, &step.cpuMs})
            *time = qRound64(double(*time) * factor);
    return record;
}

} // namespace rekindle
