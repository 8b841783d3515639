#pragma once

#include "core/base/node.h"

#include <QRegularExpression>

namespace rekindle {

// Who and where the user is.
struct Identity {
    QString user;
    QString host;
    QString homeFolder;
    TextMap environment;

    static Identity ofThisProcess();
};

// Takes names, addresses and secrets out of a text, and leaves versions, hashes and errors readable.
// JSON stays valid JSON.
class Redactor {
public:
    // Changes nothing.
    Redactor() = default;
    explicit Redactor(const Identity& identity);

    QString operator()(QString text) const;

private:
    void add(const QString& pattern, const QString& replacement);
    void addName(const QString& name, const QString& replacement);

    QList<std::pair<QRegularExpression, QString>> rules_;
};

} // namespace rekindle
