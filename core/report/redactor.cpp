#include "core/report/redactor.h"

#include "core/platform/system.h"
#include "core/steps/process.h"

#include <QDir>

namespace rekindle {
namespace {

const QString secretWords = "(?:(?:token|secret|passw(?:or)?d|passphrase|credentials?|api[_-]?key|cookie|"
                            "signature)(?:[_-][a-z0-9_-]{0,40})?|"
                            "[_-](?:key|pass|pwd|auth|pat)(?:_id)?)";

} // namespace

Identity Identity::ofThisProcess() {
    return {QString::fromStdString(platform::userName()), QSysInfo::machineHostName(), QDir::homePath(),
            userEnvironment()};
}

Redactor::Redactor(const Identity& identity) {
    const QRegularExpression secretName(secretWords + '$', QRegularExpression::CaseInsensitiveOption);
    for (const auto& [name, value] : identity.environment.asKeyValueRange())
        if (secretName.match(name).hasMatch() && value.size() >= 6 && !value.startsWith('/'))
            add(QRegularExpression::escape(value), "<secret>");

    add(R"((?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*PRIVATE KEY-----|\z))", "<private key>");
    add(R"(://[^/\s"\\]+@)", "://<credentials>@");
    add(R"(/t/[A-Za-z0-9_-]{16,}/)", "/t/<secret>/");
    add(R"((?i)(authorization\\?"?: *\\?"?(?:[a-z]+ )?|\bbearer )[A-Za-z0-9._~+/=-]{8,})", "\\1<secret>");
    add(R"(\b(?:gh[pousr]_|github_pat_|glpat-|hf_|pypi-AgE|xox[abprs]-|sk-|npm_|AIza)[A-Za-z0-9_-]{20,})",
        "<secret>");
    add(R"(\b(?:A[KS]IA[A-Z0-9]{16}\b|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+))", "<secret>");
    // NAME=value, NAME: value and "NAME": "value". A compiler's "before token: x" is none of these.
    const QString name = "(?i:" + secretWords + ')';
    add('(' + name + R"((?:\\?["']: *|= ?| = )\\?["'])[^"'\\\n]+)", "\\1<secret>");
    add('(' + name +
            R"(=|(?i:password|passwd|secret|api[_-]?key|[_-]token)(?:: +| = )|[?&]sig=|--(?:password|token|api-key) +)(?![<=])[^\s"'\\&]+)",
        "\\1<secret>");
    add(R"(((?:curl|wget)\b[^\n]{0,300}? (?:-u|--user|--proxy-user) +)[^\s"\\]+)", "\\1<credentials>");
    add(R"((?<![\w.+-])(?!git@)[\w.+-]{1,64}@(?!GLIBC|CXXABI)[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}\b)",
        "<e-mail>");

    if (identity.homeFolder.size() > 1)
        add(R"((?:(?<![\w.])|(?<=-[A-Za-z])))" + QRegularExpression::escape(identity.homeFolder) +
                R"((?![\w.-]))",
            "~");
    // Logs from other computers have other people's folders and prompts.
    add(R"(((?:(?<![\w.])|(?<=-[A-Za-z]))/(?:home|Users|media|run/media)/|_bazel_)[^/\s"'\\:;,)]+)",
        "\\1<user>");
    add(R"((?i)([A-Z]:(?:\\+|/)Users(?:\\+|/))[^\\/\n"<>:]+)", "\\1<user>");
    add(R"((?<![\w.-])(?!git@)[a-z_][\w.-]{0,31}@[\w.-]+(?=:[~/]| [^\s\]]+\][$#]))", "<user>@<host>");
    for (const QString& host :
         {identity.host, identity.host.section('.', 0, 0), identity.environment.value("HOSTNAME")})
        addName(host, "<host>");
    for (const QString& user :
         {identity.user, identity.environment.value("USER"), identity.environment.value("LOGNAME")})
        addName(user, "<user>");
}

void Redactor::add(const QString& pattern, const QString& replacement) {
    rules_.emplace_back(QRegularExpression(pattern), replacement);
}

void Redactor::addName(const QString& name, const QString& replacement) {
    // These say nothing about a person, and taking them out would garble the log.
    static const QStringList everyday{"root",   "user",      "admin", "build", "test",   "ubuntu", "debian",
                                      "linux",  "localhost", "host",  "cuda",  "nvidia", "torch",  "pytorch",
                                      "python", "gpu",       "dev",   "max",   "home"};
    if (name.size() >= 3 && !everyday.contains(name, Qt::CaseInsensitive))
        add("(?i)(?<![A-Za-z0-9])" + QRegularExpression::escape(name) + "(?![A-Za-z0-9])", replacement);
}

QString Redactor::operator()(QString text) const {
    for (const auto& [pattern, replacement] : rules_)
        text.replace(pattern, replacement);
    return text;
}

} // namespace rekindle
