#pragma once

#include "core/plan/layout.h"

namespace rekindle::test {

// The records that a finished reference build leaves, with a few bytes for its wheel.
void writeFinishedWorkspace(const WorkspaceLayout& workspace);

} // namespace rekindle::test
