#include "core/steps/perform.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/steps/audit.h"
#include "core/steps/fetch.h"
#include "core/steps/packages.h"
#include "core/steps/patch.h"
#include "core/steps/process.h"
#include "core/steps/unpack.h"
#include "core/steps/verify.h"

#include <QFile>

namespace rekindle {
namespace {

void makeExecutable(const QString& path) {
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
}

struct Performer {
    Context& context;
    const Plan& plan;

    const QString& ours(const QString& path) const {
        const WorkspaceLayout& workspace = context.workspace;
        for (const QString& folder : {workspace.work(), workspace.environment(), workspace.wheels()})
            if (absolutePath(path) == folder || isInside(path, folder))
                return path;
        throw Failure(
            Text::tr("The recipe would change %1, which is not Rekindle's part of the workspace.").arg(path));
    }

    void operator()(const FetchAction& action) const { fetch(context, action.file); }
    void operator()(const UnpackAction& action) const {
        ours(action.into);
        unpack(context, fetch(context, action.file), action);
    }
    void operator()(const CondaAction& action) const {
        removePath(ours(action.prefix));
        createEnvironment(context, action, [this] {
            QString path = fetch(context, plan.micromamba);
            makeExecutable(path);
            return path;
        });
    }
    void operator()(const WriteAction& action) const {
        // A file that is already right keeps its time, so that nothing is compiled again for it.
        if (!QFile::exists(ours(action.path)) || readFile(action.path) != action.content)
            writeFile(action.path, action.content);
        if (action.executable)
            makeExecutable(action.path);
    }
    void operator()(const RemoveAction& action) const {
        for (const QString& path : action.paths)
            removePath(ours(path));
    }
    void operator()(const PatchAction& action) const {
        ours(action.tree);
        applyPatches(context, action);
    }
    void operator()(const RunAction& action) const { runAction(context, action, plan.row.cards); }
    void operator()(const AuditAction& action) const { runAudit(context, action); }
    void operator()(const VerifyAction& action) const { runVerify(context, action); }
};

double weightOf(const Action& action) {
    if (const auto* fetch = std::get_if<FetchAction>(&action))
        return 1 + double(fetch->file.bytes) / 1e7;
    if (const auto* unpack = std::get_if<UnpackAction>(&action))
        return 1 + double(unpack->file.bytes) / 1e7;
    return std::holds_alternative<RunAction>(action) ? 1 : 0.1;
}

} // namespace

void perform(Context& context, const Plan& plan, const Step& step) {
    context.stepId = step.id;
    double total = 0;
    for (const Action& action : step.actions)
        total += weightOf(action);
    const auto report = context.progress;
    const auto restore = qScopeGuard([&] { context.progress = report; });
    double done = 0;
    for (const Action& action : step.actions) {
        context.control.checkpoint();
        const double weight = weightOf(action);
        context.progress = [&](double fraction) { report((done + weight * fraction) / total); };
        std::visit(Performer{context, plan}, action);
        context.progress(1);
        done += weight;
    }
}

void checkOrigins(const Context& context, const Step& step) {
    for (const Action& action : step.actions) {
        const auto* fetch = std::get_if<FetchAction>(&action);
        const auto* run = std::get_if<RunAction>(&action);
        const QString allowed = context.sources.kinds.join(", ");
        if (fetch != nullptr && !canFetch(context, fetch->file))
            throw Failure(
                Text::tr("%1 cannot be had from the allowed sources (%2). If you have the file, put it in %3.")
                    .arg(fetch->file.name, allowed, context.home.inbox()));
        if (run != nullptr && !run->origin.isEmpty() && !context.sources.allows(run->origin))
            throw Failure(
                Text::tr("The step “%1” needs the source “%2”, which is not among the allowed ones (%3).")
                    .arg(step.title, run->origin, allowed));
    }
}

} // namespace rekindle
