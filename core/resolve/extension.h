#pragma once

#include "core/resolve/matrix.h"

namespace rekindle {

// The row that builds a user's extension. `choice.extension` holds:
//   folder, python      the sources, and the Python whose PyTorch they are built against
//   version, cuda       of that PyTorch
//   user_packages       where "pip install --user" puts packages for that Python
//   installs            "yes" if that Python is the workspace's, which then gets the wheel
//   toolkit             "workspace" to use the one that built it, else "debian" or "maker"
Row resolveExtension(const Catalog& catalog, const Machine& machine, const Choice& choice);

inline bool isExtensionRow(const Row& row) {
    return row.build.recipe == "extension";
}

} // namespace rekindle
