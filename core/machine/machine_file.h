#pragma once

#include "core/base/node.h"
#include "core/machine/machine.h"

#include <QJsonObject>

namespace rekindle {

Machine machineFrom(const Node& document);
Machine readMachineFile(const QString& path);
QJsonObject toJson(const Machine& machine);

// Null for a version that is not known.
QJsonValue toJson(const Version& version);

} // namespace rekindle
