#pragma once

#include <QByteArrayView>

#include <optional>

namespace rekindle {

// The fraction in ninja's "[12/345] …" or bazel's "[6,452 / 7,187] …".
std::optional<double> progressIn(QByteArrayView line);

} // namespace rekindle
