#include "core/plan/plan.h"

#include <numeric>

namespace rekindle {

qint64 Plan::downloadBytes() const {
    return std::transform_reduce(steps.begin(), steps.end(), qint64{0}, std::plus(),
                                 std::mem_fn(&Step::downloadBytes));
}

qint64 Plan::diskBytes() const {
    return std::transform_reduce(steps.begin(), steps.end(), qint64{0}, std::plus(),
                                 std::mem_fn(&Step::diskBytes));
}

Estimate Plan::estimate() const {
    Estimate total;
    for (const Step& step : steps) {
        total.seconds += step.estimate.seconds;
        total.low += step.estimate.low;
        total.high += step.estimate.high;
    }
    return total;
}

Step withJobs(Step step, int jobs) {
    const QString count = QString::number(jobs);
    for (QString& value : step.environment)
        if (value == jobsMark)
            value = count;
    for (Action& action : step.actions)
        if (auto* run = std::get_if<RunAction>(&action))
            for (QString& word : run->command)
                if (word.startsWith('-') || word == jobsMark)
                    word.replace(jobsMark, count);
    return step;
}

} // namespace rekindle
