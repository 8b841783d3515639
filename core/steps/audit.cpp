#include "core/steps/audit.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace rekindle {
namespace {

QStringList faultsOf(const BinaryFile& file, const AuditAction& action) {
    QStringList faults;
    if (!file.problem.isEmpty())
        faults << file.path + ": " + file.problem;
    for (const Capability card : action.cards)
        if (file.code.hasGpuCode() && !file.code.runsOn(card))
            faults << Text::tr("%1 has no code for %2; it holds %3.")
                          .arg(file.path, card.sm(), (file.code.sassNames() + file.code.ptxNames()).join(", "));
    if (!action.glibc.isNull() && action.glibc < file.code.glibc)
        faults << Text::tr("%1 needs glibc %2, and the computer has %3.")
                      .arg(file.path, file.code.glibc.text(), action.glibc.text());
    return faults;
}

} // namespace

Audit audit(const AuditAction& action, const QString& temporaryFolder, const Checkpoint& checkpoint) {
    Audit result;
    QSet<QString> seen;
    for (const QString& path : action.paths)
        for (const BinaryFile& file : inspect(path, temporaryFolder, checkpoint).files)
            if (!seen.contains(file.path)) {
                seen << file.path;
                result.inspection.files << file;
            }
    for (const BinaryFile& file : result.inspection.files)
        (file.nameMatches(action.ignore) ? result.tolerated : result.faults) << faultsOf(file, action);
    for (const QString& name : action.gpuCodeIn)
        if (std::ranges::none_of(result.inspection.files, [&](const BinaryFile& file) {
                return file.code.hasGpuCode() && file.nameMatches({name});
            }))
            result.faults << Text::tr("There is no %1 with GPU code: CUDA was left out.").arg(name);
    return result;
}

QJsonObject toJson(const Audit& audit) {
    QJsonObject object = toJson(audit.inspection);
    object["faults"] = QJsonArray::fromStringList(audit.faults);
    object["tolerated"] = QJsonArray::fromStringList(audit.tolerated);
    return object;
}

void runAudit(const Context& context, const AuditAction& action) {
    const Audit result = audit(action, context.workspace.temporary(), context.checkpoint());
    writeJson(context.workspace.logs() + '/' + context.stepId + ".json", toJson(result));
    for (const BinaryFile& file : result.inspection.files)
        if (file.code.hasGpuCode())
            context.say(file.path + ": " + (file.code.sassNames() + file.code.ptxNames()).join(' '));
    if (const Version glibc = result.inspection.total().glibc; !glibc.isNull())
        context.say(Text::tr("The newest glibc that any file needs is %1.").arg(glibc.text()));
    for (const QString& fault : result.tolerated)
        context.say(Text::tr("Known, and not used: %1").arg(fault));
    if (!result.faults.isEmpty())
        throw Failure(result.faults.mid(0, 5).join(' '));
}

} // namespace rekindle
