#pragma once

#include "core/base/node.h"

namespace rekindle {

const QStringList& stepKinds();

// Checks a recipe's shape when its profile is read. Names and variables are checked when it is planned.
void validateRecipe(const Node& recipe);

} // namespace rekindle
