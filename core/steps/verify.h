#pragma once

#include "core/plan/plan.h"
#include "core/steps/context.h"

namespace rekindle {

struct Check {
    QString name;
    // "passed", "failed" or "skipped"
    QString status;
    QString detail;
};
using Checks = QList<Check>;

Checks runChecks(const Context& context, const VerifyAction& action);
// A framework's own tests: a folder, a file, or FILE::TEST. Harmless failures do not fail a file.
Checks runOwnTests(const Context& context, const QString& python, const QString& target);
bool allPassed(const Checks& checks);
QJsonObject toJson(const Checks& checks);
Checks checksFrom(const QJsonObject& object);

// Saves the checks beside the log, and throws Failure if one failed.
void runVerify(const Context& context, const VerifyAction& action);

} // namespace rekindle
