#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/catalog/recipe_schema.h"
#include "core/diagnose/diagnose.h"
#include "core/run/job.h"
#include "core/steps/fetch.h"
#include "core/steps/process.h"
#include "core/steps/unpack.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace rekindle::cli {
namespace {

using namespace std::chrono_literals;

void requireLicences(const Invocation& call, const Plan& plan) {
    if (call.has("yes") || !needsLicenceAcceptance(plan))
        return;
    QString list;
    for (const Licence& licence : plan.licences)
        list += "\n  " + licence.title + ": " + licence.url;
    if (!canAsk() || !ask("This job downloads software under these licences:" + list + "\nDo you accept them?"))
        throw BadInput("These licences have to be accepted, which --yes does:" + list);
}

JobStatus follow(Job& job, const Control& interruption) {
    ProgressLine line;
    QElapsedTimer sincePrinted;
    QString message;
    for (qsizetype announced = 0;; std::this_thread::sleep_for(50ms)) {
        if (interruption.cancelled)
            job.cancel();
        JobStatus status = job.status();
        for (; announced <= status.current; ++announced) {
            if (status.steps[announced] == StepState::AlreadyDone)
                continue;
            line.show({});
            tell(QString("[%1/%2] ").arg(announced + 1).arg(status.steps.size()) +
                 job.plan().steps[announced].title);
            sincePrinted.start();
        }
        if (status.isOver())
            return status;
        if (const bool changed = std::exchange(message, status.message) != status.message;
            changed && !message.isEmpty()) {
            line.show({});
            tell(message);
        }
        const QString progress =
            QString("%1%, about %2 left").arg(int(status.fraction * 100)).arg(durationText(status.secondsLeft));
        line.show(progress);
        if (!line.isLive() && sincePrinted.isValid() && sincePrinted.hasExpired(60'000)) {
            tell(progress);
            sincePrinted.start();
        }
    }
}

} // namespace

int buildCommand(Invocation& call) {
    call.required("workspace");
    const Sources sources = call.sources();
    const QString until = call.value("until").toLower();
    if (call.has("until") && !stepKinds().contains(until))
        throw BadInput("--until: " + Text::tr("“%1” is not one of: %2.").arg(until, stepKinds().join(", ")));
    const auto plan = planFor(call);
    if (!plan)
        return no;
    requireLicences(call, *plan);

    Job job({*plan,
             {call.machine(), {plan->row.id, call.choice().options}, call.profileFolders()},
             call.home(),
             sources,
             until,
             call.has("gentle")});
    const JobStatus status = follow(job, call.control());
    const WorkspaceLayout workspace{plan->workspace};
    const QStringList wheels = wheelsIn(workspace);
    QJsonObject document{{"status", readSavedJob(workspace).value_or(SavedJob()).status},
                         {"wheels", QJsonArray::fromStringList(wheels)},
                         {"log", workspace.log()}};
    QStringList lines = QStringList{document["status"].toString()} + wheels;
    if (status.state == JobStatus::State::Failed) {
        const Finding finding = diagnose(workspace.log());
        document["status"] = lines.first() = "failed";
        document["message"] = status.message;
        document["diagnosis"] = toJson(finding);
        QStringList explanation{status.message};
        if (!finding.line.contains(status.message))
            explanation << finding.line;
        if (finding.kind != "unknown")
            explanation << finding.cause << finding.remedy;
        tell((explanation << "The log is " + workspace.log()).join('\n'));
    } else if (document["status"] == "done" && QFile::exists(workspace.activation())) {
        lines << "To use it: " + activationCommand(workspace);
    }
    call.answer(document, lines.join('\n'));
    return status.state == JobStatus::State::Done ? yes : no;
}

int prepareCommand(Invocation& call) {
    const Workspace workspace({absolutePath(call.required("workspace"))});
    // A script sets its own job count, whatever an earlier job left here.
    removePath(workspace.layout().governor() + "/limits");
    call.answer({{"path", workspace.layout().root}}, workspace.layout().root);
    return yes;
}

int fetchCommand(Invocation& call) {
    static const QRegularExpression digest(R"(\A([0-9a-f]{64}|unknown)\z)");
    const QString sha256 = call.required("sha256").trimmed().toLower();
    if (!digest.match(sha256).hasMatch())
        throw BadInput("--sha256: " + Text::tr("expected 64 hexadecimal digits, or the word “unknown”."));
    const QString name =
        call.has("name") ? call.value("name") : call.operands().value(0).section('?', 0, 0).section('/', -1);
    if (name.isEmpty() && call.operands().isEmpty())
        throw BadInput("fetch needs a URL or a path.");
    const UnpackAction action{{name, sha256 == "unknown" ? QString() : sha256, 0, call.operands()},
                              call.value("unpack"),
                              call.count("strip", 0),
                              call.pairs("take")};

    Context context = call.context(call.required("workspace"));
    context.environment = userEnvironment();
    // Only these leave something in the workspace.
    std::optional<Workspace> workspace;
    if (action.file.sha256.isEmpty() || std::ranges::any_of(action.file.origins, [](const QString& origin) {
            return originKind(origin) == "packages";
        }))
        workspace.emplace(context.workspace);
    const QString path = fetch(context, action.file);
    if (call.has("unpack"))
        unpack(context, path, action);
    call.answer({{"path", path}}, path);
    return yes;
}

int cleanCommand(Invocation& call) {
    const qint64 freed = cleanWorkspace({absolutePath(call.required("workspace"))}, call.has("all"));
    call.answer({{"freed_bytes", freed}}, "Freed " + sizeText(freed) + '.');
    return yes;
}

} // namespace rekindle::cli
