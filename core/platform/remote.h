#pragma once

#include "core/platform/system.h"

#include <memory>

namespace rekindle::platform {

// A free place on one of the user's other computers. `folder` holds "helpers": distcc's path on the first line,
// then "HOST:PORT SLOTS" for each computer.
class HelperSlot {
public:
    explicit HelperSlot(std::filesystem::path folder) : folder_(std::move(folder)) {}

    bool take();
    const std::string& host() const { return host_; }
    // Makes ccache hand its misses to this helper, and to no other computer.
    void direct() const;
    // Gives the place back. A helper that could not be reached is left alone for a minute.
    void release(int exitStatus);

private:
    std::filesystem::path downMark(const std::string& host) const;

    std::filesystem::path folder_;
    std::string distcc_;
    std::string host_;
    std::unique_ptr<FileLock> lock_;
};

} // namespace rekindle::platform
