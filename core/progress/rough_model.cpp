#include "core/progress/rough_model.h"

#include "core/base/yaml.h"

#include <cmath>
#include <numeric>

namespace rekindle {

const QList<PublishedBuild>& publishedBuilds() {
    static const QList<PublishedBuild> builds = [] {
        QList<PublishedBuild> read;
        for (const Node& node : readYaml(":/resources/estimates/published-builds.yaml").items())
            read << PublishedBuild{node["pytorch"].version(), node["cuda"].flag(),
                                   int(node["threads"].integer(1, 4096)), node["seconds"].number(0)};
        return read;
    }();
    return builds;
}

RoughModel::Terms RoughModel::termsOf(const Version& release, bool withCuda, int threads) {
    // Releases are counted from 0.4, and 2.0 followed 1.13. Each adds about as much code as the one before.
    constexpr int releasesInSeriesOne = 14;
    const int count =
        release.part(0) == 0 ? 1 : 2 + (release.part(0) - 1) * releasesInSeriesOne + release.part(1);
    return {1, std::log(count), withCuda ? 1.0 : 0.0, std::log(threads)};
}

RoughModel::RoughModel(const QList<PublishedBuild>& builds) {
    constexpr std::size_t size = std::tuple_size_v<Terms>;
    // The normal equations, solved by elimination. Their matrix is positive definite, so no pivot is zero.
    std::array<Terms, size> matrix{};
    for (const PublishedBuild& build : builds) {
        const Terms terms = termsOf(build.release, build.withCuda, build.threads);
        for (std::size_t row = 0; row < size; ++row) {
            weights_[row] += terms[row] * std::log(build.seconds);
            for (std::size_t column = 0; column < size; ++column)
                matrix[row][column] += terms[row] * terms[column];
        }
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot)
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            weights_[row] -= factor * weights_[pivot];
            for (std::size_t column = 0; column < size; ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    for (std::size_t row = 0; row < size; ++row)
        weights_[row] /= matrix[row][row];
}

const RoughModel& RoughModel::published() {
    static const RoughModel model(publishedBuilds());
    return model;
}

double RoughModel::seconds(const Version& release, bool withCuda, int threads) const {
    const Terms terms = termsOf(release, withCuda, threads);
    return std::exp(std::inner_product(terms.begin(), terms.end(), weights_.begin(), 0.0));
}

} // namespace rekindle
