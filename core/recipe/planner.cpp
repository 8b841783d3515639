#include "core/recipe/planner.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/progress/rough_model.h"
#include "core/recipe/action_reader.h"
#include "core/recipe/facts.h"

namespace rekindle {
namespace {

// A heavy file of a framework takes about this much; the governor lets lighter ones share more cores.
constexpr double usualJobMib = 2500;
// The download speed that estimates assume.
constexpr double bytesPerSecond = 5e6;

struct Pace {
    double slowness = 1;
    bool isMeasured = false;
};

int lanesFor(const Plan& plan, int cores) {
    double seconds = 0;
    double memorySeconds = 0;
    for (const Timing& step : plan.record) {
        seconds += step.seconds();
        memorySeconds += step.seconds() * double(step.peakMib);
    }
    const double typicalMib = memorySeconds > 0 ? memorySeconds / seconds : 1;
    const double byMemory = double(plan.memoryBudgetMib) / typicalMib;
    return int(std::clamp<double>(byMemory, 1, std::min(plan.jobs, cores)));
}

class Planner {
public:
    Planner(const Catalog& catalog, Plan& plan, const Pace& pace)
        : catalog_(catalog), plan_(plan), pace_(pace) {}

    void addRecipe(const QString& name, Variables variables, const TextMap& overrides, const Node& where,
                   int depth) {
        const Node recipe = lookUp(catalog_.recipes, name, where);
        if (depth > 16)
            where.fail(Text::tr("the recipe “%1” uses itself.").arg(name));
        variables.define(templatesOf(recipe["variables"]));
        variables.define(overrides);
        takeParameters(recipe["parameters"], variables, where);
        plan_.provides.insert(variables.textMap(recipe["provides"]));
        for (const QString& key : recipe["licences"].texts()) {
            const Licence licence = lookUp(catalog_.licences, key, recipe["licences"]);
            if (std::ranges::count(plan_.licences, licence.url, &Licence::url) == 0)
                plan_.licences << licence;
        }
        for (const Node& node : recipe["steps"].items()) {
            if (!variables.holds(node["when"]))
                continue;
            if (!node["use"]) {
                addStep(node, variables);
                continue;
            }
            Variables inner = variables;
            const TextMap arguments = variables.textMap(node["with"]);
            for (const auto& [key, value] : arguments.asKeyValueRange())
                inner.setFact(key, value);
            addRecipe(variables.text(node["use"]), inner, overrides, node["use"], depth + 1);
        }
    }

private:
    static void takeParameters(const Node& parameters, Variables& variables, const Node& caller) {
        for (const Node& parameter : parameters.entries()) {
            if (variables.has(parameter.key()))
                continue;
            if (!parameter["default"])
                (caller ? caller : parameter)
                    .fail(Text::tr("the parameter “%1” needs a value.").arg(parameter.key()));
            variables.define({{parameter.key(), templateOf(parameter["default"])}});
        }
        for (const Node& parameter : parameters.entries()) {
            const QStringList values = parameter["values"].texts();
            const QString value =
                values.isEmpty() ? QString() : variables.expand("${" + parameter.key() + '}', parameter);
            if (!values.isEmpty() && !values.contains(value))
                parameter.fail(Text::tr("“%1” is not one of: %2.").arg(value, values.join(", ")));
        }
    }

    void addStep(const Node& node, const Variables& variables) {
        Step step;
        step.id = variables.text(node["id"]);
        if (ids_.contains(step.id))
            node["id"].fail(Text::tr("two steps are called “%1”.").arg(step.id));
        step.kind = node["kind"].text().trimmed().toLower();
        step.title = variables.expand(translated(node["title"].text()), node["title"]);
        step.needs = needsOf(node["needs"], variables);
        step.environment = environmentOf(node, variables);
        step.creates = variables.texts(node["creates"]);
        step.governed = flagOf(node["governed"], variables);
        step.always = flagOf(node["always"], variables);
        step.early = node["early"].flag() && step.needs.isEmpty();
        for (const Node& action : node["do"].items())
            if (variables.holds(action["when"]))
                step.actions << readActions(action, variables, catalog_, plan_.row);
        addCosts(step, node, variables);
        ids_ << step.id;
        plan_.steps << step;
    }

    static bool flagOf(const Node& node, const Variables& variables) {
        return isSwitch(node) ? isTrue(variables.text(node)) : node.flag();
    }

    // With no list, a step needs all those before it. A name that ends in "?" may be absent.
    QStringList needsOf(const Node& node, const Variables& variables) const {
        if (!node)
            return ids_;
        QStringList needs;
        for (const QString& name : variables.texts(node)) {
            const QString id = name.endsWith('?') ? name.chopped(1) : name;
            if (ids_.contains(id))
                needs << id;
            else if (id == name)
                node.fail(Text::tr("no earlier step is called “%1”.").arg(id) + didYouMean(id, ids_));
        }
        return needs;
    }

    TextMap environmentOf(const Node& node, const Variables& variables) const {
        TextMap environment;
        for (const QString& name : QStringList{variables.expand("${base_environment}", node)} +
                                       variables.texts(node["environment"])) {
            const TextMap named = lookUp(catalog_.environments, name, node["environment"]);
            for (const auto& [key, value] : named.asKeyValueRange())
                environment[key] = variables.expand(value, node["environment"]);
        }
        environment.insert(variables.textMap(node["set"]));
        environment.removeIf([](TextMap::iterator entry) { return entry.value().isEmpty(); });
        return environment;
    }

    void addCosts(Step& step, const Node& node, const Variables& variables) const {
        const auto amount = [&](const char* key) { return variables.text(node[key]).toDouble(); };
        step.downloadBytes = qint64(amount("download_mib")) * mebibyte;
        for (const Action& action : step.actions)
            if (const auto* fetch = std::get_if<FetchAction>(&action))
                step.downloadBytes += fetch->file.bytes;
        step.diskBytes = qint64(amount("disk_mib")) * mebibyte + step.downloadBytes;

        Estimate compile = roughTime(amount("cpu_seconds") * pace_.slowness, plan_.lanes);
        if (step.governed && !plan_.record.isEmpty())
            compile = remainingTime(plan_.record, {}, plan_.lanes, plan_.helperLanes(), pace_.isMeasured);
        // With no record, half of the work is taken to be C++, which helpers can share.
        else if (amount("model_share") > 0 && amount("cpu_seconds") == 0)
            compile =
                roughTime(amount("model_share") * pace_.slowness *
                              RoughModel::published().seconds(plan_.row.release.version, plan_.row.usesCard(),
                                                              plan_.lanes + int(plan_.helperLanes() / 2)),
                          1);
        const Estimate rest =
            roughTime(std::max(1.0, amount("seconds")) + double(step.downloadBytes) / bytesPerSecond, 1);
        step.compileEstimate = compile;
        step.estimate = {compile.seconds + rest.seconds, compile.low + rest.low, compile.high + rest.high};
    }

    const Catalog& catalog_;
    Plan& plan_;
    Pace pace_;
    QStringList ids_;
};

} // namespace

qint64 memoryBudgetMib(qint64 totalMib) {
    return std::max(totalMib / 2, totalMib - 1024);
}

Plan makePlan(const Catalog& catalog, const Machine& machine, const Row& row, const PlanSettings& settings) {
    Plan plan{row, rowTitle(catalog, row), settings.workspace.root};
    const Machine builder = settings.builder.value_or(machine);
    const double jobMib = std::max(1.0, catalog.recipes.value(row.build.recipe)["job_mib"].number(usualJobMib));
    plan.jobs = settings.jobs > 0
                    ? settings.jobs
                    : int(std::clamp<double>(double(builder.memoryMib) / jobMib, 1, builder.cores));
    plan.memoryBudgetMib = memoryBudgetMib(builder.memoryMib);
    plan.os = machine.os;
    plan.micromamba = catalog.files.value("micromamba");
    plan.usesUserProfiles = !catalog.userProfiles.isEmpty();

    if (!catalog.recipes.contains(row.build.recipe))
        throw BadInput(Text::tr("The row %1 names the recipe “%2”, which no profile holds.")
                           .arg(row.id, row.build.recipe) +
                       didYouMean(row.build.recipe, catalog.recipes.keys()));
    Variables variables = factsOf(catalog, machine, row, settings.home, settings.workspace);
    variables.setFact("builder_driver", QString::number(builder.driver.part(0)));
    variables.define(catalog.variables);

    const double slowness = settings.slowness.value_or(1);
    bool isMeasured = settings.slowness.has_value();
    if (variables.holds(catalog.recipes.value(row.build.recipe)["timings_when"])) {
        const QString recordName = "timings/" + row.build.variables.value("timings", row.id) + ".tsv";
        plan.shippedRecord = parseTimings(catalog.attachments.value(recordName), recordName);
        // An earlier Rekindle may have compiled the row in other batches.
        const bool ownServes = !settings.ownRecord.isEmpty() && covers(settings.ownRecord, plan.shippedRecord);
        plan.record = ownServes ? settings.ownRecord : scaled(plan.shippedRecord, slowness);
        isMeasured |= ownServes;
    }
    plan.lanes = lanesFor(plan, builder.cores);
    const Pace pace{slowness, isMeasured};

    TextMap overrides = row.release.variables;
    overrides.insert(row.build.variables);
    Planner(catalog, plan, pace).addRecipe(row.build.recipe, variables, overrides, {}, 0);
    return plan;
}

} // namespace rekindle
