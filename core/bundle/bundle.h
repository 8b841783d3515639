#pragma once

#include "core/plan/layout.h"
#include "core/resolve/matrix.h"

// A finished build, packed for another computer: its wheels, its exact package list and its checks.
namespace rekindle {

// Throws BadInput if the workspace holds no finished build from source.
void writeBundle(const Catalog& catalog, const HomeLayout& home, const WorkspaceLayout& workspace,
                 const QString& file);

// A bundle becomes a ready-made row, in a profile that Rekindle writes itself. The resolver then says whether
// it fits a computer, and an ordinary job installs it.
struct OpenedBundle {
    QString profileFolder;
    QString row;
};

// Unpacks it into the home, and runs nothing. Throws BadInput if it is damaged.
OpenedBundle openBundle(const HomeLayout& home, const QString& file);
bool isBundle(const QString& file);

bool isBundleRow(const Row& row);
QString bundleWarning();

} // namespace rekindle
