#pragma once

#include "core/diagnose/failure_rules.h"

#include <QJsonObject>

namespace rekindle {

struct Finding {
    // "none" for a healthy log, "unknown" for an error with no rule.
    QString kind = "none";
    QString line;
    qint64 lineNumber = 0;
    QString cause;
    QString remedy;
    QString command;
    QStringList context;
    Fix fix;
};

// The first real error of a log of any size. In Rekindle's own log only the last step counts.
// Throws BadInput if the file cannot be read.
Finding diagnose(const QString& path, const FailureRules& rules = FailureRules::builtIn());

QJsonObject toJson(const Finding& finding);
Finding findingFrom(const QJsonObject& object);

} // namespace rekindle
