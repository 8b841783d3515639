#include "app/cli/job_runner.h"

#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/diagnose/diagnose.h"
#include "core/run/job.h"
#include "core/run/serving.h"

#include <QElapsedTimer>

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

int runJob(Invocation& call, const Plan& plan) {
    requireLicences(call, plan);
    for (const QString& line : helperCommands(call.catalog(), plan))
        tell(line);

    Choice choice = call.choice();
    if (choice.extension.isEmpty())
        choice.row = plan.row.id;
    Job job({plan,
             {call.machine(), choice, call.profileFolders()},
             call.home(),
             call.sources(),
             call.value("until").toLower(),
             call.has("gentle")});
    const JobStatus status = follow(job, call.control());
    const WorkspaceLayout workspace{plan.workspace};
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

} // namespace rekindle::cli
