#include "core/base/files.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QSaveFile>

#include <filesystem>

namespace rekindle {
namespace {

namespace fs = std::filesystem;

fs::path native(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

void allowRemoval(const fs::path& folder) {
    std::error_code ignored;
    if (!fs::is_directory(fs::symlink_status(folder, ignored)))
        return;
    fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
    for (const auto& entry : fs::directory_iterator(folder, ignored))
        allowRemoval(entry.path());
}

void openToRead(QFile& file) {
    if (QFileInfo(file).isDir())
        throw BadInput(Text::tr("%1 is a folder, not a file.").arg(file.fileName()));
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(Text::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path, qint64 sizeLimit) {
    QFile file(path);
    openToRead(file);
    QByteArray content;
    // Pipes and the files in /proc have no size to ask for.
    for (QByteArray block; !(block = file.read(qint64{64} * 1024)).isEmpty();) {
        content += block;
        if (std::max<qint64>(content.size(), file.size()) > sizeLimit)
            throw BadInput(
                Text::tr("%1 is larger than the limit of %2 MiB.").arg(path).arg(sizeLimit / mebibyte));
    }
    return content;
}

QByteArray readFileIfAny(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content) {
    makeFolder(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        throw Failure(Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

QJsonObject readJson(const QString& path) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(decodeText(readFile(path)).toUtf8(), &error);
    if (!document.isObject())
        throw BadInput(Text::tr("%1 is damaged: %2").arg(path, error.errorString()));
    return document.object();
}

void writeJson(const QString& path, const QJsonObject& object) {
    writeFile(path, QJsonDocument(object).toJson());
}

void makeFolder(const QString& path) {
    std::error_code error;
    fs::create_directories(native(path), error);
    if (error)
        throw Failure(Text::tr("Cannot make the folder %1: %2").arg(path, error.message().c_str()));
}

std::shared_ptr<QTemporaryDir> temporaryFolder(const QString& parent) {
    makeFolder(parent);
    auto folder = std::make_shared<QTemporaryDir>(parent + "/XXXXXX");
    if (!folder->isValid())
        throw Failure(Text::tr("Cannot make the folder %1: %2").arg(parent, folder->errorString()));
    return folder;
}

void removePath(const QString& path) {
    std::error_code error;
    fs::remove_all(native(path), error);
    if (error) {
        allowRemoval(native(path));
        fs::remove_all(native(path), error);
    }
    if (error)
        throw Failure(Text::tr("Cannot remove %1: %2").arg(path, error.message().c_str()));
}

void movePath(const QString& from, const QString& to) {
    makeFolder(QFileInfo(to).absolutePath());
    std::error_code error;
    fs::rename(native(from), native(to), error);
    if (error)
        throw Failure(Text::tr("Cannot move %1 to %2: %3").arg(from, to, error.message().c_str()));
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QDir::current().absoluteFilePath(path));
}

bool isInside(const QString& path, const QString& folder) {
    std::error_code pathError;
    std::error_code folderError;
    const fs::path given = native(absolutePath(path));
    const fs::path real = fs::weakly_canonical(given.parent_path(), pathError) / given.filename();
    const fs::path root = fs::weakly_canonical(native(absolutePath(folder)), folderError);
    return !pathError && !folderError &&
           std::mismatch(root.begin(), root.end(), real.begin(), real.end()).first == root.end();
}

QString sha256OfFile(const QString& path, const Checkpoint& checkpoint) {
    QFile file(path);
    openToRead(file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray block; !(block = file.read(4 * mebibyte)).isEmpty();) {
        hash.addData(block);
        if (checkpoint)
            checkpoint();
    }
    return hash.result().toHex();
}

QString sha256Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

qint64 freeBytes(const QString& path) {
    QString existing = absolutePath(path);
    while (!QFileInfo::exists(existing) && !QDir(existing).isRoot())
        existing = QFileInfo(existing).absolutePath();
    std::error_code error;
    const fs::space_info space = fs::space(native(existing), error);
    return error ? 0 : static_cast<qint64>(space.available);
}

qint64 treeBytes(const QString& path) {
    const QFileInfo top(path);
    if (top.isSymLink() || !top.isDir())
        return top.isSymLink() ? 0 : top.size();
    qint64 total = 0;
    QDirIterator files(path, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext())
        total += files.nextFileInfo().size();
    return total;
}

} // namespace rekindle
