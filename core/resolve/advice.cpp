#include "core/resolve/advice.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace rekindle {

QString cardSentence(const Catalog& catalog, const Card& card) {
    const QString family = catalog.capabilities.value(card.capability).family;
    const QString kind = family.isEmpty() ? QString("NVIDIA") : family;
    if (card.memoryMib == 0)
        return Text::tr("%1: a card of the %2 generation (compute capability %3).")
            .arg(card.name, kind, card.capability.text());
    return Text::tr("%1: a card of the %2 generation (compute capability %3) with %4 GB of video memory.")
        .arg(card.name, kind, card.capability.text(),
             QString::number(double(qRound(double(card.memoryMib) / 512)) / 2));
}

QString machineSentence(const Machine& machine) {
    QString computer =
        Text::tr("%1, %2 threads, %3 GB of memory.")
            .arg(machine.osName.isEmpty() ? machine.os : machine.osName, QString::number(machine.cores),
                 QString::number(qRound(double(machine.memoryMib) / 1024)));
    if (machine.driver.isNull())
        return computer;
    return computer + ' ' +
           (machine.driverCuda.isNull() ? Text::tr("NVIDIA driver %1.").arg(machine.driver.text())
                                        : Text::tr("NVIDIA driver %1 (its “CUDA %2” is the driver's own level, "
                                                   "not a toolkit that you need).")
                                              .arg(machine.driver.text(), machine.driverCuda.text()));
}

QString driverAdvice(const Catalog& catalog, const Machine& machine, Capability card) {
    const Version last = Rules(catalog).driverBranches(card).highest;
    QString text =
        last.isNull()
            ? Text::tr("This card works with the current NVIDIA driver.")
            : Text::tr("This card needs NVIDIA driver %1; later ones do not support it.").arg(last.text());
    for (const DriverAdvice& advice : catalog.driverAdvice) {
        const bool fitsBranch =
            last.isNull() ? advice.branches.highest.isNull() : advice.branches.contains(last);
        if (fitsBranch && QRegularExpression(advice.system).match(machine.osName).hasMatch())
            return text + ' ' + translated(advice.text).replace("%1", last.text());
    }
    return text;
}

QStringList obstacles(const Catalog& catalog, const Machine& machine) {
    const Rules rules(catalog);
    QStringList texts;
    for (const Problem& problem : machine.problems)
        texts << problem.message;
    const Reasons system = rules.system(machine.os);
    for (const Card& card : machine.cards) {
        const bool hasCudnn = std::ranges::any_of(
            catalog.cudnn, [&](const Cudnn& cudnn) { return cudnn.oldestCapability <= card.capability; });
        if (!hasCudnn)
            texts << Text::tr("The %1 is too old for PyTorch and TensorFlow: no version of cuDNN ever ran on "
                              "it. They can "
                              "still use the CPU, which is probably faster than this card.")
                         .arg(card.name);
        else if (!system.isEmpty())
            texts << system.first().message;
        else if (const Reasons driver = rules.cardAndDriver(card.capability, machine.driver);
                 !driver.isEmpty() && machine.problems.isEmpty())
            texts << driver.first().message + ' ' + driverAdvice(catalog, machine, card.capability);
        else if (machine.driver.isNull() && machine.driverCuda.isNull() && machine.problems.isEmpty())
            texts << driverAdvice(catalog, machine, card.capability);
    }
    texts.removeDuplicates();
    return texts;
}

QString routeSentence(const Row& row) {
    if (!row.usesCard())
        return row.isSource() ? Text::tr("It is compiled on this computer, and uses the CPU alone.")
                              : Text::tr("It is ready-made, and uses the CPU alone.");
    return row.isSource()
               ? Text::tr("It is compiled on this computer, with code for exactly your card.")
               : Text::tr("A ready-made package holds code for your card, so nothing has to be compiled.");
}

QString evidenceSentence(const Row& row) {
    const QString note =
        row.evidence == row.build.evidence ? ' ' + translated(row.build.evidenceNote) : QString();
    if (row.evidence == Evidence::Built)
        return Text::tr("Built: this recipe was run to the end and its result audited.") + note;
    if (row.evidence == Evidence::Reported)
        return Text::tr("Reported: others say that this combination works, but this recipe has not been run.") +
               note;
    return Text::tr(
               "Untried: the rules allow it, but this recipe has not been run for your card and options.") +
           note;
}

} // namespace rekindle
