#pragma once

#include "core/platform/system.h"

#include <functional>
#include <optional>

namespace rekindle::platform {

// What Rekindle allows right now. It may change during a build.
struct Limits {
    int jobs = 0;
    long budgetMib = 0;
    bool gentle = false;

    // With no such file there are no limits.
    static Limits read(const std::filesystem::path& file);
    std::string text() const;
};

// One compiler's request to run.
struct Claim {
    long long sinceMs = 0;
    long pid = 0;
    long mib = 0;
    bool alone = false;
    bool running = false;
};

bool mayStart(const Claim& mine, const std::vector<Claim>& others, const Limits& limits, long availableMib,
              long long nowMs);

// The right to run one compiler. Launchers agree among themselves through locked files in `folder`,
// so a killed one frees its place without any server. The constructor waits for the turn, or until
// `elsewhere` finds another place for the work.
class Admission {
public:
    Admission(const std::filesystem::path& folder, long mib, bool alone,
              const std::function<bool()>& elsewhere = {});
    ~Admission();
    Admission(const Admission&) = delete;
    Admission& operator=(const Admission&) = delete;
    bool isGranted() const { return granted_; }

private:
    std::filesystem::path file_;
    std::optional<FileLock> lock_;
    bool granted_ = false;
};

long long epochMs();

} // namespace rekindle::platform
