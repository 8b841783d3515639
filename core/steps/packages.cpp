#include "core/steps/packages.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/platform/conventions.h"
#include "core/script/script.h"
#include "core/steps/process.h"
#include "core/steps/process_watch.h"

#include <QStandardPaths>

namespace rekindle {
namespace {

const QMap<QString, QStringList> aptVerbs{{"debian", {"download"}},
                                          {"debian-source", {"source", "--download-only", "--tar-only"}},
                                          {"debian-diff", {"source", "--download-only", "--diff-only"}}};
// A pinned file must not depend on the Python that fetches it.
const QMap<QString, QStringList> pipChoices{
    {"pypi-source", {"--no-binary", ":all:", "--no-build-isolation"}},
    {"pypi-linux",
     {"--only-binary", ":all:", "--python-version", "3.11", "--platform", "manylinux1_x86_64", "--platform",
      "manylinux_2_28_x86_64"}}};

QString debianMirror(const Context& context) {
    QString mirror = context.sources.debianMirror;
    if (mirror.isEmpty())
        runProcess(context,
                   {"apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian"},
                   "/", [&](QByteArrayView line) {
                       if (mirror.isEmpty() && QString::fromUtf8(line).contains(":/"))
                           mirror = QString::fromUtf8(line).trimmed();
                       return true;
                   });
    if (mirror.isEmpty())
        throw Failure(
            Text::tr("apt knows no Debian mirror on this computer. Name one with --debian-mirror, or take "
                     "the row that is made from the makers' own files"));
    return mirror;
}

// apt with lists of its own, so that any Debian release can be read with no root and no change to the system.
QStringList privateApt(Context& context, const QString& suite, bool sources) {
    const QString folder = context.workspace.work() + "/apt/" + suite + (sources ? "-source" : "");
    QStringList apt{"apt-get",
                    "-oDir::State::Lists=" + folder + "/lists",
                    "-oDir::State::status=" + folder + "/status",
                    "-oDir::Cache=" + folder + "/cache",
                    "-oDir::Etc::SourceList=" + folder + "/sources.list",
                    "-oDir::Etc::SourceParts=-",
                    "-oAPT::Sandbox::User=root",
                    "-oAcquire::Languages=none",
                    "-oAcquire::Retries=5"};
    if (!context.freshPackageLists.contains(folder)) {
        makeFolder(folder + "/lists/partial");
        makeFolder(folder + "/cache/archives/partial");
        writeFile(folder + "/status", {});
        // Other systems lack Debian's keys. Every file is checked against its pinned SHA-256 instead.
        writeFile(folder + "/sources.list", QString("%1 [trusted=yes] %2 %3 main non-free\n")
                                                .arg(sources ? "deb-src" : "deb", debianMirror(context), suite)
                                                .toUtf8());
        ProcessWatch watch(context, {Text::tr("Reading the list of packages")});
        runOrFail(context, apt + QStringList{"update"}, folder, {}, &watch);
        context.freshPackageLists << folder;
    }
    return apt;
}

} // namespace

bool isPackageOrigin(const QString& origin) {
    const QString scheme = origin.section(':', 0, 0);
    return origin.contains(':') && (aptVerbs.contains(scheme) || pipChoices.contains(scheme));
}

void downloadPackage(Context& context, const QString& origin, const QString& folder, const Activity& activity) {
    ProcessWatch watch(context, activity);
    const QString scheme = origin.section(':', 0, 0);
    const QString name = origin.section(':', 1);
    if (pipChoices.contains(scheme)) {
        const QStringList pip{platform::conventions().systemPython, "-m", "pip", "download", "--no-deps"};
        runOrFail(context, pip + pipChoices[scheme] + QStringList{"--", name}, folder, {}, &watch);
        return;
    }
    const QStringList apt = privateApt(context, name.section('/', 0, 0), scheme != "debian");
    runOrFail(context, apt + aptVerbs[scheme] + QStringList{"--", name.section('/', 1)}, folder, {}, &watch);
}

void createEnvironment(const Context& context, const CondaAction& action,
                       const std::function<QString()>& fetchMicromamba) {
    QString micromamba = QStandardPaths::findExecutable("micromamba", {QCoreApplication::applicationDirPath()});
    if (micromamba.isEmpty())
        micromamba = QStandardPaths::findExecutable("micromamba");
    if (micromamba.isEmpty())
        micromamba = fetchMicromamba();
    QStringList command = QStringList{micromamba} + condaArguments(action);
    const bool isOffline = !context.sources.allows("packages");
    if (isOffline)
        command << "--offline";
    const auto watch = watchConda(context, context.environment.value("MAMBA_ROOT_PREFIX") + "/pkgs");
    try {
        runOrFail(context, command, context.workspace.work(), {}, watch.get());
    } catch (const Failure& failure) {
        // It calls a package that is not in its cache a conflict.
        throw isOffline ? Failure(failure.message() + ' ' + withoutPackagesText()) : failure;
    }
}

QString withoutPackagesText() {
    return Text::tr("It had only the packages on this computer, since the source “packages” is not among the "
                    "allowed ones.");
}

} // namespace rekindle
