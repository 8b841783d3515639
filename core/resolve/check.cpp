#include "core/resolve/check.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace rekindle {
namespace {

QList<const Release*> releasesFor(const Catalog& catalog, const Query& query) {
    if (!query.framework.isEmpty() && !catalog.frameworks.contains(query.framework))
        throw BadInput(
            Text::tr("“%1” is not one of: %2.").arg(query.framework, catalog.frameworks.keys().join(", ")));
    QList<const Release*> releases;
    QStringList known;
    for (const Release& release : catalog.releases) {
        if (!query.framework.isEmpty() && release.framework != query.framework)
            continue;
        known << release.version.text();
        // The patch releases of one series share their rules.
        if (release.version.startsWith(query.version.series()))
            releases << &release;
    }
    if (releases.isEmpty())
        throw BadInput(Text::tr("No profile knows version %1. The known versions are %2.")
                           .arg(query.version.text(), known.join(", ")));
    std::ranges::stable_sort(releases, std::greater(), &Release::version);
    return releases;
}

Reasons judge(const Rules& rules, const Query& query, const Release& release, const Version& cuda) {
    const QList<Capability> cards = query.card ? QList{*query.card} : QList<Capability>();
    Reasons reasons = rules.system(query.os);
    for (const Capability card : cards)
        reasons << rules.cardAndToolkit(card, cuda) << rules.cardAndDriver(card, query.driver);
    reasons << rules.driverAndToolkit(query.driver, query.os, cuda) << rules.releaseAndToolkit(release, cuda);

    // A part that was left free is blamed only when nothing else is: it merely follows from the others.
    const bool othersHold = reasons.isEmpty();
    if (!query.cudnn.isNull())
        reasons << rules.cudnn(release, query.cudnn, cuda, cards);
    else if (othersHold)
        reasons << rules.cudnn(release, rules.bestCudnn(release, cuda, cards, false), cuda, cards);
    if (!query.gcc.isNull() && query.os != "windows")
        reasons << rules.compiler(release, query.gcc, cuda);
    if (!query.python.isNull())
        reasons << rules.python(release, release.python, query.python);
    return reasons;
}

} // namespace

Reasons check(const Catalog& catalog, const Query& query) {
    const Rules rules(catalog);
    QList<Version> toolkits = query.cuda.isNull() ? catalog.toolkits.keys() : QList<Version>();
    // "11" stands for any 11.x.
    if (!query.cuda.isNull() && !query.cuda.text().contains('.'))
        std::ranges::copy_if(catalog.toolkits.keys(), std::back_inserter(toolkits),
                             [&](const Version& cuda) { return cuda.startsWith(query.cuda); });
    if (toolkits.isEmpty())
        toolkits << rules.toolkit(query.cuda).version;

    std::optional<std::pair<qsizetype, Reasons>> nearest;
    for (const Release* release : releasesFor(catalog, query))
        for (const Version& cuda : toolkits) {
            const Reasons reasons = judge(rules, query, *release, cuda);
            // A toolkit that the card or the release cannot use at all is the farther miss.
            const qsizetype distance = 2 * reasons.size() +
                                       (query.card && !rules.target(*query.card, cuda) ? 1 : 0) +
                                       (release->cuda.contains(cuda) ? 0 : 2);
            if (!nearest || distance < nearest->first)
                nearest = {distance, reasons};
        }
    return nearest ? nearest->second : Reasons();
}

} // namespace rekindle
