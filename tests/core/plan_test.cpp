#include "core/catalog/recipe_schema.h"
#include "core/plan/fingerprint.h"
#include "core/recipe/planner.h"
#include "core/script/script.h"
#include "core/steps/diff.h"
#include "tests/support/sandbox.h"

#include <QDir>

namespace rekindle::test {
namespace {

const QString referenceRow = "pytorch-1.13.1-cu112-source-debian";

Plan planOf(const Machine& machine, const Choice& choice, const QString& workspace = "/w", int jobs = 0) {
    return makePlan(builtInCatalog(), machine, resolveChoice(builtInCatalog(), machine, choice),
                    {{"/h"}, {workspace}, jobs});
}

Step stepOf(const Plan& plan, const QString& id) {
    return plan.steps.value(std::ranges::find(plan.steps, id, &Step::id) - plan.steps.begin());
}

TEST(Plans, TheAssemblerIsDownloadedOnlyWhereTheDriverLacksIt) {
    const Machine macBook = sampleMachine("macbook-2013");
    const Row row = resolveChoice(builtInCatalog(), macBook, {"pytorch-1.10.0-cu102-rewritten"});
    const auto downloadsIt = [&](const char* builder) {
        PlanSettings settings{{"/h"}, {"/w"}};
        settings.builder = sampleMachine(builder);
        return stepOf(makePlan(builtInCatalog(), macBook, row, settings), "assembler").id == "assembler";
    };
    EXPECT_FALSE(downloadsIt("macbook-2013"));
    EXPECT_TRUE(downloadsIt("rtx5090"));
}

TEST(Plans, AssemblingTakesMoreJobsThanCompilingInTheSameMemory) {
    Machine machine = sampleMachine("macbook-2013");
    machine.memoryMib = 3800;
    EXPECT_EQ(planOf(machine, {"pytorch-1.10.2-cu102-source"}).jobs, 1);
    EXPECT_EQ(planOf(machine, {"pytorch-1.10.0-cu102-rewritten"}).jobs, 4);
}

TEST(Plans, EveryRowThatWorksHasACompletePinnedOne) {
    for (const QFileInfo& file : QDir(dataPath("machines")).entryInfoList(QDir::Files)) {
        const Machine machine = sampleMachine(file.baseName());
        for (const Row& row : resolveMatrix(builtInCatalog(), machine)) {
            if (!row.isOk())
                continue;
            SCOPED_TRACE(row.id.toStdString());
            const Plan plan = planOf(machine, {row.id});
            EXPECT_EQ(plan.steps.last().kind, "verify");
            const bool makesCode = row.build.route != Route::ReadyMade;
            EXPECT_EQ(std::ranges::count(plan.steps, true, &Step::governed),
                      makesCode && row.release.framework == "pytorch" && machine.os == "linux" ? 1 : 0);
            for (const FetchAction& action : plan.actions<FetchAction>())
                EXPECT_TRUE((action.file.sha256.size() == 64 || action.file.name.startsWith("bazel")) &&
                            !action.file.origins.isEmpty());
            for (const PatchAction& action : plan.actions<PatchAction>())
                for (const NamedPatch& named : action.patches) {
                    const Patch patch = parsePatch(named.name, named.text);
                    EXPECT_FALSE(patch.reason.isEmpty());
                    EXPECT_TRUE(VersionRange::parse(patch.versions)->contains(row.release.version));
                }
        }
    }
}

TEST(Plans, FaultsThatTheSweepFoundArePatchedWithOrWithoutTheTuning) {
    const auto reasons = [](const QString& row, const QString& tuned) {
        QString all;
        const Plan plan = planOf(sampleMachine("gt710"), {row, {{"tuned", tuned}}});
        for (const PatchAction& action : plan.actions<PatchAction>())
            for (const NamedPatch& named : action.patches)
                all += parsePatch(named.name, named.text).reason;
        return all;
    };
    for (const char* tuned : {"yes", "no"}) {
        EXPECT_TRUE(holds(reasons("pytorch-2.6.0-cu118-source", tuned), "nonzero_static"));
        for (const char* row : {"pytorch-2.6.0-cu118-source", "pytorch-1.13.1-cu112-source"})
            EXPECT_TRUE(holds(reasons(row, tuned), "conjugated"));
    }
}

bool usesNetwork(const Action& action) {
    const auto* command = std::get_if<RunAction>(&action);
    return std::holds_alternative<CondaAction>(action) || (command && !command->origin.isEmpty());
}

// "--until download" is how a user fetches tonight and builds another day.
void expectNoNetworkAfterTheLastDownload(const Plan& plan) {
    const auto lastDownload =
        std::ranges::find(plan.steps.rbegin(), plan.steps.rend(), "download", &Step::kind);
    QSet<QString> fetched;
    for (auto step = plan.steps.begin(); step != plan.steps.end(); ++step) {
        const bool isLate = step >= lastDownload.base();
        for (const Action& action : step->actions) {
            const auto* fetch = std::get_if<FetchAction>(&action);
            const auto* unpack = std::get_if<UnpackAction>(&action);
            const QString file = fetch ? fetch->file.name : unpack ? unpack->file.name : "";
            const bool downloads = usesNetwork(action) || (!file.isEmpty() && !fetched.contains(file));
            EXPECT_FALSE(isLate && downloads) << step->id.toStdString();
            fetched << file;
        }
    }
}

TEST(Plans, EverySourceRowPlansInEveryModeAndWorksOfflineAfterItsDownloads) {
    EXPECT_EQ((builtInCatalog().warnings + builtInCatalog().doubts).join('\n'), "");
    QSet<QString> seen;
    for (const QFileInfo& file : QDir(dataPath("machines")).entryInfoList(QDir::Files)) {
        const Machine machine = sampleMachine(file.baseName());
        for (const Row& row : resolveMatrix(builtInCatalog(), machine)) {
            if (!row.isOk() || !row.isSource() || seen.contains(row.id + machine.os))
                continue;
            SCOPED_TRACE((row.id + " on " + machine.os).toStdString());
            const bool isFirstOfItsKind = !seen.contains(row.release.version.text() + machine.os);
            seen << row.id + machine.os << row.release.version.text() + machine.os;
            expectNoNetworkAfterTheLastDownload(planOf(machine, {row.id}));
            if (row.release.framework != "pytorch" || !isFirstOfItsKind)
                continue;
            for (const QString& mode : builtInCatalog().options["mode"].values)
                expectNoNetworkAfterTheLastDownload(planOf(machine, {row.id, {{"mode", mode}}}));
        }
    }
}

TEST(Plans, TheReferenceIsForTheTargetAndNotForThisComputer) {
    const Plan plan = planOf(sampleMachine("gt710"), {referenceRow});
    const TextMap environment = withResources(stepOf(plan, "build"), plan, plan.jobs).environment;
    EXPECT_EQ(environment["TORCH_CUDA_ARCH_LIST"], "3.5");
    EXPECT_EQ(environment["BUILD_AVX2_KERNELS"], "0");
    EXPECT_EQ(environment["PYTORCH_BUILD_VERSION"], "1.13.1");
    EXPECT_EQ(environment["MAX_JOBS"], "3");
    EXPECT_EQ(stepOf(plan, "toolchain").environment["CONDA_OVERRIDE_GLIBC"], "2.31");
    EXPECT_EQ(plan.licences.size(), 2);
}

TEST(Plans, TheTwinTakesTheMakersFilesAndSharesTheRest) {
    const Plan twin = planOf(sampleMachine("gt710"), {"pytorch-1.13.1-cu112-source"});
    for (const FetchAction& action : twin.actions<FetchAction>())
        EXPECT_TRUE(action.file.origins.first().startsWith("https://")) << action.file.name.toStdString();
    EXPECT_TRUE(holds(planScript(twin), "--silent --toolkit"));
    EXPECT_EQ(fingerprint(stepOf(twin, "toolchain")),
              fingerprint(stepOf(planOf(sampleMachine("gt710"), {referenceRow}), "toolchain")));
}

TEST(Plans, OnlyTheCompilersRunOnTheAllocatorThatCrashesCMake) {
    const Plan plan = planOf(sampleMachine("macbook-2013"), {"pytorch-1.10.2-cu102-source"});
    for (const Step& step : plan.steps)
        EXPECT_FALSE(step.environment.contains("LD_PRELOAD")) << step.id.toStdString();
    for (const char* id : {"configure", "build", "build-vision"})
        EXPECT_TRUE(holds(stepOf(plan, id).environment["REKINDLE_ALLOCATOR"], "libjemalloc"));
}

TEST(Plans, OnlyCapability30GetsItsPatches) {
    EXPECT_TRUE(
        holds(planScript(planOf(sampleMachine("macbook-2013"), {"pytorch-1.9.1-cu102-source"})), "__ldg"));
    EXPECT_FALSE(planScript(planOf(sampleMachine("gt710"), {"pytorch-1.9.1-cu102-source"})).contains("__ldg"));
}

TEST(Plans, TheCpuBuildHasEveryModeAndTheArmFixes) {
    const auto script = [](const char* arch, const QString& row, const TextMap& options = {}) {
        Machine machine = sampleMachine("raspberry-pi4");
        machine.arch = arch;
        EXPECT_TRUE(resolveChoice(builtInCatalog(), machine, {row, options}).isOk());
        return planScript(planOf(machine, {row, options}));
    };
    const TextMap signs{{"mode=wheel", "bdist_wheel"},
                        {"mode=develop", "setup.py develop"},
                        {"mode=docs", "sphinx"},
                        {"mode=source-archive", "sdist"},
                        {"mode=configure", "--cmake-only"},
                        {"mode=generated-sources", "generate-torch-sources"},
                        {"compiler=clang", "clangxx"},
                        {"debug=yes", "DEBUG=1"},
                        {"mkldnn=no", "USE_MKLDNN=0"},
                        {"mkldnn=yes", "USE_MKLDNN=1"}};
    for (const auto& [option, sign] : signs.asKeyValueRange())
        EXPECT_TRUE(holds(
            script("x86_64", "pytorch-1.5.0-cpu-source", {{option.section('=', 0, 0), option.section('=', 1)}}),
            sign));
    EXPECT_FALSE(script("x86_64", "pytorch-1.5.0-cpu-source", {{"mode", "configure"}}).contains("bdist_wheel"));
    EXPECT_TRUE(holds(script("aarch64", "pytorch-1.5.0-cpu-source-aarch64"), ".16b"));
    EXPECT_TRUE(holds(script("armv7l", "pytorch-1.4.0-cpu-source-arm32"), "-latomic"));
}

TEST(Plans, TheJobCountIsNoInputButAnOptionIs) {
    const auto buildInputs = [](const TextMap& options, int jobs) {
        return fingerprint(
            stepOf(planOf(sampleMachine("gt710"), {referenceRow, options}, "/w", jobs), "build"));
    };
    EXPECT_EQ(buildInputs({}, 1), buildInputs({}, 8));
    EXPECT_NE(buildInputs({}, 1), buildInputs({{"debug", "yes"}}, 1));
}

TEST(Plans, AnExtraPackageReplacesItsPinInTheLock) {
    const QStringList packages =
        planOf(sampleMachine("gt710"), {referenceRow, {{"packages", "setuptools=59.5"}}})
            .actions<CondaAction>()
            .first()
            .packages;
    EXPECT_EQ(packages.filter(QRegularExpression("^setuptools=")), QStringList{"setuptools=59.5"});
    EXPECT_THROW(planOf(sampleMachine("gt710"), {referenceRow, {{"packages", "other-channel::x"}}}), BadInput);
}

TEST(Plans, TheBuildersCoresAndSpeedCountAndNotTheTargets) {
    const Machine target = sampleMachine("gt710");
    PlanSettings settings{{"/h"}, {"/w"}};
    const auto planned = [&] {
        return makePlan(builtInCatalog(), target, resolveChoice(builtInCatalog(), target, {referenceRow}),
                        settings);
    };
    const double usual = planned().estimate("build").seconds;
    settings.slowness = 3;
    EXPECT_NEAR(planned().estimate("build").seconds / usual, 3, 0.2);
    settings.builder = sampleMachine("rtx5090");
    EXPECT_GT(planned().jobs, 8);
    EXPECT_EQ(stepOf(planned(), "build").environment["BUILD_AVX2_KERNELS"], "0");
}

TEST(Plans, YourOwnRecordServesOnlyWhileTheRowCompilesTheSameFiles) {
    const Machine target = sampleMachine("gt710");
    PlanSettings settings{{"/h"}, {"/w"}};
    const auto seconds = [&] {
        const Row row = resolveChoice(builtInCatalog(), target, {referenceRow});
        return makePlan(builtInCatalog(), target, row, settings).estimate("build").seconds;
    };
    const double shipped = seconds();
    settings.ownRecord = scaled(planOf(target, {referenceRow}).shippedRecord, 3);
    EXPECT_NEAR(seconds() / shipped, 3, 0.2);
    for (Timing& step : settings.ownRecord)
        step.output.remove("batches/");
    EXPECT_EQ(seconds(), shipped);
}

TEST(Plans, ARecordServesOnlyTheOptionsThatCompileItsFiles) {
    const Plan lean = planOf(sampleMachine("gt710"), {referenceRow, {{"lean", "yes"}}});
    const Plan untuned = planOf(sampleMachine("gt710"), {referenceRow, {{"tuned", "no"}}});
    EXPECT_FALSE(lean.record.isEmpty());
    EXPECT_TRUE(untuned.record.isEmpty());
    EXPECT_GT(untuned.estimate("build").seconds, 1.5 * lean.estimate("build").seconds);
}

TEST(Plans, TensorFlowIsConfiguredWithNoQuestionsForEveryCapabilityAskedFor) {
    const Plan plan = planOf(sampleMachine("rtx5090"),
                             {"tensorflow-1.15.5-cu129-source", {{"architectures", "7.5;10.3;12.0"}}});
    EXPECT_TRUE(plan.row.isOk());
    EXPECT_EQ(stepOf(plan, "configure").environment["TF_CUDA_COMPUTE_CAPABILITIES"], "7.5,10.3,12.0");
    EXPECT_TRUE(holds(planScript(plan), "--local_ram_resources=" + QString::number(plan.memoryBudgetMib)));
    EXPECT_TRUE(
        resolveChoice(builtInCatalog(), sampleMachine("macbook-2013"), {"tensorflow-1.15.5-cu102-source"})
            .isOk());
    EXPECT_FALSE(
        resolveChoice(builtInCatalog(), sampleMachine("rtx5090"), {"tensorflow-1.15.5-cu100-wheel"}).isOk());
}

TEST(Plans, TensorFlowGetsWhatItsToolkitLacks) {
    const auto scriptOf = [](const char* machine, const QString& row) {
        return planScript(planOf(sampleMachine(machine), {"tensorflow-" + row}));
    };
    for (const QString row : {"1.15.5-cu128-source", "1.15.5-cu129-source"}) {
        const QString script = scriptOf("rtx5090", row);
        EXPECT_TRUE(holds(script, "sysroot_linux-64=2.28"));
        EXPECT_EQ(script.contains("cuda-nvtx-dev=12.8"), row.contains("cu129"));
    }
    for (const char* row : {"2.11.1-cu112-wheel", "2.14.0-cu118-conda", "2.14.1-cu118-wheel"})
        EXPECT_TRUE(holds(scriptOf("gtx1060", row), "nvidia-cuda-nvcc-cu11"));
    EXPECT_TRUE(holds(scriptOf("gtx1060", "2.22.1-cu129-wheel"), "nvidia-cuda-nvcc-cu12"));
    EXPECT_TRUE(holds(scriptOf("gtx1060", "2.22.1-cu129-wheel"), "'numpy<2.6'"));
}

TEST(Plans, WindowsGetsVisualStudioAndAPowerShellScript) {
    const Machine machine = sampleMachine("windows-gtx970");
    const Plan plan =
        planOf(machine, {"pytorch-1.13.1-cu118-source", {{"cuda_home", "D:/it's \u2019$CUDA"}}}, "C:/w");
    EXPECT_TRUE(plan.row.isOk());
    EXPECT_EQ(stepOf(plan, "build").environment["TORCH_CUDA_ARCH_LIST"], "5.2");
    const QString script = planScript(plan);
    EXPECT_TRUE(holds(script, "'C:/w/work/with_msvc.py', '14.10..14.39', 'python', 'setup.py', 'bdist_wheel'"));
    EXPECT_TRUE(holds(script, "'CUDA_HOME' = 'D:/it''s \u2019\u2019$CUDA'"));
    for (const Row& row : resolveMatrix(builtInCatalog(), machine))
        if (row.isOk()) {
            EXPECT_FALSE(planScript(planOf(machine, {row.id}, "C:/w"))
                             .contains(QRegularExpression("/usr/bin|bin/python")));
        }
}

TEST(Plans, WindowsLooksForWhatNeedsAnAdministratorBeforeAnyLargeDownload) {
    const Machine machine = sampleMachine("windows-gtx970");
    const auto idsBeforeLargeDownload = [&](const char* row) {
        QStringList ids;
        for (const Step& step : planOf(machine, {row}, "C:/w").steps) {
            if (step.downloadBytes > 100 * mebibyte)
                break;
            ids << step.id;
        }
        return ids.join(' ');
    };
    EXPECT_EQ(idsBeforeLargeDownload("pytorch-2.1.2-cu121-source"), "scout find-compilers find-nvtx");
    EXPECT_EQ(idsBeforeLargeDownload("pytorch-2.10.0-cu126-source"), "scout find-compilers");
}

using Scripts = Sandbox;

TEST_F(Scripts, APathStaysTextWhateverItHolds) {
    const QString odd = path("it's $(touch hit) ${home}\n# \"x\"");
    const Plan plan = planOf(sampleMachine("gt710"), {referenceRow}, odd);
    EXPECT_EQ(run("bash", {"-n", write("plan.sh", planScript(plan).toUtf8())}).status, 0);
    Step step = stepOf(plan, "toolchain");
    step.actions = {step.actions.last()};
    shell(stepScript(step, odd));
    EXPECT_EQ(readFileIfAny(odd + "/work/toolchain/wrappers/clang++"),
              readFile(":/resources/build/clang-wrapper.sh"));
    EXPECT_FALSE(exists("hit"));
}

TEST_F(Scripts, TheLeanBuildShortensTypeListsAndLeavesCopyingWhole) {
    const QByteArray source = "AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND4(\n kComplexHalf, kHalf, "
                              "at::ScalarType::BFloat16, kBool, type, f);\n"
                              "AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1(kBFloat16, type, f);\n"
                              "AT_DISPATCH_FLOATING_TYPES_AND_HALF(type, f);\n";
    write("cuda/A.cu", source);
    write("cuda/Copy.cu", source);
    EXPECT_EQ(run("python3", {SOURCE_FOLDER "/resources/build/drop_types.py", "cuda"}).status, 0);
    EXPECT_EQ(read("cuda/A.cu"),
              "AT_DISPATCH_ALL_TYPES_AND2(kHalf, kBool, type, f);\nAT_DISPATCH_FLOATING_TYPES( type, f);\n"
              "AT_DISPATCH_FLOATING_TYPES_AND_HALF(type, f);\n");
    EXPECT_EQ(read("cuda/Copy.cu"), source);
}

} // namespace
} // namespace rekindle::test
