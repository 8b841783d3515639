#pragma once

namespace rekindle::platform {

struct Memory {
    long totalMib = 0;
    long availableMib = 0;
    long swapMib = 0;
};

// This computer's memory now, within the limit of the process's control group.
Memory memoryNow();

} // namespace rekindle::platform
