#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace rekindle {

struct Card {
    QString name;
    Capability capability;
    qint64 memoryMib = 0;
    QString pciId;
};

struct Problem {
    QString kind;
    QString message;
};

struct Machine {
    QString os = "linux";
    QString osName;
    QString arch = "x86_64";
    QString kernel;
    Version glibc;
    int cores = 1;
    qint64 memoryMib = 0;
    std::optional<qint64> freeDiskMib;
    QStringList cpuFlags;
    Version driver;
    Version driverCuda;
    QList<Card> cards;
    QList<Problem> problems;
};

} // namespace rekindle
