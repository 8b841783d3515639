#pragma once

#include "core/resolve/matrix.h"
#include "core/steps/context.h"

// The user's own CUDA extensions: from a folder and a Python to a choice that can be planned.
namespace rekindle {

struct ExtensionRequest {
    QString folder;
    // Empty for the workspace's own.
    QString python;
    // Of that Python's PyTorch. When they are given, it is not asked.
    Version version;
    Version cuda;
};

// Keeps the workspace's own choice, with `options` on top. Throws BadInput.
Choice extensionChoice(const Catalog& catalog, const Machine& machine, const Context& context,
                       const ExtensionRequest& request, const TextMap& options);

// Throws BadInput if the folder holds anything.
void writeExampleExtension(const QString& folder);

} // namespace rekindle
