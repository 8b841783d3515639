#pragma once

#include "core/resolve/rules.h"

namespace rekindle {

// What is left empty is free to choose.
struct Query {
    std::optional<Capability> card;
    Version driver;
    QString os = "linux";
    QString framework;
    Version version;
    Version cuda;
    Version cudnn;
    Version gcc;
    Version python;
};

// Empty if some combination can be built from source and run; otherwise the reasons of the nearest miss.
// Throws BadInput for a framework, release or toolkit that no profile knows.
Reasons check(const Catalog& catalog, const Query& query);

} // namespace rekindle
