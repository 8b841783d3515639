#include "core/base/yaml.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace rekindle {
namespace {

constexpr int depthLimit = 64;
constexpr qint64 nodeLimit = 100'000;

[[noreturn]] void failAt(const QString& file, int line, const QString& problem) {
    throw BadInput(QString("%1:%2: %3").arg(file, QString::number(line), problem));
}

// Builds nodes from the parser's events, so that the limits hold before anything large exists.
class TreeBuilder : public YAML::EventHandler {
public:
    explicit TreeBuilder(QString file) : file_(std::move(file)) {}
    const Node& root() const { return root_; }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        open(Node::Type::Null, mark, anchor);
        close();
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        open(Node::Type::Scalar, mark, anchor);
        open_.back().data.scalar = QString::fromStdString(value);
        close();
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end())
            failAt(file_, mark.line + 1, Text::tr("an alias refers to the value that contains it."));
        count(found->second.nodes, found->second.depth, mark);
        attach(found->second);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(Node::Type::List, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(Node::Type::Map, mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    struct Finished {
        Node node;
        qint64 nodes = 0;
        int depth = 0;
    };
    struct Open {
        Node::Data data;
        YAML::anchor_t anchor = 0;
        qint64 nodesBefore = 0;
        int depth = 0;
        std::optional<QString> pendingKey;
        QSet<QString> keys;
        std::vector<Node> merged;
    };

    void count(qint64 nodes, int depth, const YAML::Mark& mark) {
        if ((nodes_ += nodes) > nodeLimit)
            failAt(file_, mark.line + 1, Text::tr("the file holds more than the limit of 100,000 values."));
        if (int(open_.size()) + depth > depthLimit)
            failAt(file_, mark.line + 1, Text::tr("values are nested deeper than the limit of 64."));
    }

    void open(Node::Type type, const YAML::Mark& mark, YAML::anchor_t anchor) {
        const int depth = type == Node::Type::List || type == Node::Type::Map ? 1 : 0;
        count(1, depth, mark);
        Open& opened = open_.emplace_back();
        opened.data = {type, {}, {}, file_, mark.line + 1};
        opened.anchor = anchor;
        opened.nodesBefore = nodes_ - 1;
        opened.depth = depth;
    }

    void close() {
        Open top = std::move(open_.back());
        open_.pop_back();
        for (const Node& source : top.merged)
            for (const Node& entry : source.entries())
                if (!top.keys.contains(entry.key().toLower())) {
                    top.keys.insert(entry.key().toLower());
                    top.data.children.push_back(entry);
                }
        const Finished finished{Node(std::make_shared<Node::Data>(std::move(top.data))),
                                nodes_ - top.nodesBefore, top.depth};
        if (top.anchor != 0)
            anchors_[top.anchor] = finished;
        attach(finished);
    }

    void attach(const Finished& child) {
        if (open_.empty()) {
            root_ = child.node;
            return;
        }
        Open& parent = open_.back();
        parent.depth = std::max(parent.depth, child.depth + 1);
        if (parent.data.type == Node::Type::List) {
            parent.data.children.push_back(child.node);
        } else if (!parent.pendingKey) {
            const QString key = child.node.text().trimmed();
            if (parent.keys.contains(key.toLower()))
                child.node.withKey(key).fail(Text::tr("this key is given twice."));
            parent.keys.insert(key.toLower());
            parent.pendingKey = key;
        } else {
            if (*parent.pendingKey == "<<")
                parent.merged = child.node.items();
            else
                parent.data.children.push_back(child.node.withKey(*parent.pendingKey));
            parent.pendingKey.reset();
        }
    }

    QString file_;
    Node root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Finished> anchors_;
    qint64 nodes_ = 0;
};

// JSON may be indented with tabs and may spell a character as two \u escapes; yaml-cpp takes neither.
QString jsonAsYaml(const QString& text) {
    static const QRegularExpression pair(R"(\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2}))",
                                         QRegularExpression::CaseInsensitiveOption);
    QString result;
    qsizetype copied = 0;
    for (const auto& match : pair.globalMatch(text)) {
        if (match.capturedLength(1) == 0)
            continue;
        result += text.mid(copied, match.capturedStart() - copied);
        result += QChar(match.captured(1).toUShort(nullptr, 16));
        result += QChar(match.captured(2).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return result.append(text.mid(copied)).replace('\t', ' ');
}

QString explained(const YAML::Exception& error, const QString& text) {
    static const QRegularExpression tabIndent("^ *\t");
    if (tabIndent.match(text.section('\n', error.mark.line, error.mark.line)).hasMatch())
        return Text::tr("this line is indented with a tab; YAML needs spaces.");
    if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR || error.msg == YAML::ErrorMsg::EOF_IN_SCALAR)
        return Text::tr("a quote was opened and is still not closed here.");
    return Text::tr("this is not valid YAML or JSON (%1).").arg(QString::fromStdString(error.msg));
}

} // namespace

Node parseYaml(const QByteArray& bytes, const QString& fileName) {
    QString text = decodeText(bytes);
    if (text.contains(QChar(0)))
        throw BadInput(Text::tr("%1 is not a text file.").arg(fileName));
    if (QStringView(text).trimmed().startsWith('{'))
        text = jsonAsYaml(text);
    // yaml-cpp lets a quote run to the end of the input, but not over an end-of-document mark.
    std::istringstream input((text + "\n...\n").toStdString());
    try {
        YAML::Parser parser(input);
        TreeBuilder first(fileName);
        parser.HandleNextDocument(first);
        TreeBuilder second(fileName);
        if (parser.HandleNextDocument(second) && second.root())
            second.root().fail(Text::tr("a second document starts here; a file holds one."));
        if (!first.root())
            throw BadInput(Text::tr("%1 is empty.").arg(fileName));
        return first.root();
    } catch (const YAML::Exception& error) {
        failAt(fileName, std::min(error.mark.line, int(text.count('\n'))) + 1, explained(error, text));
    }
}

Node readYaml(const QString& path) {
    return parseYaml(readFile(path, documentSizeLimit), path);
}

} // namespace rekindle
