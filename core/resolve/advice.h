#pragma once

#include "core/resolve/matrix.h"

namespace rekindle {

// "GeForce GT 710: a Kepler card with 2 GB of video memory (compute capability 3.5)."
QString cardSentence(const Catalog& catalog, const Card& card);

// The system, the processor, the memory and the driver.
QString machineSentence(const Machine& machine);

// Which driver branch the card needs, and how to get it on this system.
QString driverAdvice(const Catalog& catalog, const Machine& machine, Capability card);

// What stands between this computer and its card: the detected problems, and what the rules add.
QStringList obstacles(const Catalog& catalog, const Machine& machine);

// Why a row that works ranks where it does.
QString routeSentence(const Row& row);
QString evidenceSentence(const Row& row);

} // namespace rekindle
