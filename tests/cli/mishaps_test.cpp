#include "core/base/shell.h"
#include "core/base/text.h"
#include "core/workspace/ownership.h"
#include "core/workspace/saved_job.h"
#include "core/workspace/speed.h"
#include "tests/support/tiny_job.h"

#include <QJsonArray>

namespace rekindle::test {
namespace {

using StoredState = TinyJob;

TEST_F(StoredState, OneFolderIsOneWorkspaceHoweverItIsReached) {
    shell("mkdir real; ln -s real link; ln -s home other-home");
    ASSERT_EQ(build("link/w").status, 0);
    for (const QString way : {"real/w", "link/../real/./w/", "~/real/w"})
        EXPECT_EQ(
            cli(arguments("build", way, {"--keep"}), {{"HOME", path("")}, {"REKINDLE_HOME", "other-home"}})
                .status,
            0);
    EXPECT_EQ(compilesIn("real/w"), 1);
}

TEST_F(StoredState, WorkIsNeverThrownAwayInSilence) {
    ASSERT_EQ(build().status, 0);
    const Ran kept = build("w", {"--option", "debug=yes", "--keep"});
    EXPECT_EQ(kept.status, 2);
    EXPECT_TRUE(holds(kept.err, "The option “debug” was not given, and is now yes"));
    shell("mv w moved");
    const Ran planned = cli(arguments("plan", "moved"));
    EXPECT_TRUE(holds(planned.err, "was made at " + path("w")));
    EXPECT_TRUE(planned.json()["throws_away"].toArray().contains("Compile"));
    shell("ln -s moved w");
    EXPECT_EQ(build("moved", {"--keep"}).status, 0);
    EXPECT_EQ(compilesIn("moved"), 1);
    EXPECT_TRUE(holds(build("moved", {"--option", "debug=yes"}).err, "would be thrown away"));
    EXPECT_EQ(compilesIn("moved"), 2);
    cli({"clean", "--workspace", "moved"});
    EXPECT_TRUE(holds(build("moved", {"--option", "debug=yes", "--keep"}).err, "done again: Compile"));
}

TEST_F(StoredState, RefetchRepeatsAStepThatWasDone) {
    ASSERT_EQ(build("w", {"--until", "unpack"}).status, 0);
    for (const char* step : {"source", "download"})
        build("w", {"--until", "unpack", "--refetch", step});
    EXPECT_EQ(read("w/logs/job.log").count("Fetching tiny"), 3);
}

TEST_F(StoredState, ADamagedRecordCostsNoCompileAndTwoBlockNothing) {
    ASSERT_EQ(build().status, 0);
    shell("truncate -s 0 w/state/journal.json w/workspace.json; truncate -s 9 w/state/made.json "
          "home/history.json");
    EXPECT_EQ(build().status, 0);
    EXPECT_EQ(compilesIn("w"), 1);
    EXPECT_TRUE(holds(read("home/history.json"), path("w")));
    shell("truncate -s 0 w/state/{journal,workspace}.json* w/workspace.json");
    const Ran again = build();
    EXPECT_EQ(again.status, 0);
    EXPECT_TRUE(holds(again.err, "journal.json is damaged"));
    shell("truncate -s 0 w/state/made.json*");
    EXPECT_EQ(build().status, 0);
}

// Such a file is known by its first key, and a new field may sort before that.
TEST_F(StoredState, ARecordIsStillRekindlesWhereverItIsCut) {
    const WorkspaceLayout workspace{path("w")};
    const HomeLayout home{path("home")};
    const auto cutEverywhere = [&](const auto& owner, const QString& file) {
        const QByteArray whole = readFile(file);
        ASSERT_FALSE(whole.isEmpty());
        for (qsizetype size = whole.size(); size >= 0; --size) {
            ASSERT_TRUE(QFile::resize(file, size));
            ASSERT_TRUE(owns(owner, file)) << whole.left(size).toStdString();
        }
    };
    ASSERT_EQ(cli({"prepare", "--workspace", "w"}).status, 0);
    cutEverywhere(workspace, workspace.marker());
    ASSERT_EQ(build().status, 0);
    cutEverywhere(workspace, workspace.marker());
    shell("tar -xzOf " + shellQuoted(dataPath("release-0.1.0.tar.gz")) +
          " ./finished/workspace.json > w/workspace.json");
    cutEverywhere(workspace, workspace.marker());
    cutEverywhere(home, home.history());
    saveSlowness(home, 1.5);
    cutEverywhere(home, home.speed());
}

TEST_F(StoredState, ALauncherThatWasEmptiedDoesNotPassForACompile) {
    setGate(": > $LAUNCHER");
    EXPECT_TRUE(holds(build().json()["message"].toString(), "rekindle-launch was damaged"));
    setGate("");
    EXPECT_EQ(build().status, 0);
}

TEST_F(StoredState, ALockThatNobodyHoldsMeansNothing) {
    ASSERT_EQ(build("w", {"--until", "download"}).status, 0);
    const QString download = "home/downloads/" + sha256OfFile(path("tiny.tar.gz")) + ".lock";
    for (const QByteArray text :
         {"", "1\nrekindle-cli\nold-container\n\n00000000-0000-0000-0000-000000000000\n"}) {
        write("w/state/lock", text);
        write(download, text);
        EXPECT_EQ(build("w", {"--redo", "download", "--until", "download"}).status, 0);
    }
}

TEST_F(StoredState, ARunningJobKeepsItsWorkspaceAndTheCaches) {
    setGate("touch ../../at-gate; until [ -e ../../go ]; do sleep 0.02; done");
    const Ran ran = script(R"(build w & until_there at-gate; ln -s w link
        "$cli" clean --workspace link 2>> refusals; "$cli" clean --caches 2>> refusals; touch go; wait $!)");
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(holds(read("refusals"), "Another Rekindle (process"));
    EXPECT_TRUE(holds(read("refusals"), "A job is using the caches"));

    // A file with a second name frees nothing.
    write("home/conda/shared", QByteArray(3 * mebibyte, 'x'));
    write("home/conda/alone", QByteArray(mebibyte, 'x'));
    shell("ln home/conda/shared w/env");
    const qint64 freed = cli({"clean", "--caches", "--json"}).json()["freed_bytes"].toInteger();
    EXPECT_EQ(freed / mebibyte, 1);
    EXPECT_EQ(shell("ls home/conda home/downloads | xargs"), "home/conda: home/downloads:");
}

TEST_F(StoredState, ABundlesWheelsGoWithTheCachesOnceNoWorkspaceUsesIt) {
    const QString bundle = "home/bundles/0123456789ab";
    write(bundle + "/contents/wheels/a.whl", "wheel");
    write(bundle + "/profiles/bundle.yaml", "format: 1");
    ASSERT_EQ(build("w", {"--until", "download", "--profiles", bundle + "/profiles"}).status, 0);
    cli({"clean", "--caches"});
    EXPECT_TRUE(exists(bundle + "/contents"));
    cli({"clean", "--workspace", "w", "--all", "--caches"});
    EXPECT_FALSE(exists(bundle + "/contents"));
}

TEST_F(StoredState, TimingsThatCannotBeSavedDoNotFailACompile) {
    write("home/timings", "a file where the folder should be");
    const Ran ran = build();
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(holds(ran.err, "home/timings"));
}

TEST_F(StoredState, ABadProfileCostsOnlyItsOwnRowsAndIsNamed) {
    write("home/profiles/mine.yaml",
          "format: 1\nreleases: [{framework: pytorch, version: 9.9, python: 3.11, builds: "
          "[{name: a, recipe: finish-environment, cuda: 11.9}]}]");
    write("home/profiles/cut.yaml", "releases: [{");
    const Ran ran =
        cli({"matrix", "--all", "--machine", dataPath("machines/gt710.json"), "--profiles", "profiles"});
    EXPECT_EQ(ran.status, 0);
    for (const char* part : {"mine.yaml", "cut.yaml", "tiny-1.0-source", "pytorch-1.13.1-cu112-source"})
        EXPECT_TRUE(holds(ran.out + ran.err, part));
}

class Disks : public TinyJob {
    void SetUp() override {
        if (!canMount())
            GTEST_SKIP() << "this system does not let a user mount a small filesystem";
    }
};

TEST_F(Disks, CleanWorksOnAFullOne) {
    const Ran ran = scriptWithMounts(R"(set -e; mkdir disk; mount -t tmpfs -o size=2g none disk
        export REKINDLE_HOME=$PWD/disk/home; build disk/w >&2; mount -o remount,size=16m disk
        fill() { cat /dev/zero > $1 || true; }
        fill disk/w/work/big.o; "$cli" clean --workspace disk/w --json; [ ! -e disk/w/work ]
        fill disk/home/conda/big; "$cli" clean --caches >&2; [ ! -e disk/home/conda/big ]
        fill disk/mine; "$cli" clean --workspace disk/w --all >&2; [ ! -e disk/w ])");
    EXPECT_EQ(ran.status, 0) << ran.err.toStdString();
    EXPECT_GT(ran.json()["freed_bytes"].toInteger(), mebibyte);
}

TEST_F(Disks, AFullOneIsNamedAndKeepsNoHalfFile) {
    shell("head -c 600000 /dev/urandom | base64 > big.log; cp " + shellQuoted(dataPath("machines/gt710.json")) +
          " m.json");
    for (const QString command : {"fetch big.log --sha256 $(sha256sum < big.log | cut -c-64) --workspace w",
                                  "report --log big.log --machine m.json -o disk/r.log",
                                  "report --log big.log --machine m.json -o disk/r.zip"}) {
        const Ran ran = scriptWithMounts("mkdir -p disk; mount -t tmpfs -o size=256k none disk; mkdir -p home; "
                                         "ln -sfn ../disk home/downloads\n"
                                         "\"$cli\" " +
                                         command + "; status=$?; find disk -type f; exit $status");
        EXPECT_EQ(ran.status, 1) << command.toStdString();
        EXPECT_TRUE(holds(ran.err, "No space left on device"));
        EXPECT_EQ(ran.out, "");
    }
}

TEST_F(Disks, OneThatRunsNoProgramsIsRefusedAtTheStart) {
    const Ran ran = scriptWithMounts("mkdir disk; mount -t tmpfs -o size=2g,noexec none disk; build disk/w; "
                                     "status=$?; ls disk; exit $status");
    EXPECT_EQ(ran.status, 2);
    EXPECT_TRUE(holds(ran.json()["error"].toString(), "noexec"));
}

TEST_F(Disks, CleanEntersNoOtherMount) {
    write("photos/a.jpg", "mine");
    for (const QString place : {"w/work/data", "w/work/deep/data", "home/models/data"}) {
        const Ran ran = scriptWithMounts("place=" + place + R"(; "$cli" prepare --workspace w
            mkdir -p $place; mount --bind photos $place; "$cli" clean --workspace w --all --caches)");
        EXPECT_EQ(ran.status, 1);
        EXPECT_TRUE(holds(ran.err, "Unmount it"));
        ASSERT_EQ(read("photos/a.jpg"), "mine") << place.toStdString();
    }
    const Ran emptied = scriptWithMounts(R"(set -e; mkdir -p v/work; mount -t tmpfs none v/work
        "$cli" prepare --workspace v >&2; "$cli" clean --workspace v >&2; ls -A v/work)");
    EXPECT_EQ(emptied.status, 0) << emptied.err.toStdString();
    EXPECT_EQ(emptied.out, "");
}

TEST_F(Disks, AJobThatIsKilledStarvedOrCutEndsAsAnUndisturbedOneDoes) {
    const Ran ran = run("python3", {SOURCE_FOLDER "/tests/cli/disturb.py", cliProgram(), "--rounds", "12"});
    EXPECT_EQ(ran.status, 0) << ran.err.toStdString();
}

class Stopping : public TinyJob {
protected:
    Stopping() {
        // The subshell avoids vfork: a shell that is stopped in one never shows as stopped.
        setGate(
            "echo $$ > ../../pid; mv ../../pid ../../at-gate; until [ -e ../../go ]; do (sleep 0.02); done");
    }
    // With job control, as on a terminal. Without it bash makes a background job ignore Ctrl-C.
    Ran atGate(const QString& action, const QString& start = "\"${job[@]}\" w") const {
        // Not `wait -f`: bash 5.2 loops in it for ever if the job ends just as the wait begins.
        return script("set -m; rm -f at-gate; " + start + " & until_there at-gate; " + action +
                      "; while [ -e /proc/$! ]; do sleep 0.02; done; wait $!");
    }
    QString storedStatus() const { return readJson(path("w/workspace.json"))["status"].toString(); }
    bool gateIsGone() const { return !QFile::exists("/proc/" + read("at-gate").trimmed()); }
};

TEST_F(Stopping, EverySignalLeavesATrueStatusAndAnAnswer) {
    for (const QString signal : {"INT", "TERM", "HUP", "QUIT"}) {
        const Ran ran = atGate("kill -" + signal + " $!", "env --default-signal \"${job[@]}\" w");
        EXPECT_EQ(ran.status, 1) << signal.toStdString();
        EXPECT_EQ(ran.json()["status"].toString(), "cancelled");
        EXPECT_EQ(storedStatus(), "cancelled");
        EXPECT_TRUE(gateIsGone());
    }
    atGate("kill -KILL $!");
    EXPECT_EQ(readSavedJob({path("w")}).value_or(SavedJob()).status, "cancelled");
    EXPECT_TRUE(eventually([&] { return gateIsGone(); }));
}

TEST_F(Stopping, AJobOutlivesItsReaderAndUnderNohupItsTerminal) {
    atGate("kill -HUP $!; touch go", "nohup \"${job[@]}\" w > >(true) 2>&1");
    EXPECT_EQ(storedStatus(), "done");
}

TEST_F(Stopping, OnATerminalCtrlCSavesWorkThatWouldBeThrownAway) {
    write("go", {});
    ASSERT_EQ(build().status, 0);
    const QString command = shellLine(QStringList{"exec", "env", "--default-signal", cliProgram()} +
                                      arguments("build", "w", {"--option", "debug=yes"}));
    write("again.sh", command.toUtf8());
    script(
        R"({ for _ in {1..3000}; do grep -qs 'in 20 s' said && break; sleep 0.02; done; printf '\3'; until_there ended; } |
        { script -qfc '. ./again.sh' said; touch ended; })");
    EXPECT_TRUE(holds(read("said"), "Cancelled."));
    EXPECT_EQ(storedStatus(), "done");
    EXPECT_EQ(compilesIn("w"), 1);
}

TEST_F(Stopping, CtrlZReachesTheCompilers) {
    // In a subshell, because bash leaves its own loops when one of its jobs is stopped.
    const Ran ran = atGate(R"(kill -TSTP $!
        is_stopped() { grep -q '^State:.T' /proc/$1/status; }
        (for _ in {1..3000}; do is_stopped $(cat at-gate) && is_stopped $! && touch stopped && break; sleep 0.02; done)
        touch go; bg > /dev/null)");
    EXPECT_TRUE(exists("stopped"));
    EXPECT_EQ(ran.json()["status"].toString(), "done");
}

TEST_F(Stopping, TheFirstSignalEndsEveryOtherCommand) {
    // The pipe opens once the command reads it, and then never ends.
    for (const QString command : {"diagnose pipe", "matrix --machine pipe"}) {
        const Ran ran = script("set -m; rm -f pipe; mkfifo pipe; \"$cli\" " + command +
                               " --json & exec 3> pipe; kill -INT $!; wait $!");
        EXPECT_EQ(ran.status, 1) << command.toStdString();
        EXPECT_EQ(ran.json()["error"].toString(), "Cancelled.");
    }
}

TEST_F(Stopping, ALongJobSaysSoIfItCannotKeepTheComputerAwake) {
    const Ran ran = script(R"(PATH=/nonexistent "${job[@]}" w 2> said &
        for _ in {1..3000}; do grep -qs awake said && break; sleep 0.02; done; touch go; wait $!)");
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(holds(read("said"), "could not keep this computer awake"));
}

using Answers = TinyJob;

TEST_F(Answers, ThatCouldNotBeWrittenOrHadNoCommandAreNoSuccess) {
    const Ran full = script(R"("$cli" check --cc 3.5 --json > /dev/full)");
    EXPECT_EQ(full.status, 1);
    EXPECT_TRUE(holds(full.err, "No space left on device"));
    const Ran bare = cli({"--json"}, {{"LC_ALL", "C"}, {"LANG", "C"}});
    EXPECT_EQ(bare.status, 2);
    EXPECT_TRUE(holds(bare.json()["error"].toString(), "A command is missing"));
    EXPECT_TRUE(bare.err.startsWith("rekindle-cli: A command is missing"))
        << "no warning of the locale comes first";
}

TEST_F(Answers, PlanRefusesTheFoldersThatBuildDoes) {
    ASSERT_EQ(cli({"prepare", "--workspace", "w"}).status, 0);
    const TextMap causes{
        {"私のビルド", "/rekindle-build"}, {"w/work/inner", "may delete"}, {"tiny.tar.gz", "is a file"}};
    for (const auto& [folder, cause] : causes.asKeyValueRange())
        for (const char* command : {"plan", "build"})
            EXPECT_TRUE(holds(cli(arguments(command, folder)).json()["error"].toString(), cause));
}

TEST_F(Answers, APathInAnOptionMeansWhatItDoesInTheShell) {
    for (const QString given : {"./cuda", "cuda", "~/cuda"}) {
        const Ran ran =
            cli({"plan", "pytorch-1.13.1-cu112-source", "--machine", dataPath("machines/gt710.json"),
                 "--option", "cuda_home=" + given, "--script", "--save", "choice.json"},
                {{"HOME", path("")}});
        EXPECT_TRUE(holds(ran.out, path("cuda")));
        EXPECT_EQ(readChoiceFile(path("choice.json")).options["cuda_home"], path("cuda"));
    }
}

TEST_F(Disks, ServingAsRootIsRefusedAtTheStart) {
    const Ran ran = scriptWithMounts(R"("$cli" serve any-row --listen 127.0.0.1 --allow 127.0.0.1)");
    EXPECT_EQ(ran.status, 2);
    EXPECT_TRUE(holds(ran.err, "as an ordinary user"));
}

} // namespace
} // namespace rekindle::test
