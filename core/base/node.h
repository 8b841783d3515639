#pragma once

#include "core/base/version.h"

#include <QMap>
#include <QStringList>

#include <memory>
#include <vector>

namespace rekindle {

using TextMap = QMap<QString, QString>;

// A value of a YAML or JSON document. Scalars stay text, and every error names the file, line and key.
class Node {
public:
    enum class Type { Null, Scalar, List, Map };
    struct Data {
        Type type = Type::Null;
        QString scalar;
        std::vector<Node> children;
        QString file;
        int line = 0;
    };

    Node();
    explicit Node(std::shared_ptr<const Data> data, QString key = {});
    Node withKey(const QString& key) const { return Node(data_, key); }

    bool isNull() const { return data_->type == Type::Null; }
    bool isScalar() const { return data_->type == Type::Scalar; }
    bool isMap() const { return data_->type == Type::Map; }
    explicit operator bool() const { return !isNull(); }
    const QString& key() const { return key_; }
    const QString& file() const { return data_->file; }

    // A null node when the key is absent. Letter case does not matter.
    Node operator[](const char* key) const;
    // The values of a map, each with its key().
    std::vector<Node> entries() const;
    // A lone value counts as a list of one, and null as an empty list.
    std::vector<Node> items() const;

    QString text() const;
    QString text(const QString& fallback) const { return isNull() ? fallback : text(); }
    QStringList texts() const;
    TextMap textMap() const;
    // One of `words`, in any letter case.
    QString oneOf(const QStringList& words) const;
    qint64 integer(qint64 lowest, qint64 highest) const;
    double number(double fallback) const;
    bool flag() const;
    Version version() const;
    Version versionIfAny() const { return isNull() ? Version() : version(); }
    // Null means any version.
    VersionRange range() const;
    Capability capability() const;

    void allowKeys(const QStringList& known) const;
    // Refuses a document whose "format" is newer than this program.
    void requireFormat(int newest) const;
    [[noreturn]] void fail(const QString& problem) const;

private:
    std::shared_ptr<const Data> data_;
    QString key_;
};

} // namespace rekindle
