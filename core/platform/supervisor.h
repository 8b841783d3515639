#pragma once

namespace rekindle::platform {

constexpr char pauseOrder = 'p';
constexpr char resumeOrder = 'r';

// Runs a command and answers for every process that it starts. Orders come on standard input, and when
// that closes, because Rekindle cancels or has died, the whole tree is ended. Returns the exit status,
// or 128 plus the signal.
int supervise(char** command);

// Replaces this process. If that fails, says why and exits with 127.
[[noreturn]] void become(char** command);

int exitStatusOf(int waitStatus);

} // namespace rekindle::platform
