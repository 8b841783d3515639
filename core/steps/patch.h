#pragma once

#include "core/plan/plan.h"
#include "core/steps/context.h"

namespace rekindle {

// Brings the tree to "the original plus exactly these patches", whatever was applied before or cut off
// midway. If one patch does not fit, no file changes.
void applyPatches(const Context& context, const PatchAction& action);

} // namespace rekindle
