#pragma once

#include <QList>
#include <QString>
#include <QVersionNumber>

#include <compare>
#include <optional>

namespace rekindle {

// A dotted number that keeps its spelling, so that 470.129.06 and 1.10 print as they were written.
class Version {
public:
    Version() = default;
    static std::optional<Version> parse(const QString& text);

    bool isNull() const { return number_.isNull(); }
    const QString& text() const { return text_; }
    int part(int index) const { return number_.segmentAt(index); }
    // The first two parts: 11.2 for 11.2.2.
    Version series() const;
    bool startsWith(const Version& prefix) const;

    std::weak_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    QVersionNumber number_;
    QString text_;
};

// "3.7..3.10", "9..", "..8" or "11". The upper end takes in its own later parts: 3.10.4 is in "..3.10".
struct VersionRange {
    Version lowest;
    Version highest;

    static std::optional<VersionRange> parse(const QString& text);
    bool isBelow(const Version& version) const;
    bool isAbove(const Version& version) const;
    bool contains(const Version& version) const { return !isBelow(version) && !isAbove(version); }
    QString description() const;
};

// A card's compute capability, or the architecture that code was compiled for.
struct Capability {
    int generation = 0;
    int revision = 0;

    // Accepts 3.5, 3,5, sm_35 and compute_35.
    static std::optional<Capability> parse(const QString& text);
    static Capability fromCode(int code) { return {code / 10, code % 10}; }
    int code() const { return generation * 10 + revision; }
    QString text() const { return QString("%1.%2").arg(generation).arg(revision); }
    QString sm() const { return QString("sm_%1").arg(code()); }
    // Machine code runs on its own generation only, from its own revision on.
    bool runsOn(Capability card) const { return generation == card.generation && revision <= card.revision; }

    auto operator<=>(const Capability&) const = default;
};

QStringList capabilityTexts(const QList<Capability>& capabilities);

} // namespace rekindle
