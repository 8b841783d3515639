#pragma once

#include <ostream>

namespace rekindle::platform {

// Asks the CUDA driver about its cards and writes tab-separated lines, each as soon as it is known:
//   missing <loader's message> | level <11040> | driver <470.256.02> | mismatch | error <code> |
//   card <major> <minor> <bytes> <PCI address> <PCI id> <name> | end
// A broken driver can crash or hang the caller, so this runs in a process of its own.
void probeDriver(std::ostream& out);

} // namespace rekindle::platform
