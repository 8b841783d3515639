#pragma once

#include "core/base/files.h"
#include "core/fatbin/binary.h"

namespace rekindle {

struct BinaryFile {
    // For a member of a wheel: the wheel's path, "/", and the member's.
    QString path;
    BinaryCode code;
    // Why it could not be read.
    QString problem;

    bool nameMatches(const QStringList& wildcards) const;
};

struct Inspection {
    QList<BinaryFile> files;

    BinaryCode total() const;
};

// Reads a library, a wheel, or every such file under a folder. A lone file that is neither throws BadInput.
// A wheel's members are unpacked into `temporaryFolder`, one at a time.
Inspection inspect(const QString& path, const QString& temporaryFolder, const Checkpoint& checkpoint = {});

// Lists only the files that hold GPU code or could not be read.
QJsonObject toJson(const Inspection& inspection);

} // namespace rekindle
