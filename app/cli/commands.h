#pragma once

#include "app/cli/invocation.h"

namespace rekindle::cli {

// Each returns the exit status, or throws.

// questions.cpp: these change nothing.
int detectCommand(Invocation& call);
int matrixCommand(Invocation& call);
int checkCommand(Invocation& call);
int planCommand(Invocation& call);
int estimateCommand(Invocation& call);

// work.cpp
int buildCommand(Invocation& call);
int bundleCommand(Invocation& call);
int installCommand(Invocation& call);
int extensionCommand(Invocation& call);
int serveCommand(Invocation& call);
int prepareCommand(Invocation& call);
int fetchCommand(Invocation& call);
int cleanCommand(Invocation& call);

// examine.cpp
int inspectCommand(Invocation& call);
int verifyCommand(Invocation& call);
int diagnoseCommand(Invocation& call);
int reportCommand(Invocation& call);

// The plan for the row that the call names. Empty, with the reasons printed, if the row cannot work.
// With `here`, this computer compiles it, whichever computer it is for.
std::optional<Plan> planFor(Invocation& call, bool here);

} // namespace rekindle::cli
