#include "core/fatbin/inspect.h"

#include "core/base/archive_reader.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <archive_entry.h>

namespace rekindle {
namespace {

class Inspector {
public:
    Inspector(QString temporaryFolder, const Checkpoint& checkpoint)
        : temporaryFolder_(std::move(temporaryFolder)), checkpoint_(checkpoint ? checkpoint : [] {}) {}

    Inspection result;

    void addFolder(const QString& folder) {
        QSet<QString> seen;
        QStringList paths;
        // Links to files are followed, since a toolkit's lib64 may hold nothing else; each file counts once.
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            checkpoint_();
            const QFileInfo file = files.nextFileInfo();
            const QString path = file.isSymLink() ? file.canonicalFilePath() : file.filePath();
            if (!seen.contains(path)) {
                seen << path;
                paths << path;
            }
        }
        paths.sort();
        for (const QString& path : paths) {
            checkpoint_();
            try {
                addFile(path, path.endsWith(".whl", Qt::CaseInsensitive));
            } catch (const Error& error) {
                result.files << BinaryFile{path, {}, error.message()};
            }
        }
    }

    bool addFile(const QString& path, bool mayBeWheel) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw BadInput(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
        const QByteArray start = file.read(8);
        if (isBinary(start))
            addBinary(file, path);
        else if (mayBeWheel && start.startsWith("PK"))
            addWheel(path);
        else
            return false;
        return true;
    }

private:
    void addBinary(QFile& file, const QString& path) {
        const uchar* mapped = file.map(0, file.size());
        if (mapped == nullptr)
            throw BadInput(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
        BinaryFile& binary = result.files.emplace_back(BinaryFile{path});
        try {
            binary.code = readBinary({mapped, file.size()});
        } catch (const BadInput& error) {
            binary.problem = error.message();
        }
    }

    void addWheel(const QString& path) {
        makeFolder(temporaryFolder_);
        ArchiveReader reader(path);
        while (archive_entry* entry = reader.next()) {
            QByteArrayView block = reader.read();
            if (!isBinary(block))
                continue;
            QTemporaryFile member(temporaryFolder_ + "/member-XXXXXX");
            for (bool good = member.open(); !block.isEmpty(); block = reader.read()) {
                checkpoint_();
                if (!good || member.write(block.data(), block.size()) != block.size() || !member.flush())
                    throw Failure(Text::tr("Cannot write %1: %2").arg(temporaryFolder_, member.errorString()));
            }
            addBinary(member, path + '/' + QString::fromUtf8(archive_entry_pathname(entry)));
        }
    }

    QString temporaryFolder_;
    Checkpoint checkpoint_;
};

QJsonObject codeJson(const BinaryCode& code) {
    return {{"sass", QJsonArray::fromStringList(code.sassNames())},
            {"ptx", QJsonArray::fromStringList(code.ptxNames())},
            {"glibc", code.glibc.isNull() ? QJsonValue() : code.glibc.text()}};
}

} // namespace

bool BinaryFile::nameMatches(const QStringList& wildcards) const {
    return std::ranges::any_of(wildcards, [name = path.section('/', -1)](const QString& wildcard) {
        return QRegularExpression::fromWildcard(wildcard, Qt::CaseSensitive).match(name).hasMatch();
    });
}

BinaryCode Inspection::total() const {
    BinaryCode all;
    for (const BinaryFile& file : files)
        all.add(file.code);
    return all;
}

Inspection inspect(const QString& path, const QString& temporaryFolder, const Checkpoint& checkpoint) {
    Inspector inspector(temporaryFolder, checkpoint);
    if (QFileInfo(path).isDir()) {
        inspector.addFolder(QFileInfo(path).canonicalFilePath());
        return inspector.result;
    }
    try {
        if (!inspector.addFile(path, true))
            throw BadInput(Text::tr("%1 is not a library, a program or a wheel.").arg(path));
    } catch (const Failure& failure) {
        throw BadInput(failure.message());
    }
    if (const BinaryFile first = inspector.result.files.value(0);
        first.path == path && !first.problem.isEmpty())
        throw BadInput(path + ": " + first.problem);
    return inspector.result;
}

QJsonObject toJson(const Inspection& inspection) {
    QJsonArray files;
    for (const BinaryFile& file : inspection.files) {
        QJsonObject object = codeJson(file.code);
        object["path"] = file.path;
        if (!file.problem.isEmpty())
            object["problem"] = file.problem;
        if (file.code.hasGpuCode() || !file.problem.isEmpty())
            files << object;
    }
    QJsonObject object = codeJson(inspection.total());
    object["files"] = files;
    return object;
}

} // namespace rekindle
