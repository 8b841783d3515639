#pragma once

#include "core/base/node.h"
#include "core/diagnose/keywords.h"

#include <QRegularExpression>

namespace rekindle {

// A remedy that Rekindle can apply by itself.
struct Fix {
    // One of those in docs/failures.md, or empty.
    QString action;
    QString package;
};

struct FailureRule {
    QString kind;
    QString cause;
    QString remedy;
    Fix fix;
    // It gives way to a more exact rule that matches a few lines later.
    bool general = false;
};

// One way in which a line can matter. docs/failures.md describes the roles.
struct Sign {
    enum class Role { Restart, Success, Command, CommandFollows, Marker, Cause, Hint, Error, Echo };
    Role role = Role::Cause;
    int rule = -1;
    QRegularExpression pattern;
    // The name that a marker sets, or that must have been set before this sign counts.
    QString marker;
    QString package;
};

class FailureRules {
public:
    explicit FailureRules(const Node& document);
    static const FailureRules& builtIn();

    const QList<FailureRule>& rules() const { return rules_; }

    // Calls `visit(sign, text)` for each sign in the line, in the order of the rules, until it returns true.
    // The text has no time stamp in front.
    void match(QByteArrayView line, const std::function<bool(const Sign&, const QString&)>& visit) const;
    QString withoutTimeStamp(QString text) const;
    bool isErrorLine(QByteArrayView line) const;

private:
    void addSigns(const Node& list, Sign::Role role, int rule, QByteArrayList& words);

    QList<FailureRule> rules_;
    QList<Sign> signs_;
    Keywords keywords_;
    QRegularExpression timeStamp_;
    QRegularExpression harmless_;
};

} // namespace rekindle
