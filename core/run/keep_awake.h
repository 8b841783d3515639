#pragma once

#include <QProcess>

namespace rekindle {

// Asks systemd not to let the computer sleep while this object lives. Without systemd it does nothing.
class KeepAwake {
public:
    KeepAwake();
    ~KeepAwake();
    KeepAwake(const KeepAwake&) = delete;
    KeepAwake& operator=(const KeepAwake&) = delete;

private:
    QProcess inhibitor_;
};

} // namespace rekindle
