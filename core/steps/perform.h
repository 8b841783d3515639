#pragma once

#include "core/plan/plan.h"
#include "core/steps/context.h"

namespace rekindle {

// Does a step's actions in order. Throws Error or Cancelled.
void perform(Context& context, const Plan& plan, const Step& step);

// Throws the Failure that a step would meet later for want of a file or an allowed origin.
void checkOrigins(const Context& context, const Step& step);

} // namespace rekindle
