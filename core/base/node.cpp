#include "core/base/node.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace rekindle {

Node::Node() : data_(std::make_shared<Data>()) {}

Node::Node(std::shared_ptr<const Data> data, QString key) : data_(std::move(data)), key_(std::move(key)) {}

Node Node::operator[](const char* key) const {
    for (const Node& entry : entries())
        if (entry.key_.compare(QLatin1String(key), Qt::CaseInsensitive) == 0)
            return entry;
    return Node(std::make_shared<Data>(Data{Type::Null, {}, {}, data_->file, data_->line}), key);
}

std::vector<Node> Node::entries() const {
    if (!isMap() && !isNull())
        fail(Text::tr("expected keys with values."));
    return data_->children;
}

std::vector<Node> Node::items() const {
    if (isScalar() || isMap())
        return {*this};
    std::vector<Node> items;
    items.reserve(data_->children.size());
    for (const Node& child : data_->children)
        items.push_back(child.withKey(key_));
    return items;
}

QString Node::text() const {
    if (!isScalar())
        fail(isNull() ? Text::tr("a value is needed.") : Text::tr("expected a single value."));
    return data_->scalar;
}

QStringList Node::texts() const {
    QStringList texts;
    for (const Node& item : items())
        texts << item.text();
    return texts;
}

TextMap Node::textMap() const {
    TextMap map;
    for (const Node& entry : entries())
        map[entry.key_] = entry.text({});
    return map;
}

QString Node::oneOf(const QStringList& words) const {
    QString word = text().trimmed().toLower();
    if (!words.contains(word))
        fail(Text::tr("“%1” is not one of: %2.").arg(text(), words.join(", ")) + didYouMean(word, words));
    return word;
}

qint64 Node::integer(qint64 lowest, qint64 highest) const {
    bool ok = false;
    const double value = text().trimmed().toDouble(&ok);
    if (!ok || value != std::floor(value) || value < double(lowest) || value > double(highest))
        fail(Text::tr("“%1” is not a whole number from %2 to %3.")
                 .arg(text(), QString::number(lowest), QString::number(highest)));
    return static_cast<qint64>(value);
}

double Node::number(double fallback) const {
    if (isNull())
        return fallback;
    bool ok = false;
    const double value = text().trimmed().replace(',', '.').toDouble(&ok);
    if (!ok || !std::isfinite(value) || std::abs(value) > 1e12)
        fail(Text::tr("“%1” is not a number.").arg(text()));
    return value;
}

bool Node::flag() const {
    return !isNull() && QStringList{"true", "yes", "on", "1"}.contains(
                            oneOf({"true", "false", "yes", "no", "on", "off", "1", "0"}));
}

Version Node::version() const {
    if (const auto version = Version::parse(text()))
        return *version;
    fail(Text::tr("“%1” is not a version such as 11.2.").arg(text()));
}

VersionRange Node::range() const {
    if (isNull())
        return {};
    if (const auto range = VersionRange::parse(text()))
        return *range;
    fail(Text::tr("“%1” is not a range of versions such as 10.2..11.8.").arg(text()));
}

Capability Node::capability() const {
    // Programs that write JSON turn the number 3.0 into 3.
    const QString spelling = text().trimmed();
    const bool whole = spelling.size() == 1 || (spelling.size() == 2 && spelling[0] == '1');
    if (const auto capability = Capability::parse(whole ? spelling + ".0" : spelling))
        return *capability;
    fail(Text::tr("“%1” is not a compute capability such as 3.5 or sm_35.").arg(text()));
}

void Node::allowKeys(const QStringList& known) const {
    for (const Node& entry : entries())
        if (!known.contains(entry.key_, Qt::CaseInsensitive))
            entry.fail(Text::tr("unknown key.") + didYouMean(entry.key_, known));
}

void Node::requireFormat(int newest) const {
    const Node format = (*this)["format"];
    if (format && format.integer(1, 1'000'000) > newest)
        format.fail(
            Text::tr("this file was written for a newer Rekindle; this one reads format %1.").arg(newest));
}

void Node::fail(const QString& problem) const {
    const QString place = QString("%1:%2").arg(data_->file, QString::number(data_->line));
    throw BadInput(key_.isEmpty() ? place + ": " + problem : place + ": " + key_ + ": " + problem);
}

} // namespace rekindle
