#pragma once

#include "core/fatbin/inspect.h"
#include "core/plan/plan.h"
#include "core/steps/context.h"

namespace rekindle {

struct Audit {
    Inspection inspection;
    // Each names a file that would not work on the target.
    QStringList faults;
    // Faults in files that the recipe knows to be unused.
    QStringList tolerated;
};

Audit audit(const AuditAction& action, const QString& temporaryFolder, const Checkpoint& checkpoint = {});
QJsonObject toJson(const Audit& audit);

// Logs the audit, saves it beside the log, and throws Failure on a fault.
void runAudit(const Context& context, const AuditAction& action);

} // namespace rekindle
