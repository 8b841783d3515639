#pragma once

#include <QProcess>

namespace rekindle {

// Keeps the computer from sleeping while this object lives. On a Linux without systemd it does nothing.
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
