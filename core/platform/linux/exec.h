#pragma once

#include "core/platform/system.h"

namespace rekindle::platform {

// Replaces this process. If that fails, says why and exits with 127.
[[noreturn]] void become(Command command);

// The exit status, or 128 plus the signal.
int exitStatusOf(int waitStatus);

} // namespace rekindle::platform
