#include "core/diagnose/diagnose.h"

#include "core/base/text.h"
#include "core/diagnose/log_lines.h"

#include <QJsonArray>
#include <QSet>

namespace rekindle {
namespace {

using Role = Sign::Role;

constexpr std::size_t contextLines = 6;
constexpr qsizetype contextWidth = 1000;
// A tool's general complaint and its exact one stand this close together, at most.
constexpr qint64 sameFailureLines = 40;
constexpr qint64 sameBuildStepLines = 300;

class Diagnoser {
public:
    explicit Diagnoser(const FailureRules& rules) : rules_(rules) {}

    void read(QByteArrayView piece, bool endsLine) {
        ++pieces_;
        if (std::exchange(commandFollows_, false))
            state_.command = rules_.withoutTimeStamp(shown(piece)).trimmed();
        rules_.match(piece, visit_);
        const QByteArrayView start = piece.first(std::min(piece.size(), contextWidth));
        if (pieces_ <= contextWantedUntil_)
            for (Candidate* candidate :
                 {&state_.exact, &state_.general, &state_.hint, &state_.error, &state_.echo})
                if (candidate->piece > 0 && pieces_ <= candidate->piece + qint64(contextLines))
                    candidate->finding.context << shown(start);
        recent_[pieces_ % contextLines].assign(start.data(), start.size());
        lineNumber_ += endsLine ? 1 : 0;
    }

    Finding result() const {
        const State& found = state_;
        const Candidate& named = found.exact && found.general.isNotLongBefore(found.exact, sameFailureLines)
                                     ? found.exact
                                     : found.general;
        if (named && found.error.isNotLongBefore(named, sameBuildStepLines))
            return named.finding;
        if (!found.error && !found.echo)
            return {};
        if (found.hint && !named)
            return found.hint.finding;
        Finding unknown = found.error ? found.error.finding : found.echo.finding;
        // Ninja names the failed step on one line and its command on the next.
        if (!found.error)
            unknown.command = found.command;
        return unknown;
    }

private:
    struct Candidate {
        qint64 piece = 0;
        Finding finding;

        explicit operator bool() const { return piece > 0; }
        bool isNotLongBefore(const Candidate& other, qint64 lines) const {
            return piece == 0 || other.piece - piece <= lines;
        }
    };
    // The first line of each sort.
    struct State {
        Candidate exact, general, hint, error, echo;
        QSet<QString> markers;
        QString command;
    };

    static QString shown(QByteArrayView piece) { return QString::fromUtf8(withoutEscapes(piece)); }

    // Returns true when the line needs no further look.
    bool see(const Sign& sign, const QString& text) {
        if (sign.role != Role::Marker && !sign.marker.isEmpty() && !state_.markers.contains(sign.marker))
            return false;
        switch (sign.role) {
        case Role::Restart:
            state_ = {};
            return true;
        case Role::Success:
            state_.general = state_.error = state_.echo = {};
            return true;
        case Role::Command:
            state_.command = text.section(' ', 1);
            return true;
        case Role::CommandFollows:
            commandFollows_ = true;
            return false;
        case Role::Marker:
            state_.markers << sign.marker;
            return false;
        case Role::Cause:
            return keep(rules_.rules()[sign.rule].general ? state_.general : state_.exact, sign, text);
        case Role::Hint:
            return keep(state_.hint, sign, text);
        case Role::Error:
            return keep(state_.error, sign, text);
        case Role::Echo:
            return keep(state_.echo, sign, text);
        }
        return false;
    }

    bool keep(Candidate& candidate, const Sign& sign, const QString& text) {
        if (candidate)
            return true;
        Finding finding{"unknown",
                        text.trimmed(),
                        lineNumber_,
                        Text::tr("Rekindle has no rule for this error."),
                        Text::tr("Search the web for the error's line, or attach the bug report to an issue."),
                        state_.command};
        if (sign.rule >= 0) {
            const FailureRule& rule = rules_.rules()[sign.rule];
            finding.kind = rule.kind;
            finding.cause = translated(rule.cause);
            finding.remedy = translated(rule.remedy);
            finding.fix = sign.package.isEmpty() ? rule.fix : Fix{"package", sign.package};
        }
        for (qint64 earlier = std::max<qint64>(1, pieces_ - qint64(contextLines)); earlier < pieces_; ++earlier)
            finding.context << shown(recent_[earlier % contextLines]);
        candidate = {pieces_, finding};
        contextWantedUntil_ = pieces_ + qint64(contextLines);
        return true;
    }

    const FailureRules& rules_;
    std::function<bool(const Sign&, const QString&)> visit_ = [this](const Sign& sign, const QString& text) {
        return see(sign, text);
    };
    State state_;
    std::array<std::string, contextLines> recent_;
    qint64 pieces_ = 0;
    qint64 lineNumber_ = 1;
    qint64 contextWantedUntil_ = 0;
    bool commandFollows_ = false;
};

} // namespace

Finding diagnose(const QString& path, const FailureRules& rules) {
    Diagnoser diagnoser(rules);
    readLog(path, [&](QByteArrayView piece, bool endsLine) { diagnoser.read(piece, endsLine); });
    return diagnoser.result();
}

Finding findingFrom(const QJsonObject& object) {
    return {object["kind"].toString("none"),
            object["line"].toString(),
            object["line_number"].toInteger(),
            object["cause"].toString(),
            object["remedy"].toString(),
            object["command"].toString(),
            object["context"].toVariant().toStringList()};
}

QJsonObject toJson(const Finding& finding) {
    const auto ifAny = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"kind", finding.kind},
            {"line", ifAny(finding.line)},
            {"line_number", finding.lineNumber > 0 ? QJsonValue(finding.lineNumber) : QJsonValue()},
            {"cause", ifAny(finding.cause)},
            {"remedy", ifAny(finding.remedy)},
            {"command", ifAny(finding.command)},
            {"context", QJsonArray::fromStringList(finding.context)}};
}

} // namespace rekindle
