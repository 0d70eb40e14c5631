#include "core/io/graph/attributes.hpp"
#include "core/io/graph/dot_scanner.hpp"
#include "core/io/graph/graph_formats.hpp"

// Boost.Graph's reader would not do here: it names no line, and refuses a bare name such as Iași.
namespace searchlab {
namespace {

/// A label's escapes: \N is the node's name, and \n, \l and \r end a line.
QString plainLabel(const QString& label, const QString& nodeName = {}) {
    QString text;
    for (qsizetype at = 0; at < label.size() && text.size() <= 2 * longestName; ++at) {
        if (label[at] != '\\' || at + 1 == label.size()) {
            text += label[at];
        } else if (label[++at] == 'N') {
            text += nodeName;
        } else {
            text += QStringView(u"nlr").contains(label[at]) ? QChar(' ') : label[at];
        }
    }
    return text;
}

class DotReader {
public:
    DotReader(QStringView text, GraphDraft& draft) : scanner_(text), draft_(draft) {}

    void read() {
        scanner_.skip(u"strict");
        isDirected_ = scanner_.take().is(u"digraph");
        if (scanner_.next().isName()) {
            name();
        }
        block({}, 0);
        if (scanner_.next().kind != DotScanner::Kind::End && !scanner_.next().is(u";")) {
            draft_.warnings().add(
                atLine(scanner_.next().line, "The graph has ended, so the rest is skipped."));
        }
    }

private:
    using Nodes = std::vector<int>;

    struct Defaults {
        Attributes node;
        Attributes edge;
    };

    InputError expected(const QString& what) const {
        const DotScanner::Token& token = scanner_.next();
        return errorAtLine(token.line, token.kind == DotScanner::Kind::End
                                           ? "The file ends where " + what + " is due."
                                           : inQuotes(token.text) + " stands where " + what + " is due.");
    }

    QString name() {
        QString text;
        do {
            if (!scanner_.next().isName()) {
                throw expected("a name");
            }
            text += scanner_.take().text;
        } while (scanner_.skip(u"+"));
        return text;
    }

    /// Returns the nodes in it, since a block may be one end of an edge.
    Nodes block(Defaults defaults, int depth) {
        if (depth > deepestNesting) {
            throw nestedTooDeep(scanner_.next().line);
        }
        if (!scanner_.skip(u"{")) {
            throw expected("{");
        }
        Nodes members;
        while (!scanner_.skip(u"}")) {
            if (scanner_.next().kind == DotScanner::Kind::End) {
                throw expected("}");
            }
            if (scanner_.skip(u"node")) {
                defaults.node = attributes(defaults.node);
            } else if (scanner_.skip(u"edge")) {
                defaults.edge = attributes(defaults.edge);
            } else if (scanner_.skip(u"graph")) {
                attributes({});
            } else if (!scanner_.skip(u";")) {
                statement(defaults, depth, members);
            }
        }
        std::ranges::sort(members);
        members.erase(std::ranges::unique(members).begin(), members.end());
        return members;
    }

    Attributes attributes(Attributes values) {
        while (scanner_.skip(u"[")) {
            while (!scanner_.skip(u"]")) {
                const QString key = name();
                const QString value = scanner_.skip(u"=") ? name() : "true";
                // To Graphviz, `len` is a wish about the drawing.
                if (key != "len" || values[Field::Cost].isEmpty()) {
                    values[fieldNamed(key)] = value;
                }
                if (!scanner_.skip(u",")) {
                    scanner_.skip(u";");
                }
            }
        }
        return values;
    }

    void describe(int node, Attributes values, qint64 line) {
        values[Field::Label] = plainLabel(values[Field::Label], draft_.place(node).name);
        values[Field::Name].replace("\\\\", "\\");
        describeNode(node, values, line, draft_);
    }

    /// A block, or nodes with commas between them. Empty for a setting such as rankdir=LR.
    Nodes end(const Defaults& defaults, int depth) {
        if (scanner_.skip(u"subgraph") && scanner_.next().isName()) {
            name();
        }
        if (scanner_.next().is(u"{")) {
            return block(defaults, depth + 1);
        }
        Nodes nodes;
        do {
            const qint64 line = scanner_.next().line;
            const QString key = name().replace("\\\\", "\\");
            if (scanner_.skip(u"=")) {
                name();
                return {};
            }
            while (scanner_.skip(u":")) {
                name();
            }
            const int count = draft_.size();
            nodes.push_back(draft_.node(key, line));
            if (draft_.size() > count) {
                describe(nodes.back(), defaults.node, line);
            }
        } while (scanner_.skip(u","));
        return nodes;
    }

    void statement(const Defaults& defaults, int depth, Nodes& members) {
        const qint64 line = scanner_.next().line;
        std::vector<Nodes> chain{end(defaults, depth)};
        while (scanner_.next().is(u"--") || scanner_.next().is(u"->")) {
            if (!scanner_.skip(isDirected_ ? u"->" : u"--")) {
                throw errorAtLine(scanner_.next().line,
                                  isDirected_
                                      ? "A digraph's edges are written ->, not --."
                                      : "A graph's edges are written --. For ->, begin with digraph.");
            }
            chain.push_back(end(defaults, depth));
            if (chain.size() > mostEdges + 1) {
                throw tooManyEdges(line);
            }
        }
        if (chain.size() > 1) {
            addEdges(chain, attributes(defaults.edge), line);
        } else if (scanner_.next().is(u"[")) {
            const Attributes values = attributes({});
            for (const int node : chain[0]) {
                describe(node, values, line);
            }
        }
        for (std::size_t link = 0; link < chain.size() && depth > 0; ++link) {
            members.insert(members.end(), chain[link].begin(), chain[link].end());
        }
    }

    void addEdges(const std::vector<Nodes>& chain, Attributes values, qint64 line) {
        values[Field::Label] = plainLabel(values[Field::Label]);
        const std::optional<double> cost = costAmong(values, line, draft_.warnings());
        const bool isBackward = values[Field::Direction] == "back";
        const bool oneWay = isBackward || meansOneWay(values[Field::Direction]).value_or(isDirected_);
        for (std::size_t link = 1; link < chain.size(); ++link) {
            for (const int tail : chain[link - 1]) {
                for (const int head : chain[link]) {
                    draft_.addEdge(isBackward ? head : tail, isBackward ? tail : head, cost, oneWay, line);
                }
            }
        }
    }

    DotScanner scanner_;
    GraphDraft& draft_;
    bool isDirected_ = false;
};

} // namespace

bool looksLikeDot(QStringView text) {
    try {
        DotScanner scanner(text);
        scanner.skip(u"strict");
        if (!scanner.skip(u"graph") && !scanner.skip(u"digraph")) {
            return false;
        }
        return scanner.take().is(u"{") || scanner.next().is(u"{");
    } catch (const InputError&) {
        return text.trimmed().startsWith(u"digraph") || text.trimmed().startsWith(u"graph {");
    }
}

void readDot(QStringView text, GraphDraft& draft) {
    DotReader(text, draft).read();
}

} // namespace searchlab
