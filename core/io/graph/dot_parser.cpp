#include "core/io/graph/dot_parser.hpp"

#include "core/io/graph/dot_scanner.hpp"
#include "core/io/graph/html_text.hpp"

#include <map>

// The grammar is that of graphviz.org/doc/info/lang.html. Graphviz's own library is under a licence that the
// GPL cannot link to, and Boost.Graph's reader names no line and refuses a bare name such as Iași.
namespace searchlab {
namespace {

class DotParser {
public:
    explicit DotParser(QStringView text) : scanner_(text) {}

    DotGraph parse(Warnings& warnings) {
        isStrict_ = scanner_.skip(u"strict");
        dot_.isDirected = scanner_.take().is(u"digraph");
        if (scanner_.next().isName()) {
            dot_.name = name();
        }
        Subgraph root;
        body(root, {}, 0);
        scanner_.skip(u";");
        if (scanner_.next().kind != DotScanner::Kind::End) {
            warnings.add(atLine(line(), tr("The graph has ended, so the rest is skipped.")));
        }
        return std::move(dot_);
    }

private:
    using Nodes = std::vector<int>;
    using Ends = std::pair<int, int>;
    using Key = std::optional<QString>;

    /// They go to a node or an edge when it is made, and never later.
    struct Defaults {
        Attributes node;
        Attributes edge;
    };

    /// One with a name keeps all of this when its parent opens it again.
    struct Subgraph {
        Defaults own;
        Nodes members;
        std::map<QString, std::shared_ptr<Subgraph>> named;
    };

    /// A subgraph while its statements are read.
    struct Scope {
        Subgraph& subgraph;
        Defaults defaults;
        int depth;
    };

    /// Nodes with commas between them, or a subgraph.
    struct Operand {
        Nodes listed;
        std::shared_ptr<Subgraph> subgraph;

        const Nodes& nodes() {
            if (!subgraph) {
                return listed;
            }
            Nodes& members = subgraph->members;
            std::ranges::sort(members);
            members.erase(std::ranges::unique(members).begin(), members.end());
            return members;
        }
    };

    qint64 line() const { return scanner_.next().line; }

    InputError expected(const QString& what) const {
        const DotScanner::Token& token = scanner_.next();
        return errorAtLine(token.line,
                           token.kind == DotScanner::Kind::End
                               ? tr("The file ends where %1 is due.").arg(what)
                               : tr("%1 stands where %2 is due.").arg(inQuotes(token.text), what));
    }

    QString name() {
        QString text;
        do {
            if (!scanner_.next().isName()) {
                throw expected(tr("a name"));
            }
            text += scanner_.take().text;
        } while (scanner_.skip(u"+"));
        return text;
    }

    Attribute valueOf(const QString& key) {
        const bool isHtml = scanner_.next().kind == DotScanner::Kind::Html;
        // Each name is kept, and its meaning is looked up, only once.
        auto field = fieldsByKey_.find(key);
        field = field != fieldsByKey_.end() ? field : fieldsByKey_.insert(key, fieldNamed(key));
        return {field.key(), name(), isHtml, field.value()};
    }

    Attributes attributeLists() {
        Attributes all;
        while (scanner_.skip(u"[")) {
            while (!scanner_.skip(u"]")) {
                const QString key = name();
                const Attribute attribute = scanner_.skip(u"=") ? valueOf(key) : Attribute{key, "true"};
                all.set(attribute, line());
                if (!scanner_.skip(u",")) {
                    scanner_.skip(u";");
                }
            }
        }
        return all;
    }

    void body(Subgraph& subgraph, const Defaults& inherited, int depth) {
        if (depth > deepestNesting) {
            throw nestedTooDeep(line());
        }
        if (!scanner_.skip(u"{")) {
            throw expected("{");
        }
        Scope scope{subgraph, inherited, depth};
        scope.defaults.node.setAll(subgraph.own.node, line());
        scope.defaults.edge.setAll(subgraph.own.edge, line());
        while (!scanner_.skip(u"}")) {
            if (scanner_.next().kind == DotScanner::Kind::End) {
                throw expected("}");
            }
            if (scanner_.skip(u"node")) {
                setDefaults(scope, &Defaults::node);
            } else if (scanner_.skip(u"edge")) {
                setDefaults(scope, &Defaults::edge);
            } else if (scanner_.skip(u"graph")) {
                for (const Attribute& attribute : attributeLists()) {
                    setOnGraph(scope, attribute);
                }
            } else if (!scanner_.skip(u";")) {
                statement(scope);
            }
        }
    }

    void setDefaults(Scope& scope, Attributes Defaults::* kind) {
        const Attributes given = attributeLists();
        (scope.subgraph.own.*kind).setAll(given, line());
        (scope.defaults.*kind).setAll(given, line());
    }

    void setOnGraph(const Scope& scope, const Attribute& attribute) {
        if (scope.depth == 0) {
            dot_.graph.attributes.set(attribute, line());
        }
    }

    void statement(Scope& scope) {
        const qint64 first = line();
        std::vector<Operand> chain{operand(scope)};
        while (scanner_.next().is(u"--") || scanner_.next().is(u"->")) {
            if (!scanner_.skip(dot_.isDirected ? u"->" : u"--")) {
                throw errorAtLine(line(),
                                  dot_.isDirected
                                      ? tr("A digraph's edges are written ->, not --.")
                                      : tr("A graph's edges are written --. For ->, begin with digraph."));
            }
            chain.push_back(operand(scope));
            if (chain.size() > mostEdges + 1) {
                throw tooManyEdges(first);
            }
        }
        const Attributes given = attributeLists();
        if (chain.size() == 1) {
            for (const int node : chain[0].listed) {
                dot_.graph.nodes[node].attributes.setAll(given, first);
                dot_.graph.nodes[node].line = first;
            }
        }
        for (std::size_t link = 1; link < chain.size(); ++link) {
            const Nodes& heads = chain[link].nodes();
            for (const int tail : chain[link - 1].nodes()) {
                for (const int head : heads) {
                    edge(tail, head, given, scope, first);
                }
            }
        }
    }

    /// Empty for a setting such as rankdir=LR.
    Operand operand(Scope& scope) {
        if (scanner_.skip(u"subgraph") || scanner_.next().is(u"{")) {
            return {{}, subgraph(scope)};
        }
        Operand list;
        do {
            const qint64 first = line();
            const QString id =
                scanner_.next().kind == DotScanner::Kind::Html ? htmlText(name()).simplified() : name();
            if (scanner_.skip(u"=")) {
                setOnGraph(scope, valueOf(id));
                return {};
            }
            while (scanner_.skip(u":")) {
                name();
            }
            list.listed.push_back(node(id, scope, first));
        } while (scanner_.skip(u","));
        return list;
    }

    std::shared_ptr<Subgraph> subgraph(Scope& parent) {
        auto inner = std::make_shared<Subgraph>();
        if (scanner_.next().isName()) {
            inner = parent.subgraph.named.try_emplace(name(), inner).first->second;
        }
        const auto known = std::ssize(inner->members);
        body(*inner, parent.defaults, parent.depth + 1);
        if (parent.depth > 0) {
            Nodes& members = parent.subgraph.members;
            members.insert(members.end(), inner->members.begin() + known, inner->members.end());
        }
        return inner;
    }

    int node(const QString& id, Scope& scope, qint64 first) {
        std::vector<AttributedGraph::Node>& nodes = dot_.graph.nodes;
        const int index = nodesById_.value(id, static_cast<int>(nodes.size()));
        if (index == mostNodes) {
            throw tooManyNodes(first);
        }
        if (index == std::ssize(nodes)) {
            nodesById_.insert(id, index);
            nodes.push_back({id, scope.defaults.node, first});
        }
        if (scope.depth > 0) {
            scope.subgraph.members.push_back(index);
        }
        return index;
    }

    /// A strict graph has one edge between two nodes, and any other has one for each key. An edge that is
    /// written again takes the new attributes.
    void edge(int tail, int head, const Attributes& given, const Scope& scope, qint64 first) {
        if (++edgesWritten_ > mostEdges) {
            throw tooManyEdges(first);
        }
        std::vector<AttributedGraph::Edge>& edges = dot_.graph.edges;
        const Key key = given.find(u"key") != nullptr ? Key(given[u"key"]) : Key();
        std::size_t index = edges.size();
        if (isStrict_ || key) {
            const bool isTurned = !dot_.isDirected && head < tail;
            const Ends ends{isTurned ? head : tail, isTurned ? tail : head};
            std::map<Key, std::size_t>& known = edgesByEnds_[ends];
            if (!isStrict_ || known.empty()) {
                index = known.try_emplace(key, index).first->second;
            } else if (!key || known.contains(key)) {
                index = known.begin()->second;
            } else {
                return;
            }
        }
        if (index == edges.size()) {
            edges.push_back({tail, head, dot_.isDirected, scope.defaults.edge, first});
        }
        edges[index].attributes.setAll(given, first);
    }

    DotScanner scanner_;
    DotGraph dot_;
    bool isStrict_ = false;
    int edgesWritten_ = 0;
    QHash<QString, int> nodesById_;
    QHash<QString, Field> fieldsByKey_;
    std::map<Ends, std::map<Key, std::size_t>> edgesByEnds_;
};

} // namespace

DotGraph parseDot(QStringView text, Warnings& warnings) {
    return DotParser(text).parse(warnings);
}

} // namespace searchlab
