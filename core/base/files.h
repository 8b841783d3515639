#pragma once

#include <QJsonObject>
#include <QString>
#include <QTemporaryDir>

#include <functional>
#include <memory>

namespace rekindle {

constexpr qint64 mebibyte = qint64{1024} * 1024;
constexpr qint64 documentSizeLimit = 4 * mebibyte;

// Long work calls this now and then. It may wait while the job is paused, or throw Cancelled.
using Checkpoint = std::function<void()>;

QByteArray readFile(const QString& path, qint64 sizeLimit = 1024 * mebibyte);
// Empty when the file cannot be read.
QByteArray readFileIfAny(const QString& path);
// All or nothing, and on the disk when it returns.
void writeFile(const QString& path, const QByteArray& content);

QJsonObject readJson(const QString& path);
void writeJson(const QString& path, const QJsonObject& object);

void makeFolder(const QString& path);
// A new folder under `parent`, which goes when the object does.
std::shared_ptr<QTemporaryDir> temporaryFolder(const QString& parent);
// Removes a file or a tree, and never follows a link.
void removePath(const QString& path);
void movePath(const QString& from, const QString& to);

QString absolutePath(const QString& path);
// True when `path` is `folder` or lies under it, with links in its parent folders resolved.
bool isInside(const QString& path, const QString& folder);

QString sha256OfFile(const QString& path, const Checkpoint& checkpoint = {});
QString sha256Of(const QByteArray& bytes);

// Of the nearest folder that exists.
qint64 freeBytes(const QString& path);
qint64 treeBytes(const QString& path);

} // namespace rekindle
