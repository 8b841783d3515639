#include "app/cli/commands.h"
#include "app/cli/job_runner.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/bundle/bundle.h"
#include "core/catalog/recipe_schema.h"
#include "core/extension/extension.h"
#include "core/run/home.h"
#include "core/run/saved_job.h"
#include "core/run/serving.h"
#include "core/run/workspace.h"
#include "core/steps/fetch.h"
#include "core/steps/process.h"
#include "core/steps/unpack.h"

#include <QRegularExpression>

namespace rekindle::cli {

int buildCommand(Invocation& call) {
    call.required("workspace");
    const QString until = call.value("until").toLower();
    if (call.has("until") && !stepKinds().contains(until))
        throw BadInput("--until: " + Text::tr("“%1” is not one of: %2.").arg(until, stepKinds().join(", ")));
    const auto plan = planFor(call, true);
    return plan ? runJob(call, *plan) : no;
}

int bundleCommand(Invocation& call) {
    const WorkspaceLayout workspace{absolutePath(call.required("workspace"))};
    const QString file = absolutePath(call.required("output"));
    call.addProfiles(readSavedJob(workspace).value_or(SavedJob()).profileFolders);
    writeBundle(call.catalog(), call.home(), workspace, file);
    call.answer({{"path", file}}, file);
    return yes;
}

int installCommand(Invocation& call) {
    call.required("workspace");
    const OpenedBundle bundle = openBundle(call.home(), call.operands().first());
    call.addProfiles({bundle.profileFolder});
    call.setChoice({bundle.row});
    const auto plan = planFor(call, true);
    if (!plan)
        return no;
    tell(bundleWarning());
    if (!call.has("yes") && !(canAsk() && ask("Do you trust its maker?")))
        throw BadInput("If you trust its maker, add --yes, which also accepts the licences.");
    return runJob(call, *plan);
}

int extensionCommand(Invocation& call) {
    if (call.has("new")) {
        const QString folder = absolutePath(call.operands().first());
        writeExampleExtension(folder);
        call.answer({{"path", folder}}, folder);
        return yes;
    }
    const Context context = call.context(call.required("workspace"));
    if (const auto saved = readSavedJob(context.workspace)) {
        call.addProfiles(saved->profileFolders);
        if (!call.has("machine"))
            call.setMachine(saved->machine);
    }
    const ExtensionRequest request{call.operands().first(), call.value("python"), call.version("version"),
                                   call.version("cuda")};
    call.setChoice(extensionChoice(call.catalog(), call.machine(), context, request, call.pairs("option")));
    if (call.has("script"))
        return planCommand(call);
    const auto plan = planFor(call, true);
    return plan ? runJob(call, *plan) : no;
}

int serveCommand(Invocation& call) {
    // Whether the row suits this computer's own card does not matter.
    const Row row = resolveChoice(call.catalog(), call.machine(), call.choice());
    const QString workspace =
        call.has("workspace") ? call.required("workspace") : call.home().defaultWorkspace("helper-" + row.id);
    const PlanSettings settings =
        planSettings(call.home(), call.machine(), row, workspace, call.count("jobs", 1), true);
    return runJob(call, servingPlan(call.catalog(), call.machine(), row, settings, call.required("listen"),
                                    call.required("allow")));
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
