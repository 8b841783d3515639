#pragma once

#include "core/base/version.h"

#include <array>

namespace rekindle {

struct PublishedBuild {
    Version release;
    bool withCuda = false;
    int threads = 1;
    double seconds = 0;
};

const QList<PublishedBuild>& publishedBuilds();

// A PyTorch build's time for rows with no record: a least-squares fit of its logarithm.
class RoughModel {
public:
    explicit RoughModel(const QList<PublishedBuild>& builds);
    static const RoughModel& published();

    double seconds(const Version& release, bool withCuda, int threads) const;

private:
    using Terms = std::array<double, 4>;
    static Terms termsOf(const Version& release, bool withCuda, int threads);

    Terms weights_{};
};

} // namespace rekindle
