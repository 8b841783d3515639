#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/machine/machine_file.h"
#include "core/plan/script.h"
#include "core/resolve/advice.h"
#include "core/resolve/check.h"
#include "core/run/home.h"
#include "core/run/saved_job.h"
#include "core/run/serving.h"
#include "core/run/speed.h"

namespace rekindle::cli {
namespace {

QString reasonLines(const Reasons& reasons) {
    QString text;
    for (const Reason& reason : reasons)
        text += reason.kind + ": " + reason.message + '\n';
    return text;
}

std::optional<double> secondsFor(Invocation& call, const Row& row) {
    if (!row.isOk())
        return std::nullopt;
    try {
        return makePlan(call.catalog(), call.machine(), row,
                        planSettings(call.home(), call.machine(), row, {}, 0, !call.has("machine")))
            .estimate()
            .seconds;
    } catch (const BadInput& error) {
        tell("rekindle-cli: " + row.id + " has no plan: " + error.message());
        return std::nullopt;
    }
}

} // namespace

std::optional<Plan> planFor(Invocation& call, bool here) {
    const Choice choice = call.choice();
    const int jobs = call.count("jobs", 1);
    const Row row = resolveChoice(call.catalog(), call.machine(), choice);
    if (row.isOk())
        return makePlan(call.catalog(), call.machine(), row,
                        planSettings(call.home(), call.machine(), row, call.value("workspace"), jobs, here));
    tell(row.id + " cannot work on this computer.\n" + reasonLines(row.reasons));
    if (call.has("json"))
        call.answer({{"status", "refused"},
                     {"verdict", "no"},
                     {"reasons", toJson(row.reasons)},
                     {"wheels", QJsonArray()}},
                    {});
    return std::nullopt;
}

int detectCommand(Invocation& call) {
    const Machine& machine = call.machine();
    QStringList lines;
    for (const Card& card : machine.cards)
        lines << cardSentence(call.catalog(), card);
    lines << machineSentence(machine) << obstacles(call.catalog(), machine);
    call.answer(toJson(machine), lines.join('\n'));
    return yes;
}

int matrixCommand(Invocation& call) {
    QJsonArray rows;
    QList<QStringList> lines{{"", "row", "route", "evidence", "time", "python", "cuDNN"}};
    int refused = 0;
    for (const Row& row : resolveMatrix(call.catalog(), call.machine(), call.pairs("option"))) {
        const auto seconds = secondsFor(call, row);
        QJsonObject object = toJson(row);
        object["estimate_s"] = seconds ? QJsonValue(qRound64(*seconds)) : QJsonValue();
        rows << object;
        if (row.isOk())
            lines << QStringList{row.recommended ? "*" : "",
                                 row.id,
                                 object["route"].toString(),
                                 evidenceName(row.evidence),
                                 seconds ? durationText(*seconds) : "-",
                                 row.python.text(),
                                 row.cudnn.isNull() ? "-" : row.cudnn.text()};
        else if (call.has("all"))
            lines << QStringList{"x", row.id, row.reasons.first().message};
        refused += row.isOk() ? 0 : 1;
    }
    QString text = table(lines) + "\n\n* recommended";
    if (refused > 0 && !call.has("all"))
        text += QString("; %1 more rows cannot work here, and --all says why").arg(refused);
    call.answer({{"rows", rows}}, (QStringList{text} + obstacles(call.catalog(), call.machine())).join('\n'));
    return yes;
}

int checkCommand(Invocation& call) {
    Query query{std::nullopt,
                call.version("driver"),
                call.has("os") ? call.value("os").trimmed().toLower() : "linux",
                call.value("framework").trimmed().toLower(),
                call.version("version"),
                call.version("cuda"),
                call.version("cudnn"),
                call.version("gcc"),
                call.version("python")};
    if (!QStringList{"linux", "windows", "macos"}.contains(query.os))
        throw BadInput("--os: " +
                       Text::tr("“%1” is not one of: %2.").arg(call.value("os"), "linux, windows, macos"));
    if (call.has("cc"))
        query.card = call.capabilities().last();
    const Reasons reasons = check(call.catalog(), query);
    const QString verdict = reasons.isEmpty() ? "ok" : "no";
    call.answer({{"verdict", verdict}, {"reasons", toJson(reasons)}}, verdict + '\n' + reasonLines(reasons));
    return reasons.isEmpty() ? yes : no;
}

int planCommand(Invocation& call) {
    const auto plan = planFor(call, !call.has("machine"));
    if (!plan)
        return no;
    if (call.has("save"))
        writeChoiceFile(call.required("save"), {plan->row.id, call.choice().options});
    QJsonObject document = toJson(*plan);
    const QStringList forHelpers = helperCommands(call.catalog(), *plan);
    document["helper_commands"] = QJsonArray::fromStringList(forHelpers);
    if (call.has("script")) {
        document["script"] = planScript(*plan);
        call.answer(document, planScript(*plan));
        return yes;
    }
    QList<QStringList> lines{{"step", "kind", "time", ""}};
    for (const Step& step : plan->steps)
        lines << QStringList{step.id, step.kind, durationText(step.estimate.seconds), step.title};
    const QStringList head{plan->title, evidenceSentence(plan->row), costSentence(*plan),
                           "Workspace: " + plan->workspace};
    call.answer(document, (head + forHelpers).join('\n') + "\n\n" + table(lines));
    return yes;
}

int estimateCommand(Invocation& call) {
    if (!call.has("machine"))
        measureSlowness(call.catalog(), call.home());
    const auto plan = planFor(call, !call.has("machine"));
    if (!plan)
        return no;
    const QString file = call.value("progress");
    const Timings finished = call.has("progress") ? parseTimings(readFile(file), file) : Timings();
    const bool rough = plan->record.isEmpty();
    Estimate total = plan->estimate(plan->row.isSource() ? "build" : "");
    const auto compile = std::ranges::find_if(plan->steps, &Step::governed);
    if (!rough && !finished.isEmpty())
        total = totalTime(plan->record, finished, call.has("jobs") ? plan->jobs : 0, plan->helperLanes());
    else if (!rough && compile != plan->steps.end())
        total = compile->compileEstimate;
    call.answer({{"total_s", total.seconds}, {"low_s", total.low}, {"high_s", total.high}, {"rough", rough}},
                QString("about %1 (%2 to %3)%4")
                    .arg(durationText(total.seconds), durationText(total.low), durationText(total.high),
                         rough ? "; rough, since this row has no recorded compile" : ""));
    return yes;
}

} // namespace rekindle::cli
