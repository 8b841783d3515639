#include "core/progress/build_output.h"

#include <QRegularExpression>

namespace rekindle {

std::optional<double> progressIn(QByteArrayView line) {
    static const QRegularExpression counts(R"(\A\[([0-9,]{1,12}) ?/ ?([0-9,]{1,12})\] )");
    if (!line.startsWith('['))
        return std::nullopt;
    const auto match = counts.match(QString::fromLatin1(line.first(std::min<qsizetype>(line.size(), 40))));
    const double done = match.captured(1).remove(',').toDouble();
    const double total = match.captured(2).remove(',').toDouble();
    return total > 0 && done <= total ? std::optional(done / total) : std::nullopt;
}

} // namespace rekindle
