#include "core/platform/memory.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace rekindle::platform {
namespace {

constexpr long mebibyte = 1024L * 1024;

long valueOf(const std::filesystem::path& file, const std::string& key) {
    std::ifstream input(file);
    for (std::string line; std::getline(input, line);) {
        long value = 0;
        if (line.starts_with(key) && std::istringstream(line.substr(key.size())) >> value)
            return value;
    }
    return 0;
}

std::filesystem::path ownControlGroup() {
    std::ifstream input("/proc/self/cgroup");
    for (std::string line; std::getline(input, line);)
        if (line.starts_with("0::"))
            return line.substr(3);
    return "/";
}

} // namespace

Memory memoryNow() {
    Memory memory{valueOf("/proc/meminfo", "MemTotal:") / 1024,
                  valueOf("/proc/meminfo", "MemAvailable:") / 1024,
                  valueOf("/proc/meminfo", "SwapTotal:") / 1024};
    for (std::filesystem::path group = ownControlGroup();; group = group.parent_path()) {
        const std::filesystem::path folder = "/sys/fs/cgroup" / group.relative_path();
        if (const long limit = valueOf(folder / "memory.max", "") / mebibyte; limit > 0) {
            memory.totalMib = std::min(memory.totalMib, limit);
            memory.availableMib =
                std::min(memory.availableMib, limit - valueOf(folder / "memory.stat", "anon ") / mebibyte);
        }
        if (!group.has_relative_path())
            return memory;
    }
}

} // namespace rekindle::platform
