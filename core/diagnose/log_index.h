#pragma once

#include <QString>

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace rekindle {

// Random access to the lines of a log of any size, also while it grows. A thread of its own reads the
// file once and keeps a sparse index and the numbers of the error lines. Lines count from 0.
class LogIndex {
public:
    explicit LogIndex(QString path);

    qint64 lineCount() const { return lineCount_; }
    qint64 errorCount() const;
    qint64 errorLine(qint64 index) const;
    // The index of the first error on or after a line.
    qint64 errorIndexFrom(qint64 line) const;

    // As a terminal would leave them, and cut at the limit for shown lines.
    QStringList lines(qint64 first, qint64 count) const;
    // The next line that holds the text, going round at the end. It reads the file, so call it off the UI
    // thread.
    std::optional<qint64> search(const QString& text, qint64 from, const std::atomic<bool>& abandoned) const;

private:
    struct Place {
        qint64 line = 0;
        qint64 offset = 0;
    };

    void follow(const std::stop_token& stop);
    template <typename Visitor>
    void visitLines(qint64 first, Visitor visitor) const;

    QString path_;
    mutable std::mutex mutex_;
    std::vector<Place> places_{Place{}};
    std::vector<qint64> errors_;
    std::atomic<qint64> lineCount_ = 0;
    std::jthread follower_;
};

} // namespace rekindle
