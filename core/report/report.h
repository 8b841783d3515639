#pragma once

#include "core/report/summary.h"

namespace rekindle {

// Any part may be missing: a report can be made at every moment.
struct ReportSource {
    QString workspace;
    // A log from elsewhere, in place of the workspace's.
    QString log;
    // For a report with no job.
    std::optional<Machine> machine;
    QStringList notes;

    QString logPath() const;
};

// Throws BadInput for a log or workspace that was named and is not there.
QString reportSummary(const ReportSource& source, const Redactor& redact);

// Writes the files of a full report into an empty folder, exactly as they will leave.
void collectReport(const ReportSource& source, const Redactor& redact, const QString& folder);

// The whole log in one file, without colour codes.
void writePlainLog(const QString& log, const Redactor& redact, const QString& target);

} // namespace rekindle
