#include "core/run/job_log.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QDateTime>

namespace rekindle {

JobLog::JobLog(const QString& path) : file_(path) {
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Append))
        throw Failure(Text::tr("Cannot write %1: %2").arg(path, file_.errorString()));
    // A run that was killed may have left half a line.
    if (file_.size() > 0 && file_.seek(file_.size() - 1) && file_.read(1) != "\n")
        file_.write("\n");
}

void JobLog::write(QByteArrayView line) {
    const std::scoped_lock lock(mutex_);
    if (const qint64 now = QDateTime::currentSecsSinceEpoch(); now != second_) {
        second_ = now;
        time_ = QTime::currentTime().toString("hh:mm:ss ").toLatin1();
    }
    file_.write(time_);
    file_.write(line.data(), line.size());
    file_.putChar('\n');
}

void JobLog::flush() {
    const std::scoped_lock lock(mutex_);
    file_.flush();
}

} // namespace rekindle
