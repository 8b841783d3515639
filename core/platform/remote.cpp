#include "core/platform/remote.h"

#include "core/platform/governor.h"

#include <fstream>

namespace rekindle::platform {

std::filesystem::path HelperSlot::downMark(const std::string& host) const {
    return folder_ / (host + ".down");
}

bool HelperSlot::take() {
    constexpr long long restMs = 60'000;
    std::ifstream helpers(folder_ / "helpers");
    std::getline(helpers, distcc_);
    for (int slots = 0; helpers >> host_ >> slots;) {
        if (long long sinceMs = 0; std::ifstream(downMark(host_)) >> sinceMs && epochMs() - sinceMs < restMs)
            continue;
        for (int slot = 0; slot < slots; ++slot) {
            lock_ =
                std::make_unique<FileLock>(folder_ / (host_ + '.' + std::to_string(slot)), FileLock::Mode::Try);
            if (lock_->isHeld())
                return true;
        }
    }
    lock_.reset();
    return false;
}

void HelperSlot::direct() const {
    setVariable("CCACHE_PREFIX", distcc_);
    // The places are counted here, so distcc's own limit must not bind.
    setVariable("DISTCC_HOSTS", host_ + "/256,lzo");
    setVariable("DISTCC_DIR", folder_.string());
    // What fails there is compiled here, under the governor and not by distcc.
    setVariable("DISTCC_FALLBACK", "0");
    setVariable("DISTCC_SKIP_LOCAL_RETRY", "1");
    // With no such rest, distcc tries a dead helper without end, and starts a preprocessor each time.
    setVariable("DISTCC_BACKOFF_PERIOD", "50");
}

void HelperSlot::release(int exitStatus) {
    constexpr int firstOfDistccsOwn = 100;
    if (exitStatus >= firstOfDistccsOwn)
        std::ofstream(downMark(host_)) << epochMs();
    setVariable("CCACHE_PREFIX", "");
    lock_.reset();
}

} // namespace rekindle::platform
