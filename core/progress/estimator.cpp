#include "core/progress/estimator.h"

#include <QHash>

#include <array>
#include <cmath>

namespace rekindle {
namespace {

// How much recorded work it takes to outweigh a first guess at the speed.
constexpr double overallPriorSeconds = 2;
constexpr double classPriorSeconds = 30;
// The part of the whole compile that counts as "lately".
constexpr double recentShare = 0.1;

struct Work {
    double recorded = 0;
    double measured = 0;
    double remaining = 0;
    double longestRemaining = 0;
};

// nvcc and the host compiler load a computer differently.
std::size_t classOf(const QString& output) {
    return output.contains(".cu.") ? 1 : 0;
}

struct Compiled {
    qint64 endMs = 0;
    std::size_t fileClass = 0;
    double recorded = 0;
    double cpuSeconds = 0;
};

// How much slower the processor is lately than it was on average, as when a laptop gets hot.
// It goes by CPU time, so that another program's busy minutes are not taken to last.
double recentDrift(QList<Compiled> compiled, double recentSeconds) {
    std::array<Work, 2> classes;
    for (const Compiled& step : compiled) {
        classes[step.fileClass].recorded += step.recorded;
        classes[step.fileClass].measured += step.cpuSeconds;
    }
    std::ranges::sort(compiled, std::greater(), &Compiled::endMs);
    double measured = classPriorSeconds;
    double expected = classPriorSeconds;
    double age = 0;
    for (const Compiled& step : compiled) {
        const Work& work = classes[step.fileClass];
        const double weight = std::exp(-age / recentSeconds);
        measured += weight * step.cpuSeconds;
        expected += weight * step.recorded * work.measured / work.recorded;
        age += step.recorded;
    }
    return measured / expected;
}

double busySeconds(Timings finished) {
    std::ranges::sort(finished, {}, &Timing::startMs);
    qint64 busy = 0;
    qint64 reached = 0;
    for (const Timing& step : finished) {
        busy += std::max<qint64>(0, step.endMs - std::max(reached, step.startMs));
        reached = std::max(reached, step.endMs);
    }
    return double(busy) / 1000;
}

int mostAtOnce(const Timings& finished) {
    std::vector<std::pair<qint64, int>> changes;
    for (const Timing& step : finished) {
        changes.emplace_back(step.startMs, 1);
        changes.emplace_back(step.endMs, -1);
    }
    std::ranges::sort(changes);
    int running = 0;
    int most = 1;
    for (const auto& [time, change] : changes)
        most = std::max(most, running += change);
    return most;
}

} // namespace

Estimate remainingTime(const Timings& record, const Timings& finished, int jobs, double helperLanes,
                       bool speedIsKnown) {
    QHash<QString, const Timing*> done;
    for (const Timing& step : finished)
        done[step.output] = &step;

    std::array<Work, 2> classes;
    QList<Compiled> compiled;
    double wholeSeconds = 0;
    for (const Timing& step : record) {
        wholeSeconds += step.seconds();
        Work& work = classes[classOf(step.output)];
        const Timing* measured = done.value(step.output);
        if (measured == nullptr) {
            work.remaining += step.seconds();
            work.longestRemaining = std::max(work.longestRemaining, step.seconds());
        } else if (!measured->cached && step.seconds() > 0) {
            const double cpuSeconds = double(measured->cpuMs) / 1000;
            compiled << Compiled{measured->endMs, classOf(step.output), step.seconds(), cpuSeconds};
            work.recorded += step.seconds();
            // A step that was paused or slept through took far longer than it computed.
            work.measured += std::min(measured->seconds(), 3 * cpuSeconds);
        }
    }

    const double overall = (classes[0].measured + classes[1].measured + overallPriorSeconds) /
                           (classes[0].recorded + classes[1].recorded + overallPriorSeconds);
    const double overallDoubt =
        (speedIsKnown ? 0.1 : 1) / (1 + (classes[0].recorded + classes[1].recorded) / classPriorSeconds);
    const double drift = recentDrift(compiled, recentShare * wholeSeconds);
    Estimate estimate;
    double longest = 0;
    for (const Work& work : classes) {
        const double slowness =
            drift * (work.measured + overall * classPriorSeconds) / (work.recorded + classPriorSeconds);
        const double seconds =
            work.remaining * slowness / (std::max(1, jobs) + (&work == classes.data() ? helperLanes : 0));
        const double doubt = 0.08 + 0.3 / (1 + work.recorded / classPriorSeconds);
        estimate.seconds += seconds;
        estimate.low += seconds / (1 + doubt);
        // The record comes from a fast computer, so an unmeasured one is more likely to be slower.
        estimate.high += seconds * (1 + doubt + 2 * overallDoubt);
        longest = std::max(longest, work.longestRemaining * slowness);
    }
    return {std::max(estimate.seconds, longest), estimate.low, std::max(estimate.high, longest)};
}

Estimate totalTime(const Timings& record, const Timings& finished, int jobs, double helperLanes) {
    const double spent = busySeconds(finished);
    const Estimate left = remainingTime(record, finished, jobs > 0 ? jobs : mostAtOnce(finished), helperLanes);
    return {spent + left.seconds, spent + left.low, spent + left.high};
}

std::optional<double> slownessOf(const Timings& finished, const Timings& record) {
    QHash<QString, double> recordedSeconds;
    for (const Timing& step : record)
        recordedSeconds[step.output] = step.seconds();
    Work work;
    for (const Timing& step : finished)
        if (recordedSeconds.contains(step.output)) {
            work.recorded += recordedSeconds[step.output];
            work.measured += step.seconds();
        }
    return work.recorded > 10 * classPriorSeconds ? std::optional(work.measured / work.recorded) : std::nullopt;
}

Estimate roughTime(double cpuSeconds, int jobs) {
    const double seconds = cpuSeconds / std::max(1, jobs);
    return {seconds, seconds / 2, seconds * 3};
}

double stepTimeLeft(double expected, double spent, double fraction) {
    const double byPlan = std::max(expected - spent, spent / 10);
    const double byPace = fraction > 0 ? spent * (1 - fraction) / fraction : byPlan;
    return fraction * byPace + (1 - fraction) * byPlan;
}

double Countdown::update(double estimate, double secondsPassed) {
    constexpr double settlingSeconds = 20;
    const double counted = std::max(0.0, shown_ - secondsPassed);
    const bool farOff = shown_ < 0 || estimate < counted / 2;
    shown_ = farOff ? estimate : estimate + (counted - estimate) * std::exp(-secondsPassed / settlingSeconds);
    return shown_;
}

} // namespace rekindle
