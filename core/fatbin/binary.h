#pragma once

#include "core/base/version.h"

#include <QByteArrayView>

#include <set>

namespace rekindle {

struct GpuTarget {
    Capability capability;
    // Such as sm_90a, which runs on that very capability alone.
    bool exact = false;

    auto operator<=>(const GpuTarget&) const = default;
};

struct BinaryCode {
    std::set<GpuTarget> sass;
    std::set<GpuTarget> ptx;
    // The newest symbol version that it takes from glibc.
    Version glibc;

    void add(const BinaryCode& other);
    bool hasGpuCode() const { return !sass.empty() || !ptx.empty(); }
    bool runsOn(Capability card) const;
    QStringList sassNames() const;
    QStringList ptxNames() const;
};

// By its first bytes: an ELF or PE file, a static library or a bare fat binary.
bool isBinary(QByteArrayView start);

// Reads only headers, so a mapped file stays mostly on disk. Throws BadInput if the file is cut or damaged.
BinaryCode readBinary(QByteArrayView file);

} // namespace rekindle
