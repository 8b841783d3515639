// The parts of Rekindle that need a process of their own. They use no Qt, so that a copy of this
// program in a workspace keeps working when Rekindle is moved or updated.

#include "core/platform/driver_probe.h"
#include "core/platform/launcher.h"
#include "core/platform/supervisor.h"

#include <iostream>

int main(int argc, char** argv) {
    namespace platform = rekindle::platform;
    const std::filesystem::path self = argv[0];
    const std::string mode = argc > 1 ? argv[1] : "";
    if (self.filename() == "rekindle-launch" && argc > 1)
        return platform::launch(self.parent_path(), {argv + 1, argv + argc});
    if (mode == "supervise" && argc > 2)
        return platform::supervise(argv + 2);
    if (mode == "probe") {
        platform::probeDriver(std::cout);
        return 0;
    }
    std::cerr << "usage: rekindle-helper probe | supervise COMMAND...\n";
    return 2;
}
