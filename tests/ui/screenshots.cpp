#include "tests/ui/window.h"
#include "ui/appearance.h"

namespace rekindle::test {
namespace {

// Not a test: packaging/screenshots.sh runs it to photograph every page.
TEST_F(Window, DISABLED_Screenshots) {
    applyTheme(qEnvironmentVariable("REKINDLE_THEME"));
    applyLanguage(QLocale(qEnvironmentVariable("REKINDLE_LANGUAGE")));
    const auto shoot = [&](const QString& name) {
        QTest::qWait(300);
        QWidget* window =
            QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : wizard.get();
        EXPECT_TRUE(window->grab().save(qEnvironmentVariable("REKINDLE_SCREENSHOTS") + '/' + name + ".png"));
    };

    wizard = std::make_unique<Wizard>(
        Settings{context.home, dataPath("machines/gt710.json"), {}, "/home/you/gt710"});
    wizard->show();
    next();
    select("pytorch-1.13.1-cu112-source-debian");
    shoot("matrix");
    next();
    auto& steps = find<QTreeWidget>("plan-steps");
    steps.setCurrentItem(steps.topLevelItem(9));
    shoot("plan");

    setGate("until [ -e ../../go ]; do sleep 0.1; done; cat '" +
            dataPath("failures/compiler-killed-1.log").toUtf8() + "'; exit 1");
    startSmallJob();
    ASSERT_TRUE(eventually([&] { return log().contains("==> Step gate"); }));
    QTest::qWait(1500);
    shoot("build");
    write("go", {});
    ASSERT_TRUE(reaches(FailurePageId));
    shoot("failure");
    QTest::mouseClick(wizard->button(QWizard::CustomButton1), Qt::LeftButton);
    shoot("report");
    click("close");
    setGate({});
    click("retry");
    ASSERT_TRUE(reaches(ResultPageId));
    shoot("result");

    launch(dataPath("machines/gt710-fermi.json"));
    whenAsked([&](QWidget* dialog) {
        dialog->findChild<QLineEdit*>("card-filter")->setText("GT 7");
        shoot("cards");
        dialog->close();
    });
    click("choose-card");
    whenAsked([&](QWidget* dialog) {
        shoot("extension");
        dialog->close();
    });
    click("extension");
    shoot("computer");
}

} // namespace
} // namespace rekindle::test
