#pragma once

#include "core/base/node.h"

namespace rekindle {

// Reads YAML, and so JSON too. Unlike plain yaml-cpp it refuses duplicate keys, unclosed quotes and
// documents past the stated limits, and it applies merge keys.
Node parseYaml(const QByteArray& bytes, const QString& fileName);
Node readYaml(const QString& path);

} // namespace rekindle
