#include "core/run/keep_awake.h"

#include "core/base/text.h"

namespace rekindle {

KeepAwake::KeepAwake() {
    // cat ends when its input closes, which also happens if Rekindle is killed.
    inhibitor_.start("systemd-inhibit",
                     {"--what=sleep:idle", "--who=Rekindle", "--why=" + Text::tr("A build is running"), "cat"});
    inhibitor_.waitForStarted();
}

KeepAwake::~KeepAwake() {
    inhibitor_.closeWriteChannel();
    if (inhibitor_.state() != QProcess::NotRunning && !inhibitor_.waitForFinished(500)) {
        inhibitor_.kill();
        inhibitor_.waitForFinished(500);
    }
}

} // namespace rekindle
