#pragma once

#include "core/progress/estimator.h"
#include "core/resolve/matrix.h"

#include <variant>

namespace rekindle {

struct FetchAction {
    RemoteFile file;
};

struct UnpackAction {
    RemoteFile file;
    QString into;
    int strip = 0;
    // From a path in the archive to a path under `into`. When it is empty, everything is taken.
    TextMap take;
};

struct CondaAction {
    QString prefix;
    QStringList packages;
};

struct WriteAction {
    QString path;
    QByteArray content;
    bool executable = false;
};

struct RemoveAction {
    QStringList paths;
};

struct NamedPatch {
    QString name;
    QString text;
};

struct PatchAction {
    QString tree;
    QList<NamedPatch> patches;
};

struct RunAction {
    QStringList command;
    QString folder;
    // Patterns that some line of the output must match, or that none may match, each with its message.
    TextMap expect;
    TextMap forbid;
    // The kind of origin that the command downloads from, if it does.
    QString origin;
    bool needsCard = false;
};

struct AuditAction {
    QStringList paths;
    QList<Capability> cards;
    Version glibc;
    // Wildcards for file names: those that may lack code for the cards, and those that must hold some.
    QStringList ignore;
    QStringList gpuCodeIn;
};

struct VerifyAction {
    QString python;
    QList<Capability> cards;
};

using Action = std::variant<FetchAction, UnpackAction, CondaAction, WriteAction, RemoveAction, PatchAction,
                            RunAction, AuditAction, VerifyAction>;

struct Step {
    QString id;
    QString kind;
    QString title;
    QStringList needs;
    QList<Action> actions;
    TextMap environment;
    // The step is done again when one of these is gone.
    QStringList creates;
    // Its compilers run through the launcher.
    bool governed = false;
    bool always = false;
    Estimate estimate;
    qint64 downloadBytes = 0;
    qint64 diskBytes = 0;
};

// Stands for the job count until a step runs, so that the count is no input of the step.
inline const QString jobsMark = QStringLiteral("${jobs}");

struct Plan {
    Row row;
    QString title;
    QString workspace;
    int jobs = 1;
    QList<Step> steps;
    QList<Licence> licences;
    // For a computer that has none of its own.
    RemoteFile micromamba;
    // The recorded compile, if the row has one.
    Timings record;
    // Something in it may come from a profile that is not built in.
    bool usesUserProfiles = false;

    qint64 downloadBytes() const;
    qint64 diskBytes() const;
    // Of the steps of one kind, or of all.
    Estimate estimate(const QString& kind = {}) const;

    template <typename Kind>
    QList<Kind> actions() const {
        QList<Kind> found;
        for (const Step& step : steps)
            for (const Action& action : step.actions)
                if (const auto* match = std::get_if<Kind>(&action))
                    found << *match;
        return found;
    }
};

Step withJobs(Step step, int jobs);

// Its time, download and disk space, for people.
QString costSentence(const Plan& plan);

} // namespace rekindle
