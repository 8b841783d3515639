#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/own_zip.h"
#include "core/base/text.h"
#include "core/machine/machine_file.h"
#include "core/report/report.h"
#include "core/steps/audit.h"
#include "core/steps/process.h"

#include <QFileInfo>

namespace rekindle::cli {

int inspectCommand(Invocation& call) {
    AuditAction action{call.operands(), call.capabilities(), call.version("glibc"), call.values("ignore"),
                       call.values("gpu-code-in")};
    if (call.has("machine") || call.has("here")) {
        for (const Card& card : call.machine().cards)
            action.cards << card.capability;
        action.ignore << call.catalog().untellingLibraries();
        if (action.glibc.isNull())
            action.glibc = call.machine().glibc;
    }
    const Audit result = audit(action, call.home().temporary(), [&] { call.control().checkpoint(); });

    QList<QStringList> lines{{"machine code", "PTX", "file"}};
    for (const BinaryFile& file : result.inspection.files)
        if (file.code.hasGpuCode())
            lines << QStringList{file.code.sassNames().join(' '), file.code.ptxNames().join(' '), file.path};
    QStringList text{lines.size() > 1 ? table(lines) : "There is no GPU code in it."};
    if (lines.size() > 1 && !action.cards.isEmpty() && result.faults.isEmpty())
        text << "It has code for compute capability " + capabilityTexts(action.cards).join(" and ") + '.';
    call.answer(toJson(result), (text + result.faults).join('\n'));
    const bool wasAsked = !action.cards.isEmpty() || !action.glibc.isNull() || !action.gpuCodeIn.isEmpty();
    return wasAsked && !result.faults.isEmpty() ? no : yes;
}

int verifyCommand(Invocation& call) {
    const QString python = findProgram(call.required("python"));
    Context context = call.context(".");
    context.environment = userEnvironment();
    const Checks checks =
        call.has("tests") ? runOwnTests(context, python, call.required("tests"))
                          : runChecks(context, {python, call.capabilities(), call.has("cpu"),
                                                call.has("extension") ? absolutePath(call.required("extension"))
                                                                      : QString()});
    QList<QStringList> lines{{"check", "result", ""}};
    for (const Check& check : checks)
        lines << QStringList{check.name, check.status, check.detail.simplified()};
    call.answer(toJson(checks), table(lines));
    return allPassed(checks) ? yes : no;
}

int diagnoseCommand(Invocation& call) {
    const Finding finding = diagnose(call.operands().first());
    QString text = "No error was found.";
    if (finding.kind != "none")
        text = QString("%1, at line %2:\n  %3\n\n%4\n%5")
                   .arg(finding.kind, QString::number(finding.lineNumber), finding.line, finding.cause,
                        finding.remedy);
    if (!finding.command.isEmpty())
        text += "\n\nThe command was:\n  " + finding.command;
    call.answer(toJson(finding), text);
    return yes;
}

int reportCommand(Invocation& call) {
    const QString target = absolutePath(call.required("output"));
    const QString type = QFileInfo(target).suffix().toLower();
    if (!QStringList{"zip", "md", "log"}.contains(type))
        throw BadInput(
            "The report's name must end in .zip (everything), .md (a summary) or .log (the plain log).");
    ReportSource source{call.has("workspace") ? absolutePath(call.required("workspace")) : QString(),
                        call.value("log")};
    if (type == "log" && source.logPath().isEmpty())
        throw BadInput("There is no log to save: give --log, or a --workspace in which a job has run.");
    if (!source.logPath().isEmpty() && QFileInfo(target) == QFileInfo(source.logPath()))
        throw BadInput("The report would overwrite the log itself. Give it another name.");
    try {
        if (source.workspace.isEmpty())
            source.machine = call.machine();
    } catch (const Failure& failure) {
        source.notes << failure.message();
    }

    const Redactor redact = call.has("no-redaction") ? Redactor() : Redactor(Identity::ofThisProcess());
    if (type == "md") {
        writeFile(target, reportSummary(source, redact).toUtf8());
    } else if (type == "log") {
        writePlainLog(source.logPath(), redact, target);
    } else {
        const auto folder = temporaryFolder(call.home().temporary());
        collectReport(source, redact, folder->path());
        packFolder(folder->path(), target);
    }
    call.answer({{"path", target}}, target);
    return yes;
}

} // namespace rekindle::cli
