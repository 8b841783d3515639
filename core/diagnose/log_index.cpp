#include "core/diagnose/log_index.h"

#include "core/base/files.h"
#include "core/diagnose/failure_rules.h"
#include "core/diagnose/log_lines.h"

#include <QFile>

namespace rekindle {
namespace {

constexpr qint64 bytesBetweenPlaces = qint64{32} * 1024;
constexpr std::size_t errorLimit = 1'000'000;

// Reads whole lines from a file that may still grow, and keeps only the start of a very long one.
class LineCursor {
public:
    LineCursor(const QString& path, qint64 offset) : file_(path), offset_(offset) {}

    // The offset of the line that next() will give.
    qint64 offset() const { return offset_; }

    std::optional<QByteArrayView> next() {
        if (!file_.isOpen() &&
            !(file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file_.seek(offset_)))
            return std::nullopt;
        for (;;) {
            if (const qsizetype end = buffer_.indexOf('\n', start_); end >= 0) {
                const qsizetype start = std::exchange(start_, end + 1);
                offset_ += end + 1 - start + std::exchange(dropped_, 0);
                return QByteArrayView(buffer_).sliced(start, std::min(end - start, longestShownLine));
            }
            const qsizetype held = buffer_.size() - start_;
            dropped_ += std::max<qsizetype>(0, held - longestShownLine);
            const QByteArray block = file_.read(4 * bytesBetweenPlaces);
            buffer_ = buffer_.mid(std::exchange(start_, 0), std::min(held, longestShownLine)) + block;
            if (block.isEmpty())
                return std::nullopt;
        }
    }

private:
    QFile file_;
    qint64 offset_;
    QByteArray buffer_;
    qsizetype start_ = 0;
    qint64 dropped_ = 0;
};

QString asTerminalShows(QByteArrayView line) {
    QString text = QString::fromUtf8(withoutEscapes(line));
    while (text.endsWith('\r'))
        text.chop(1);
    return text.mid(text.lastIndexOf('\r') + 1);
}

} // namespace

LogIndex::LogIndex(QString path)
    : path_(std::move(path)), follower_([this](const std::stop_token& stop) { follow(stop); }) {}

void LogIndex::follow(const std::stop_token& stop) {
    const FailureRules& rules = FailureRules::builtIn();
    LineCursor cursor(path_, 0);
    qint64 lastPlace = 0;
    while (!stop.stop_requested()) {
        const auto line = cursor.next();
        if (!line) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            continue;
        }
        if (rules.isErrorLine(*line)) {
            const std::scoped_lock lock(mutex_);
            if (errors_.size() < errorLimit)
                errors_.push_back(lineCount_);
        }
        ++lineCount_;
        if (cursor.offset() - lastPlace >= bytesBetweenPlaces) {
            const std::scoped_lock lock(mutex_);
            places_.push_back({lineCount_, lastPlace = cursor.offset()});
        }
    }
}

qint64 LogIndex::errorCount() const {
    const std::scoped_lock lock(mutex_);
    return qint64(errors_.size());
}

qint64 LogIndex::errorLine(qint64 index) const {
    const std::scoped_lock lock(mutex_);
    return errors_.at(index);
}

qint64 LogIndex::errorIndexFrom(qint64 line) const {
    const std::scoped_lock lock(mutex_);
    return std::lower_bound(errors_.begin(), errors_.end(), line) - errors_.begin();
}

template <typename Visitor>
void LogIndex::visitLines(qint64 first, Visitor visitor) const {
    Place place;
    {
        const std::scoped_lock lock(mutex_);
        place = *(std::ranges::upper_bound(places_, std::max<qint64>(0, first), {}, &Place::line) - 1);
    }
    LineCursor cursor(path_, place.offset);
    for (qint64 number = place.line; const auto line = cursor.next(); ++number)
        if (number >= first && !visitor(number, *line))
            return;
}

QStringList LogIndex::lines(qint64 first, qint64 count) const {
    QStringList texts;
    if (count > 0)
        visitLines(first, [&](qint64, QByteArrayView line) {
            return (texts << asTerminalShows(line)).size() < count;
        });
    return texts;
}

std::optional<qint64> LogIndex::search(const QString& text, qint64 from,
                                       const std::atomic<bool>& abandoned) const {
    const Keywords wanted({text.toUtf8()});
    std::vector<int> found;
    std::optional<qint64> hit;
    const qint64 known = lineCount();
    for (const auto& range : {std::pair(from, known), std::pair(qint64{0}, std::min(from, known))})
        if (!hit)
            visitLines(range.first, [&](qint64 number, QByteArrayView line) {
                wanted.find(line, found);
                if (!found.empty() && number < range.second)
                    hit = number;
                return !hit && number < range.second && !abandoned;
            });
    return hit;
}

} // namespace rekindle
