#pragma once

#include "core/plan/plan.h"
#include "core/steps/context.h"

namespace rekindle {

// Unpacks beside the target and merges into it only when the whole archive was good.
// Nothing is written outside the target, whatever the archive or the target's own links say.
void unpack(const Context& context, const QString& archive, const UnpackAction& action);

} // namespace rekindle
