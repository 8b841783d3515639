#pragma once

#include <QByteArrayList>
#include <QString>

namespace rekindle {

struct Hunk {
    // Where the old lines are expected, counted from 0.
    qsizetype position = 0;
    QByteArrayList oldLines;
    QByteArrayList newLines;
};

struct FileDiff {
    QString path;
    bool createsFile = false;
    QList<Hunk> hunks;
};

// A unified diff with a "Reason:" and a "Versions:" line before it.
struct Patch {
    QString name;
    QString reason;
    QString versions;
    QList<FileDiff> files;
};

// Throws BadInput.
Patch parsePatch(const QString& name, const QString& text);

// A hunk goes where it says or, if its lines have moved, to the one place that holds them.
// The file keeps its line ends. Throws Failure, with the file and the place.
QByteArray applyDiff(const QByteArray& content, const FileDiff& diff, const QString& patchName);

} // namespace rekindle
