#include <QApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // Nothing that a test does may reach the user's own folders or desktop.
    const QTemporaryDir user;
    qputenv("XDG_DATA_HOME", user.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", user.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariableIsSet("REKINDLE_SCREENSHOTS") ? "xcb" : "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("JUPYTER_DATA_DIR");
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion("test");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return RUN_ALL_TESTS();
}
