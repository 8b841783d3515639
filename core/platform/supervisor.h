#pragma once

#include "core/platform/system.h"

namespace rekindle::platform {

constexpr char pauseOrder = 'p';
constexpr char resumeOrder = 'r';

// Runs a command and answers for every process that it starts. Orders come on standard input, and when
// that closes, because Rekindle cancels or has died, the whole tree is ended. Returns the exit status,
// or 128 plus the signal.
int supervise(const Command& command);

} // namespace rekindle::platform
