#pragma once

#include "core/base/files.h"

#include <QByteArrayView>

#include <memory>

struct archive_entry;

namespace rekindle {

// Reads the entries of a tar (plain, gz, xz, bz2, zst), a zip or a Debian package, in order.
// A cut or damaged archive throws Failure, at the latest from the last call of next().
class ArchiveReader {
public:
    explicit ArchiveReader(const QString& path);
    ~ArchiveReader();
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    // Null at the end.
    archive_entry* next();
    // The next piece of the current entry; empty at its end.
    QByteArrayView read();
    double fractionRead() const;

private:
    struct Layers;
    std::unique_ptr<Layers> layers_;
};

bool looksLikeWebPage(const QString& path);

} // namespace rekindle
