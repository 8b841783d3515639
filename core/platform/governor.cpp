#include "core/platform/governor.h"

#include "core/platform/memory.h"

#include <chrono>
#include <fstream>
#include <thread>
#include <tuple>

namespace rekindle::platform {
namespace {

namespace fs = std::filesystem;

// Light files may overtake a heavy one for this long; after that, only if they leave it its room.
constexpr long long overtakingMs = 20'000;

std::vector<Claim> livingClaims(const fs::path& mine) {
    std::vector<Claim> claims;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(mine.parent_path(), ignored)) {
        if (entry.path().extension() != ".claim" || entry.path() == mine)
            continue;
        Claim claim;
        if (FileLock(entry.path(), FileLock::Mode::TryExisting).isHeld())
            fs::remove(entry.path(), ignored);
        else if (std::ifstream(entry.path()) >> claim.sinceMs >> claim.pid >> claim.mib >> claim.alone >>
                 claim.running)
            claims.push_back(claim);
    }
    return claims;
}

void publish(const fs::path& file, const Claim& claim) {
    std::ofstream(file) << claim.sinceMs << ' ' << claim.pid << ' ' << claim.mib << ' ' << claim.alone << ' '
                        << claim.running << '\n';
}

bool isAhead(const Claim& one, const Claim& other) {
    return std::tie(one.sinceMs, one.pid) < std::tie(other.sinceMs, other.pid);
}

// Whether `waiting` is kept out by the budget now, and will fit beside `mine` once those ahead of it have
// ended.
bool leavesRoomFor(const Claim& waiting, const Claim& mine, const std::vector<Claim>& others, long budgetMib) {
    long nowMib = waiting.mib;
    long laterMib = waiting.mib + mine.mib;
    for (const Claim& other : others) {
        nowMib += other.running ? other.mib : 0;
        laterMib += other.running && isAhead(waiting, other) ? other.mib : 0;
    }
    return nowMib > budgetMib && laterMib <= budgetMib;
}

} // namespace

Limits Limits::read(const fs::path& file) {
    Limits limits;
    std::ifstream(file) >> limits.jobs >> limits.budgetMib >> limits.gentle;
    return limits;
}

std::string Limits::text() const {
    return std::to_string(jobs) + ' ' + std::to_string(budgetMib) + (gentle ? " 1\n" : " 0\n");
}

bool mayStart(const Claim& mine, const std::vector<Claim>& others, const Limits& limits, long availableMib,
              long long nowMs) {
    int running = 0;
    long claimedMib = 0;
    for (const Claim& other : others) {
        const auto wouldStarve = [&] {
            return nowMs - other.sinceMs > overtakingMs &&
                   !leavesRoomFor(other, mine, others, limits.budgetMib);
        };
        if (other.running ? other.alone : isAhead(other, mine) && (other.alone || wouldStarve()))
            return false;
        running += other.running ? 1 : 0;
        claimedMib += other.running ? other.mib : 0;
    }
    if (running == 0)
        return true;
    return !mine.alone && (limits.jobs == 0 || running < limits.jobs) &&
           (limits.budgetMib == 0 || claimedMib + mine.mib <= limits.budgetMib) && mine.mib <= availableMib;
}

Admission::Admission(const fs::path& folder, long mib, bool alone, const std::function<bool()>& elsewhere)
    : file_(folder / (std::to_string(processId()) + ".claim")) {
    Claim claim{epochMs(), processId(), mib, alone, false};
    for (; !elsewhere || !elsewhere(); std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
        const FileLock turn(folder / "turn", FileLock::Mode::Wait);
        if (!lock_) {
            lock_.emplace(file_, FileLock::Mode::Wait);
            publish(file_, claim);
        }
        granted_ = claim.running = mayStart(claim, livingClaims(file_), Limits::read(folder / "limits"),
                                            memoryNow().availableMib, epochMs());
        if (granted_) {
            publish(file_, claim);
            return;
        }
    }
}

Admission::~Admission() {
    std::error_code ignored;
    fs::remove(file_, ignored);
}

long long epochMs() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

} // namespace rekindle::platform
