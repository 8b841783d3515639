#include "core/resolve/extension.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/resolve/options.h"

namespace rekindle {
namespace {

// PyTorch takes any toolkit of its own major version, so the nearest that can be installed will do.
Version installableToolkit(const Catalog& catalog, const Version& wanted) {
    Version best;
    for (const Toolkit& toolkit : catalog.toolkits)
        if (!toolkit.installer.isEmpty() && toolkit.version.part(0) == wanted.part(0) &&
            (best.isNull() || toolkit.version.series() <= wanted))
            best = toolkit.version;
    if (best.isNull())
        throw BadInput(
            Text::tr("Rekindle cannot install CUDA %1. Name an installed toolkit with the option “cuda_home”.")
                .arg(wanted.text()));
    return best;
}

} // namespace

Row resolveExtension(const Catalog& catalog, const Machine& machine, const Choice& choice) {
    const Options options(catalog, machine, choice.options);
    const Rules rules(catalog);
    const auto versionOf = [&](const char* key) {
        return Version::parse(choice.extension[key]).value_or(Version());
    };
    Row row{"extension", {"pytorch", versionOf("version")}};
    for (const Release& release : catalog.releases)
        if (release.framework == "pytorch" && release.version.series() == row.release.version.series())
            row.release.gcc = release.gcc;
    row.build.recipe = "extension";
    row.options = options.recipeOptions("extension");
    row.extension = choice.extension;
    row.cards = options.cards();
    if (row.cards.isEmpty())
        throw BadInput(Text::tr("%1 is for an NVIDIA card, and none was found. Give a machine file, or the "
                                "option “card” or “architectures”.")
                           .arg(choice.extension["folder"]));

    const bool isWindows = machine.os == "windows";
    const QString toolkit =
        isWindows || !row.options["cuda_home"].isEmpty() ? "installed" : choice.extension["toolkit"];
    row.extension["toolkit"] = toolkit;
    row.cuda = versionOf("cuda");
    if (toolkit == "maker")
        row.cuda = installableToolkit(catalog, row.cuda);
    else if (toolkit == "debian")
        row.cuda = Version::parse(catalog.variables["debian_cuda"]).value_or(row.cuda);
    for (const Capability card : row.cards) {
        row.reasons << rules.cardAndToolkit(card, row.cuda);
        if (const auto target = rules.target(card, row.cuda); target && !row.architectures.contains(*target))
            row.architectures << *target;
    }
    row.reasons << rules.system(machine.os);
    if (isWindows)
        return row;
    if (row.release.version.part(0) == 0)
        row.reasons << Reason{"os",
                              Text::tr("Extensions for PyTorch before 1.0 can be built on Windows only.")};
    row.gcc = rules.bestCompiler(row.release, row.cuda);
    return row;
}

} // namespace rekindle
