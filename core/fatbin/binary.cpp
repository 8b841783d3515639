#include "core/fatbin/binary.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QtEndian>

namespace rekindle {
namespace {

constexpr QByteArrayView elfMagic = "\177ELF";
constexpr QByteArrayView archiveMagic = "!<arch>\n";
constexpr QByteArrayView fatbinMagic = "\x50\xED\x55\xBA";

// Little-endian bytes, with every access checked.
class Bytes {
public:
    explicit Bytes(QByteArrayView view) : view_(view) {}

    quint64 size() const { return view_.size(); }
    QByteArrayView view() const { return view_; }
    Bytes slice(quint64 offset, quint64 length) const {
        if (offset > size() || length > size() - offset)
            throw BadInput(Text::tr("the file is cut short or damaged."));
        return Bytes(view_.sliced(qsizetype(offset), qsizetype(length)));
    }
    Bytes from(quint64 offset) const { return slice(offset, size() - std::min(offset, size())); }
    quint64 u16(quint64 offset) const { return qFromLittleEndian<quint16>(slice(offset, 2).view_.data()); }
    quint64 u32(quint64 offset) const { return qFromLittleEndian<quint32>(slice(offset, 4).view_.data()); }
    quint64 u64(quint64 offset) const { return qFromLittleEndian<quint64>(slice(offset, 8).view_.data()); }
    QByteArray string(quint64 offset, quint64 longest = 64) const {
        const Bytes rest = from(offset);
        return {rest.view_.data(), qsizetype(qstrnlen(rest.view_.data(), std::min(longest, rest.size())))};
    }

private:
    QByteArrayView view_;
};

void readEntries(Bytes entries, BinaryCode& code) {
    constexpr quint64 ptxKind = 1;
    constexpr quint64 machineCodeKind = 2;
    constexpr quint64 exactFlag = 0x100000;
    while (entries.size() > 0) {
        const Bytes header = entries.slice(0, entries.u32(4));
        const GpuTarget target{Capability::fromCode(int(header.u32(28) % 10'000)),
                               (header.u64(40) & exactFlag) != 0};
        if (header.u16(0) == ptxKind)
            code.ptx.insert(target);
        else if (header.u16(0) == machineCodeKind)
            code.sass.insert(target);
        entries = entries.from(header.size()).from(header.u64(8));
    }
}

// A section holds one container for each source file, with padding between them.
void readContainers(Bytes section, BinaryCode& code) {
    while (section.size() >= 16) {
        if (!section.view().startsWith(fatbinMagic)) {
            section = section.from(4);
            continue;
        }
        const Bytes body = section.from(std::max<quint64>(16, section.u16(6)));
        readEntries(body.slice(0, section.u64(8)), code);
        section = body.from(section.u64(8));
    }
}

void readNeededVersions(Bytes needs, Bytes strings, BinaryCode& code) {
    // Real lists have a few dozen entries; the budget ends a damaged one.
    int budget = 10'000;
    for (; budget > 0; needs = needs.from(needs.u32(12))) {
        Bytes version = needs.from(needs.u32(8));
        for (quint64 left = needs.u16(2); left > 0 && --budget > 0;
             --left, version = version.from(version.u32(12)))
            if (const QByteArray name = strings.string(version.u32(8)); name.startsWith("GLIBC_"))
                code.glibc = std::max(code.glibc, Version::parse(name.mid(6)).value_or(Version()));
        if (needs.u32(12) == 0)
            return;
    }
}

void readElf(Bytes file, BinaryCode& code) {
    constexpr quint64 cudaMachine = 190;
    constexpr quint64 noBits = 8;
    constexpr quint64 neededVersions = 0x6ffffffe;
    if (file.u16(4) != 0x0102) // 64 bits, little-endian: CUDA has no other kind today
        return;
    if (file.u16(18) == cudaMachine) {
        // The architecture moved to the flags' second byte with ABI version 8.
        const quint64 shift = (file.u16(8) & 0xffU) >= 8 ? 8 : 0;
        code.sass.insert({Capability::fromCode(int((file.u32(48) >> shift) & 0xffU))});
        return;
    }
    if (file.u64(40) == 0)
        return;
    const Bytes table = file.from(file.u64(40));
    const auto header = [&](quint64 index) { return table.slice(index * 64, 64); };
    const auto content = [&](Bytes section) { return file.slice(section.u64(24), section.u64(32)); };
    const quint64 count = file.u16(60) != 0 ? file.u16(60) : header(0).u64(32);
    const Bytes names = content(header(file.u16(62) != 0xffff ? file.u16(62) : header(0).u32(40)));
    for (quint64 index = 1; index < count; ++index) {
        const Bytes section = header(index);
        const QByteArray name = names.string(section.u32(0));
        if (section.u32(4) == neededVersions)
            readNeededVersions(content(section), content(header(section.u32(40))), code);
        else if (section.u32(4) != noBits && (name == ".nv_fatbin" || name == "__nv_relfatbin"))
            readContainers(content(section), code);
    }
}

void readCoff(Bytes file, quint64 start, BinaryCode& code) {
    const Bytes table = file.from(start + 20 + file.u16(start + 16));
    for (quint64 index = 0; index < file.u16(start + 2); ++index) {
        const Bytes section = table.slice(index * 40, 40);
        if (const QByteArray name = section.string(0, 8); name == ".nv_fatb" || name == "__nv_rel")
            readContainers(file.slice(section.u32(20), section.u32(16)), code);
    }
}

void readPe(Bytes file, BinaryCode& code) {
    // "MZ" also starts DOS programs and the odd text file.
    if (file.size() >= 64 && file.u32(60) + 4 <= file.size() && file.u32(file.u32(60)) == 0x4550)
        readCoff(file, file.u32(60) + 4, code);
}

void readStaticLibrary(Bytes file, BinaryCode& code) {
    constexpr QByteArrayView x64Object = "\x64\x86";
    for (Bytes rest = file.from(archiveMagic.size()); rest.size() > 1;) {
        const Bytes member = rest.slice(60, rest.string(48, 10).trimmed().toULongLong());
        const bool isIndex = rest.string(0, 2) == "/ " || rest.string(0, 2) == "//";
        if (member.view().startsWith(elfMagic))
            readElf(member, code);
        else if (member.view().startsWith(x64Object) && !isIndex)
            readCoff(member, 0, code);
        rest = rest.from(std::min(rest.size(), 60 + member.size() + member.size() % 2));
    }
}

QStringList names(const std::set<GpuTarget>& targets, const char* prefix) {
    QStringList list;
    for (const GpuTarget& target : targets)
        list << prefix + QString::number(target.capability.code()) + (target.exact ? "a" : "");
    return list;
}

} // namespace

void BinaryCode::add(const BinaryCode& other) {
    sass.insert(other.sass.begin(), other.sass.end());
    ptx.insert(other.ptx.begin(), other.ptx.end());
    glibc = std::max(glibc, other.glibc);
}

bool BinaryCode::runsOn(Capability card) const {
    return std::ranges::any_of(sass,
                               [&](GpuTarget code) {
                                   return code.exact ? code.capability == card : code.capability.runsOn(card);
                               }) ||
           std::ranges::any_of(ptx, [&](GpuTarget code) {
               return code.exact ? code.capability == card : code.capability <= card;
           });
}

QStringList BinaryCode::sassNames() const {
    return names(sass, "sm_");
}

QStringList BinaryCode::ptxNames() const {
    return names(ptx, "compute_");
}

bool isBinary(QByteArrayView start) {
    return start.startsWith(elfMagic) || start.startsWith("MZ") || start.startsWith(archiveMagic) ||
           start.startsWith(fatbinMagic);
}

BinaryCode readBinary(QByteArrayView file) {
    BinaryCode code;
    if (file.startsWith(elfMagic))
        readElf(Bytes(file), code);
    else if (file.startsWith("MZ"))
        readPe(Bytes(file), code);
    else if (file.startsWith(archiveMagic))
        readStaticLibrary(Bytes(file), code);
    else if (file.startsWith(fatbinMagic))
        readContainers(Bytes(file), code);
    return code;
}

} // namespace rekindle
