#include "core/steps/process.h"
#include "core/steps/verify.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>

namespace rekindle::test {
namespace {

// The real scripts, with the cases of toy_cases.py in place of PyTorch's.
class Sweep : public Sandbox {
protected:
    Checks sweep(const QByteArray& flags) {
        write("python", "#!/bin/sh\n[ \"$2\" = sweep.py ] && set -- \"$@\" --cases toy_cases " + flags +
                            "\nexec '" SOURCE_FOLDER "/build/tools/bin/python' -B \"$@\"\n");
        shell("chmod +x python");
        context.environment = userEnvironment();
        context.environment["PYTHONPATH"] = dataPath("");
        Checks checks = runThoroughChecks(context, {path("python"), {}, true});
        checks.removeIf([](const Check& check) { return !check.name.startsWith("sweep"); });
        return checks;
    }

    static TextMap findings(const Check& check, const char* field = "outcome") {
        TextMap found;
        for (const auto& finding : check.findings)
            found[finding.toObject()["case"].toString()] = finding.toObject()[field].toString();
        return found;
    }
};

TEST_F(Sweep, NamesWrongValuesAndShowsItsProgress) {
    Activity last;
    double fraction = 0;
    context.activity = [&](const Activity& activity) { last = activity; };
    context.progress = [&](double now) { fraction = now; };
    const Check values = sweep("--only ^values").value(0);
    EXPECT_EQ(values.status, "failed");
    EXPECT_EQ(findings(values), (TextMap{{"slightly off", "wrong"},
                                         {"last one off", "wrong"},
                                         {"no number", "wrong"},
                                         {"too short", "wrong"},
                                         {"steep and off", "wrong"},
                                         {"the CPU is off", "cpu-wrong"}}));
    EXPECT_EQ(values.figures["agrees"], 2);
    EXPECT_TRUE(holds(findings(values, "detail")["last one off"], "number 1999 is 0.0, not 0.141"));
    EXPECT_EQ(last.items, 8);
    EXPECT_EQ(last.totalItems, 8);
    EXPECT_EQ(fraction, 1);
    EXPECT_TRUE(holds(logged, "[1/8] values: right"));
}

TEST_F(Sweep, OutlastsCrashes) {
    const Check crashes = sweep("--only ^crashes").value(0);
    EXPECT_EQ(findings(crashes), (TextMap{{"signal", "crashed"}, {"illegal address", "crashed"}}));
    EXPECT_TRUE(holds(findings(crashes, "detail")["signal"], "SIGFPE"));
    EXPECT_EQ(crashes.figures["agrees"], 1);
}

TEST_F(Sweep, EndsACaseThatHangs) {
    EXPECT_EQ(findings(sweep("--only ^hangs --patience 1").value(0), "detail"),
              (TextMap{{"asleep", "it did not end in 1 s"}}));
}

TEST_F(Sweep, TellsWhatIsLackingFromWhatIsWrong) {
    const Checks checks = sweep("--only '^(gaps|faults)'");
    ASSERT_EQ(checks.size(), 2);
    EXPECT_EQ(checks[0].status, "passed");
    // The second library fits only into a new process.
    EXPECT_EQ(findings(checks[0]), (TextMap{{"too large", "lacking"},
                                            {"lean", "lacking"},
                                            {"no MAGMA", "lacking"},
                                            {"Kepler", "lacking"},
                                            {"known", "known"},
                                            {"a slope overflows", "known"},
                                            {"a power one short", "known"},
                                            {"each one short", "known"}}));
    EXPECT_EQ(checks[1].status, "failed");
    EXPECT_EQ(findings(checks[1]), (TextMap{{"worse than known", "wrong"},
                                            {"each two short", "wrong"},
                                            {"no power", "wrong"},
                                            {"a power two short", "wrong"},
                                            {"no float32", "error"},
                                            {"no kernel", "error"}}));
}

TEST_F(Sweep, SaysWhyItCannotRun) {
    shell("python3 -m venv --without-pip bare");
    const auto lastCheck = [&](const QString& modules) {
        const QJsonArray checks =
            cli({"verify", "--python", "bare/bin/python", "--cpu", "--thorough", "--json"},
                {{"PYTHONPATH", path(modules)}})
                .json()["checks"]
                .toArray();
        return checks.last()["status"].toString() + ": " + checks.last()["detail"].toString();
    };
    write("a/tensorflow.py", "");
    EXPECT_EQ(lastCheck("a"), "skipped: there is a sweep for PyTorch alone");
    write("b/torch.py", "raise ImportError('libcudart.so.11.0 is missing')");
    EXPECT_EQ(lastCheck("b"), "skipped: NumPy is not installed");
    write("b/numpy.py", "");
    EXPECT_TRUE(holds(lastCheck("b"), "failed: it could not start"));
    EXPECT_TRUE(holds(lastCheck("b"), "libcudart.so.11.0 is missing"));
}

TEST_F(Sweep, TheShortChecksGoOnAfterACrashToo) {
    write("checks.py", R"(import os, signal, sys, report
def run(results, flags):
    results.prepare("import", lambda: "loaded")
    results.run("jit-fusion", lambda: os.kill(os.getpid(), signal.SIGFPE))
    results.run("training", lambda: "learned")
sys.exit(report.outlast_crashes(run))
)");
    const Ran ran = run("python3", {"checks.py"},
                        {{"PYTHONPATH", SOURCE_FOLDER "/resources/checks"}, {"PYTHONDONTWRITEBYTECODE", "1"}});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out.count("\"import\""), 1);
    EXPECT_TRUE(holds(ran.out, R"("jit-fusion", "status": "failed", "detail": "the process died of SIGFPE")"));
    EXPECT_TRUE(holds(ran.out, R"("training", "status": "passed")"));
}

} // namespace
} // namespace rekindle::test
