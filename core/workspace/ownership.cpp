#include "core/workspace/ownership.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/platform/disk.h"
#include "core/workspace/ledger.h"
#include "core/workspace/stored.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include <mutex>

namespace rekindle {
namespace {

bool isTagged(const QString& folder) {
    return QFileInfo::exists(folder + '/' + ownerTag);
}

bool holdsNothing(const QString& folder) {
    return !pathExists(folder) || (QFileInfo(folder).isDir() && namesIn(folder).isEmpty());
}

// It is empty, so a full disk has room for it and no crash can cut it short.
void putTag(const QString& folder) {
    makeFolder(folder);
    if (QFile file(folder + '/' + ownerTag); !file.exists() && !file.open(QIODevice::Append))
        throw Failure(Text::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
}

QJsonObject objectIn(const QString& path) {
    if (const QFileInfo file(path); !file.isFile() || file.size() > documentSizeLimit)
        return {};
    return QJsonDocument::fromJson(decodeText(readFileIfAny(path)).toUtf8()).object();
}

// Whether the file is one that Rekindle wrote with these first keys, or what a crash left of one.
bool isOwnJson(const QString& path, const QStringList& firstKeys,
               const std::function<bool(const QJsonObject&)>& hasOwnShape) {
    if (!pathExists(path))
        return true;
    if (const QFileInfo file(path); isLink(path) || !file.isFile() || !file.isReadable())
        return false;
    if (const QJsonObject object = objectIn(path); !object.isEmpty())
        return hasOwnShape(object);
    const QByteArray text = readFileIfAny(path).replace('\0', "");
    return std::ranges::any_of(firstKeys, [&](const QString& key) {
        const QByteArray start = "{\n    \"" + key.toUtf8() + "\": ";
        return text.startsWith(start) || start.startsWith(text);
    });
}

bool isJobRecord(const QJsonObject& marker) {
    return marker["format"].toInt() > 0 &&
           (marker.size() == 1 || marker.contains("rekindle_workspace") ||
            (marker["choice"].toObject().contains("row") && marker["machine"].isObject()));
}

bool ownsMarker(const WorkspaceLayout& workspace) {
    // Keys are written in order: of a job's record, of an earlier release's, and of one that has no job yet.
    return isOwnJson(workspace.marker(), {"applications", "choice", "format"}, isJobRecord);
}

// Release 0.1.0 left neither tags nor a ledger, so its workspaces are judged by what it did leave.
bool predatesTags(const WorkspaceLayout& workspace) {
    return !isTagged(workspace.state());
}

bool ownsWork(const WorkspaceLayout& workspace) {
    return holdsNothing(workspace.work()) || isTagged(workspace.work()) || Ledger::of(workspace).isLive ||
           (predatesTags(workspace) && QFileInfo(workspace.temporary()).isDir());
}

// conda makes the folder itself and wants it empty, so the tag can only follow.
bool ownsEnvironment(const WorkspaceLayout& workspace) {
    const QString folder = workspace.environment();
    if (holdsNothing(folder) || isTagged(folder))
        return true;
    const Ledger ledger = Ledger::of(workspace);
    const bool looksLikeOurs = pathExists(workspace.activation()) || pathExists(folder + "/conda-meta");
    // A job that nobody saw to its end may have made it.
    return ledger.isLive || ((ledger.isOpen || predatesTags(workspace)) && looksLikeOurs);
}

bool ownsWheel(const WorkspaceLayout& workspace, const QString& name) {
    static const QRegularExpression product(R"(\A(.+-.+\.(whl|tar\.gz)|docs)\z)");
    const Ledger ledger = Ledger::of(workspace);
    if (!pathExists(workspace.wheels() + '/' + name) || ledger.made.contains(name))
        return true;
    return !ledger.found.contains(name) && (ledger.awaitsWheels || predatesTags(workspace)) &&
           (ledger.isLive || product.match(name).hasMatch());
}

bool ownsLog(const WorkspaceLayout& workspace, const QString& name) {
    static const QStringList usual{"job.log",
                                   "plan.json",
                                   "build.sh",
                                   "timings.tsv",
                                   "patches",
                                   "checks.json",
                                   "extension-checks.json",
                                   "thorough-checks.json"};
    const QString path = workspace.logs() + '/' + name;
    if (!pathExists(path) || isLink(path))
        return !isLink(path);
    const Ledger ledger = Ledger::of(workspace);
    if (ledger.made.contains("logs/" + name))
        return true;
    if (!predatesTags(workspace) && !ledger.isLost)
        return false;
    // With no ledger to go by, the names must do. An audit leaves its findings under its step's id.
    const auto journal = readStored(workspace.journal(), spareOf(workspace.journal()), 1);
    return usual.contains(name) ||
           (name.endsWith(".json") &&
            journal.value_or(QJsonObject())["steps"].toObject().contains(name.chopped(5)));
}

// A workspace whose state/ was deleted is still known by its marker, and the user may then make one.
bool ownsState(const WorkspaceLayout& workspace) {
    return isTagged(workspace.state()) || pathExists(workspace.launcher()) ||
           std::ranges::all_of(namesIn(workspace.state()), [](const QString& name) {
               return name == "lock" || name.startsWith("made.json");
           });
}

// The first name below `folder` on the way to `path`: empty for the folder itself, none for a path outside.
std::optional<QString> entryOf(const QString& path, const QString& folder) {
    if (absolutePath(path) == absolutePath(folder))
        return QString();
    const auto relative = pathBelow(path, folder);
    return relative ? std::optional(relative->section('/', 0, 0)) : std::nullopt;
}

[[noreturn]] void refuseForeign(const QString& root, const QString& path) {
    throw BadInput(Text::tr("%1 is not a Rekindle workspace, and a job would overwrite its “%2”. Choose an "
                            "empty folder.")
                       .arg(root, QFileInfo(path).fileName()));
}

void requireFreeFolder(const WorkspaceLayout& workspace) {
    for (const QString& folder :
         {workspace.work(), workspace.environment(), workspace.wheels(), workspace.logs(), workspace.state()})
        if (!holdsNothing(folder))
            refuseForeign(workspace.root, folder);
    if (QFileInfo(workspace.root).isFile())
        throw BadInput(Text::tr("%1 is a file, not a folder.").arg(workspace.root));
    if (pathExists(workspace.marker()))
        refuseForeign(workspace.root, workspace.marker());
    for (auto folder = std::filesystem::weakly_canonical(nativePath(workspace.root));
         folder.has_relative_path(); folder = folder.parent_path())
        if (const QString outer = pathText(folder); isTagged(outer))
            throw BadInput(Text::tr("%1 lies in %2, which Rekindle may delete. Choose another folder.")
                               .arg(workspace.root, outer));
}

void requireNothingInTheWay(const WorkspaceLayout& workspace) {
    for (const QString& path :
         {workspace.marker(), workspace.state(), workspace.work(), workspace.environment(), workspace.log()})
        requireNotInTheWay(workspace, path);
}

// The ledger is read, changed and saved by a job's two threads.
std::mutex ledgerMutex;

Ledger settledLedger(const WorkspaceLayout& workspace) {
    for (const QString& folder : {workspace.work(), workspace.environment()})
        if (!holdsNothing(folder) && QFileInfo(folder).isDir() && owns(workspace, folder))
            putTag(folder);
    Ledger ledger;
    for (const QString& name : namesIn(workspace.wheels()))
        (ownsWheel(workspace, name) ? ledger.made : ledger.found) << name;
    for (const QString& name : namesIn(workspace.logs()))
        if (ownsLog(workspace, name))
            ledger.made << "logs/" + name;
    return ledger;
}

const QStringList cacheNames{"downloads", "conda", "pip", "uv", "tools", "models", "ccache", "bazel"};

bool isHistory(const QJsonObject& object) {
    return object["format"].toInt() > 0 && object["workspaces"].isArray();
}

// A home that release 0.1.0 used, and that is no folder of the user's besides.
bool isUntaggedHome(const HomeLayout& home) {
    static const QStringList others{"inbox",      "profiles",     "bundles",
                                    "timings",    "tmp",          "workspaces",
                                    "speed.json", "history.json", ".rekindle-caches.lock"};
    const QJsonObject history = objectIn(home.history());
    const auto isOurName = [](const QString& name) {
        return cacheNames.contains(name) || others.contains(name);
    };
    return isHistory(history) && history.size() == 2 &&
           (QFileInfo(home.root).fileName() == "rekindle" ||
            std::ranges::all_of(namesIn(home.root), isOurName));
}

bool ownsHomeFolder(const HomeLayout& home, const QString& folder) {
    // A conda of the user's own has programs in it.
    return holdsNothing(folder) || isTagged(folder) ||
           (isUntaggedHome(home) && !isLink(folder) && !pathExists(folder + "/bin"));
}

void requireThat(bool isOwned, const QString& path) {
    if (!isOwned)
        throw Failure(Text::tr("%1 is not Rekindle's part of the folder, so it is left as it is.").arg(path));
}

// The tag goes last, so that what an interruption leaves is still known to be Rekindle's.
qint64 removeTagged(const QString& path, const Checkpoint& checkpoint) {
    if (isLink(path) || !isTagged(path))
        return removePath(path, checkpoint);
    qint64 freed = 0;
    for (const QString& name : namesIn(path))
        if (name != ownerTag)
            freed += removePath(path + '/' + name, checkpoint);
    // A disk that was mounted for Rekindle's use is only emptied.
    const bool isMount = platform::entryAt(nativePath(path)).isMountPoint;
    return freed + removePath(isMount ? path + '/' + ownerTag : path, checkpoint);
}

} // namespace

QString recordedRoot(const WorkspaceLayout& workspace) {
    for (const QString& marker : {workspace.marker(), spareOf(workspace.state() + "/workspace.json")})
        if (QString root = objectIn(marker)["rekindle_workspace"].toString(); !root.isEmpty())
            return root;
    const QJsonObject plan = objectIn(workspace.plan());
    return plan.contains("local_jobs") ? plan["workspace"].toString() : QString();
}

WorkspaceLayout workspaceAt(const QString& path) {
    const WorkspaceLayout given{absolutePath(path)};
    const QString recorded = recordedRoot(given);
    return isSameFile(recorded, given.root) ? WorkspaceLayout{recorded} : given;
}

bool isWorkspace(const WorkspaceLayout& workspace) {
    // A marker alone proves nothing: every bug report holds a copy of one.
    return isTagged(workspace.state()) || QFileInfo::exists(workspace.launcher()) ||
           isSameFile(recordedRoot(workspace), workspace.root);
}

bool owns(const WorkspaceLayout& workspace, const QString& path) {
    if (!isWorkspace(workspace))
        return false;
    if (absolutePath(path) == workspace.marker())
        return ownsMarker(workspace);
    if (entryOf(path, workspace.state()))
        return ownsState(workspace);
    if (entryOf(path, workspace.work()))
        return ownsWork(workspace);
    if (entryOf(path, workspace.environment()))
        return ownsEnvironment(workspace);
    if (const auto name = entryOf(path, workspace.wheels()))
        return name->isEmpty() || ownsWheel(workspace, *name);
    const auto name = entryOf(path, workspace.logs());
    return name && (name->isEmpty() || ownsLog(workspace, *name));
}

bool owns(const HomeLayout& home, const QString& path) {
    // A digest in a name is proof enough, and these folders' names are too common for a tag to be.
    static const QRegularExpression download(
        R"(\A(unpinned-)?[0-9a-f]{64}(\.lock|\.incoming|\.[0-9a-f]{8}\.part(\.validator)?)?\z)");
    static const QRegularExpression bundle(R"(\A[0-9a-f]{12}\z)");
    if (path == home.history())
        return isOwnJson(path, {"format"}, isHistory);
    if (path == home.speed())
        return isOwnJson(path, {"format"}, [](const QJsonObject& speed) { return speed.contains("slowness"); });
    if (const auto name = entryOf(path, home.downloads()))
        return download.match(*name).hasMatch();
    if (const auto name = entryOf(path, home.bundles()); name && bundle.match(*name).hasMatch())
        return true;
    if (QFileInfo(path).path() == QFileInfo(home.timings({})).path()) {
        const QByteArray start = "# hardware: ";
        return !isLink(path) && start.startsWith(readFileIfAny(path).left(start.size()));
    }
    for (const QString& folder : cacheFolders(home) + QStringList{home.temporary(), home.bundles()})
        if (entryOf(path, folder))
            return ownsHomeFolder(home, folder);
    return false;
}

void requireOwned(const WorkspaceLayout& workspace, const QString& path) {
    requireThat(owns(workspace, path), path);
}

void requireOwned(const HomeLayout& home, const QString& path) {
    requireThat(owns(home, path), path);
}

void requireNotInTheWay(const WorkspaceLayout& workspace, const QString& path) {
    if (!owns(workspace, path))
        throw BadInput(
            Text::tr("Rekindle did not make %1, and a job would overwrite it. Move it away, or delete it.")
                .arg(path));
}

void reserve(const WorkspaceLayout& workspace, const QString& path) {
    requireOwned(workspace, path);
    if (!entryOf(path, workspace.environment()).value_or(QString()).isEmpty())
        return putTag(workspace.environment());
    const QString log = entryOf(path, workspace.logs()).value_or(QString());
    const QString name = log.isEmpty() ? entryOf(path, workspace.wheels()).value_or(QString()) : "logs/" + log;
    const bool isAllWheels = absolutePath(path) == workspace.wheels();
    const std::scoped_lock lock(ledgerMutex);
    const Ledger before = Ledger::of(workspace);
    if (!isAllWheels && (name.isEmpty() || before.made.contains(name)))
        return;
    // A first entry must not disown what was known by its name until now.
    Ledger ledger = isAllWheels || before.isLost ? settledLedger(workspace) : before;
    ledger.isOpen = before.isOpen;
    ledger.isLive = before.isLive;
    if (isAllWheels)
        ledger.awaitsWheels = true;
    else
        ledger.made << name;
    ledger.save(workspace);
}

void writeOwned(const WorkspaceLayout& workspace, const QString& path, const QByteArray& content) {
    reserve(workspace, path);
    replaceFile(path, content);
}

void writeOwned(const HomeLayout& home, const QString& path, const QByteArray& content) {
    requireOwned(home, path);
    replaceFile(path, content);
}

qint64 removeOwned(const WorkspaceLayout& workspace, const QString& path, const Checkpoint& checkpoint) {
    if (!pathExists(path))
        return 0;
    requireOwned(workspace, path);
    // The other thread must not tag the folder while it goes.
    std::unique_lock lock(ledgerMutex, std::defer_lock);
    if (absolutePath(path) == workspace.environment())
        lock.lock();
    if (!QStringList{workspace.wheels(), workspace.logs()}.contains(absolutePath(path)))
        return removeTagged(path, checkpoint);
    qint64 freed = 0;
    for (const QString& name : namesIn(path))
        if (owns(workspace, path + '/' + name))
            freed += removePath(path + '/' + name, checkpoint);
    return freed;
}

qint64 removeOwned(const HomeLayout& home, const QString& path, const Checkpoint& checkpoint) {
    if (!pathExists(path))
        return 0;
    requireOwned(home, path);
    return removeTagged(path, checkpoint);
}

void requireClaimable(const WorkspaceLayout& workspace) {
    if (isWorkspace(workspace))
        requireNothingInTheWay(workspace);
    else
        requireFreeFolder(workspace);
}

void claim(const WorkspaceLayout& workspace) {
    requireClaimable(workspace);
    if (!isWorkspace(workspace))
        putTag(workspace.state());
}

void recordChanges(const WorkspaceLayout& workspace, Changes changes) {
    const std::scoped_lock lock(ledgerMutex);
    Ledger ledger = settledLedger(workspace);
    ledger.isOpen = changes != Changes::Ended;
    ledger.isLive = changes == Changes::GoOn;
    ledger.awaitsWheels = changes == Changes::GoOnInScript;
    ledger.save(workspace);
    if (ledger.isOpen)
        putTag(workspace.work());
    putTag(workspace.state());
}

QStringList cacheFolders(const HomeLayout& home) {
    QStringList folders;
    for (const QString& name : cacheNames)
        folders << home.root + '/' + name;
    return folders;
}

void claim(const HomeLayout& home) {
    for (const QString& folder : cacheFolders(home) + QStringList{home.temporary(), home.bundles()})
        if (folder != home.downloads() && ownsHomeFolder(home, folder))
            putTag(folder);
}

} // namespace rekindle
