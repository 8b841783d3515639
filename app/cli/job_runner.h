#pragma once

#include "app/cli/invocation.h"

namespace rekindle::cli {

// Asks for the licences, runs the plan in the terminal and prints the outcome. Returns the exit status.
int runJob(Invocation& call, const Plan& plan);

} // namespace rekindle::cli
