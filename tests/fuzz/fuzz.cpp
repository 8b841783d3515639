// libFuzzer targets for the parsers that the project wrote. FUZZ_TARGET chooses one; packaging/fuzz.sh runs
// them.

#include "core/base/error.h"
#include "core/diagnose/log_lines.h"
#include "core/fatbin/binary.h"
#include "core/progress/build_output.h"
#include "core/progress/estimator.h"
#include "core/steps/diff.h"

#include <QMap>

#include <cmath>

namespace rekindle::fuzz {
namespace {

void binaries(QByteArrayView input) {
    readBinary(input).sassNames();
}

// The input is a patch, a zero byte, and the file to patch.
void patches(QByteArrayView input) {
    const QByteArrayList parts = input.toByteArray().split('\0');
    for (const FileDiff& diff : parsePatch("p", parts.first()).files)
        applyDiff(parts.value(1), diff, "p");
}

void buildOutput(QByteArrayView input) {
    const double fraction = progressIn(withoutEscapes(input)).value_or(0);
    const Timings record = undisturbed(parseLauncherRecord(input.toByteArray()), 2);
    const Timings timings = parseTimings(input.toByteArray(), "t");
    if (fraction < 0 || fraction > 1 || !std::isfinite(totalTime(record + timings, timings.mid(1), 0).seconds))
        std::abort();
}

} // namespace
} // namespace rekindle::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* data, qsizetype size) {
    using namespace rekindle::fuzz;
    static const auto target = QMap<QByteArray, void (*)(QByteArrayView)>{
        {"binaries", binaries},
        {"patches", patches},
        {"build-output",
         buildOutput}}.value(qgetenv("FUZZ_TARGET"), binaries);
    try {
        target({data, size});
    } catch (const rekindle::Error&) {
        // A clear refusal is a right answer to damaged input.
    }
    return 0;
}
