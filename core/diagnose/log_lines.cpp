#include "core/diagnose/log_lines.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <cstring>

namespace rekindle {
namespace {

qsizetype find(QByteArrayView text, char byte) {
    const void* found = text.isEmpty() ? nullptr : std::memchr(text.data(), byte, text.size());
    return found == nullptr ? -1 : static_cast<const char*>(found) - text.data();
}

// Passes on the pieces that are surely whole, and returns the rest.
QByteArrayView passPieces(QByteArrayView text, const PieceReader& reader, qsizetype longest) {
    for (;;) {
        const QByteArrayView window = text.first(std::min(text.size(), longest));
        const qsizetype newline = find(window, '\n');
        const qsizetype carriage = find(newline < 0 ? window : window.first(newline), '\r');
        qsizetype used = 0;
        if (carriage >= 0 && carriage + 1 < text.size()) {
            const bool endsLine = text[carriage + 1] == '\n';
            reader(text.first(carriage), endsLine);
            used = carriage + (endsLine ? 2 : 1);
        } else if (newline >= 0) {
            reader(text.first(newline), true);
            used = newline + 1;
        } else if (text.size() > longest) {
            // Cut at a space where there is one, so that no word is torn.
            const qsizetype space = window.lastIndexOf(' ');
            used = space > longest / 2 ? space + 1 : longest;
            reader(text.first(used), false);
        } else {
            return text;
        }
        text = text.sliced(used);
    }
}

qsizetype escapeEnd(QByteArrayView text, qsizetype start) {
    const char kind = start + 1 < text.size() ? text[start + 1] : '\0';
    qsizetype end = start + 2;
    if (kind == '[')
        while (end < text.size() && (text[end] < '@' || text[end] > '~'))
            ++end;
    else if (kind == ']')
        while (end < text.size() && text[end] != '\a' && text[end] != '\\')
            ++end;
    else if (kind != '(')
        --end;
    return std::min(text.size(), end + 1);
}

} // namespace

void readLog(const QString& path, const PieceReader& reader, qsizetype longest) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw BadInput(Text::tr("%1 is a folder, not a file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    QByteArray block = file.read(mebibyte);
    if (block.startsWith("\x1f\x8b") || block.startsWith("PK\3\4"))
        throw BadInput(Text::tr("%1 is compressed. Unpack it and give the log itself.").arg(path));
    const auto encoding = encodingOf(block);
    QStringDecoder decoder(encoding);
    if (block.startsWith("\xEF\xBB\xBF"))
        block.remove(0, 3);

    // With no line feed in sight, the carriage returns are the line ends and not a progress bar's.
    const bool returnsEndLines = block.contains('\r') && !block.contains('\n');
    QByteArray held;
    for (; !block.isEmpty(); block = file.read(mebibyte)) {
        held += encoding == QStringConverter::Utf8 ? block : QString(decoder(block)).toUtf8();
        if (returnsEndLines)
            held.replace("\r\n", "\n").replace('\r', '\n');
        held.remove(0, held.size() - passPieces(held, reader, longest).size());
    }
    if (!held.isEmpty())
        reader(held.endsWith('\r') ? held.chopped(1) : held, true);
}

QByteArray withoutEscapes(QByteArrayView text) {
    QByteArray plain;
    for (qsizetype start = 0; (start = find(text, '\x1b')) >= 0; text = text.sliced(escapeEnd(text, start)))
        plain += text.first(start);
    return plain += text;
}

} // namespace rekindle
