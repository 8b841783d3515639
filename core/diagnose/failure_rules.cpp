#include "core/diagnose/failure_rules.h"

#include "core/base/yaml.h"
#include "core/diagnose/log_lines.h"

#include <cstring>

namespace rekindle {
namespace {

using Role = Sign::Role;

QRegularExpression patternFrom(const Node& node) {
    QRegularExpression pattern(node.texts().join('|'));
    if (!pattern.isValid())
        node.fail(pattern.errorString());
    return pattern;
}

} // namespace

FailureRules::FailureRules(const Node& document)
    : timeStamp_(patternFrom(document["time_stamp"])), harmless_(patternFrom(document["harmless"])) {
    document.allowKeys({"format", "time_stamp", "harmless", "restarts", "successes", "commands",
                        "command_follows", "markers", "rules", "errors", "echoes"});
    QByteArrayList words;
    addSigns(document["restarts"], Role::Restart, -1, words);
    addSigns(document["successes"], Role::Success, -1, words);
    addSigns(document["commands"], Role::Command, -1, words);
    addSigns(document["command_follows"], Role::CommandFollows, -1, words);
    addSigns(document["markers"], Role::Marker, -1, words);
    for (const Node& node : document["rules"].items()) {
        node.allowKeys({"kind", "cause", "remedy", "fix", "package", "general", "signs", "hints"});
        const QString action = node["fix"]
                                   ? node["fix"].oneOf({"resume", "fewer-jobs", "older-compiler", "package",
                                                        "fresh-download", "reinstall-toolchain", "next-row"})
                                   : QString();
        addSigns(node["hints"], Role::Hint, int(rules_.size()), words);
        addSigns(node["signs"], Role::Cause, int(rules_.size()), words);
        rules_ << FailureRule{node["kind"].text(),
                              node["cause"].text(),
                              node["remedy"].text(),
                              {action, node["package"].text({})},
                              node["general"].flag()};
    }
    addSigns(document["echoes"], Role::Echo, -1, words);
    addSigns(document["errors"], Role::Error, -1, words);
    keywords_ = Keywords(words);
}

void FailureRules::addSigns(const Node& list, Role role, int rule, QByteArrayList& words) {
    for (const Node& node : list.items()) {
        Sign sign{role, rule};
        if (node.isMap()) {
            node.allowKeys({"has", "match", "sets", "after", "package"});
            sign.pattern = patternFrom(node["match"]);
            sign.marker = node[role == Role::Marker ? "sets" : "after"].text({});
            sign.package = node["package"].text({});
        }
        for (const QString& word : (node.isMap() ? node["has"] : node).texts()) {
            words << word.toUtf8();
            signs_ << sign;
        }
    }
}

const FailureRules& FailureRules::builtIn() {
    static const FailureRules rules(readYaml(":/resources/failures/rules.yaml"));
    return rules;
}

void FailureRules::match(QByteArrayView line,
                         const std::function<bool(const Sign&, const QString&)>& visit) const {
    thread_local std::vector<int> found;
    QByteArray plain;
    if (!line.isEmpty() && std::memchr(line.data(), '\x1b', line.size()) != nullptr)
        line = plain = withoutEscapes(line);
    keywords_.find(line, found);
    if (found.empty())
        return;
    const QString text = withoutTimeStamp(QString::fromUtf8(line));
    std::optional<bool> isHarmless;
    for (const int index : found) {
        const Sign& sign = signs_[index];
        if (!sign.pattern.pattern().isEmpty() && !sign.pattern.match(text).hasMatch())
            continue;
        if (sign.role == Role::Cause || sign.role == Role::Error || sign.role == Role::Echo) {
            if (!isHarmless)
                isHarmless = harmless_.match(text).hasMatch();
            if (*isHarmless)
                continue;
        }
        if (visit(sign, text))
            return;
    }
}

QString FailureRules::withoutTimeStamp(QString text) const {
    return text.remove(0, timeStamp_.match(text).capturedLength());
}

bool FailureRules::isErrorLine(QByteArrayView line) const {
    bool isError = false;
    match(line, [&](const Sign& sign, const QString&) {
        return isError = sign.role == Role::Error || sign.role == Role::Echo ||
                         (sign.role == Role::Cause && sign.marker.isEmpty());
    });
    return isError;
}

} // namespace rekindle
