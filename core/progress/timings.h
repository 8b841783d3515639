#pragma once

#include <QList>
#include <QString>

namespace rekindle {

// One compile or link of a build.
struct Timing {
    qint64 startMs = 0;
    qint64 endMs = 0;
    qint64 peakMib = 0;
    QString output;
    qint64 cpuMs = 0;
    bool cached = false;

    double seconds() const { return double(endMs - startMs) / 1000; }
};
using Timings = QList<Timing>;

// Reads the timings format: "#" lines, a header, then one line a step. Throws BadInput.
Timings parseTimings(const QByteArray& text, const QString& fileName);
QByteArray formatTimings(const Timings& timings, const QStringList& comments);

// Reads the launcher's record, which has no header and may end in a cut line.
Timings parseLauncherRecord(const QByteArray& text);

// Each output's last real compile, as if the CPU had been free: its CPU time, laid end to end on `jobs`
// lanes. Pauses, sleep, resumes and other programs then leave no mark.
Timings undisturbed(const Timings& record, int jobs);

Timings scaled(Timings record, double factor);

// Whether `record` has nearly every output of `other`.
bool covers(const Timings& record, const Timings& other);

} // namespace rekindle
