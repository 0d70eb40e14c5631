#include "core/io/graph/built_graphs.hpp"

#include "core/io/fields.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace searchlab {
namespace {

/// A plain function takes the graph first.
bool takesGraph(const Literal& call) {
    return call.items.size() > 2 && call.items[0].kind == Literal::Kind::Name && receiverOf(call).isEmpty();
}

Literal withoutGraphArgument(Literal call) {
    if (takesGraph(call)) {
        call.items.erase(call.items.begin());
        call.keys.erase(call.keys.begin());
    }
    return call;
}

/// Calls in a loop have names for their ends, and say nothing.
bool isWrittenOut(const Literal& call) {
    if (addsEdges(call)) {
        return !call.items.empty() && call.items[0].isList();
    }
    return std::ranges::count_if(call.items, [](const Literal& item) { return item.asName().has_value(); }) >=
               2 &&
           addsAnEdge(call);
}

/// The weight in add_edges_from([...], weight=3).
std::optional<double> sharedCostIn(const Literal& call) {
    for (std::size_t index = 0; index < call.items.size(); ++index) {
        if (call.items[index].isNumber() && fieldNamed(call.keys[index].text) == Field::Cost) {
            return call.items[index].number;
        }
    }
    return std::nullopt;
}

void addCall(const Literal& call, const Source& source, Listing& listing) {
    if (!addsEdges(call)) {
        Listing::Edge edge = edgeOf(withoutGraphArgument(call), listing);
        edge.isOneWay = directionOfCall(call, source);
        listing.addEdge(edge);
        return;
    }
    const std::optional<double> sharedCost = sharedCostIn(call);
    for (const Literal& item : call.items[0].items) {
        Listing::Edge edge = edgeOf(item, listing);
        edge.cost = edge.cost ? edge.cost : sharedCost;
        listing.addEdge(edge);
    }
}

bool addsANode(const Literal& call) {
    static const QRegularExpression method(R"((^|\.)add_?(node|vertex)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return call.items.size() > 1 && call.items[0].asName() && call.text.contains(method);
}

/// From add_node('S', h=5). What would have to be computed is left out.
Listing::Node nodeOfCall(const Literal& call, const Source& source) {
    const Source::Function* defined = source.function(call.text);
    Literal attributes{Literal::Kind::Dict, call.line};
    for (qsizetype index = 1; index < std::ssize(call.items); ++index) {
        const bool isPositional = !call.keys[index].isText() && defined != nullptr;
        if (call.items[index].isAtom() || call.items[index].isPairOfNumbers()) {
            attributes.keys.push_back(
                {Literal::Kind::Text, call.line, 0,
                 isPositional ? defined->parameters.value(index) : call.keys[index].text});
            attributes.items.push_back(call.items[index]);
        }
    }
    Listing::Node node{call.items[0].name(), call.line};
    describe(node, attributes);
    return node;
}

/// Some libraries keep both, and networkx only the last.
void doubtRepeatedEdges(Listing& listing) {
    QHash<std::pair<QString, QString>, std::optional<double>> costs;
    for (const Listing::Edge& edge : listing.edges) {
        if (costs.value({edge.from, edge.to}, edge.cost) != edge.cost) {
            listing.doubt(
                edge.line,
                tr("This edge was added before at another cost. Both are kept, so the cheaper counts."));
        }
        costs.insert({edge.from, edge.to}, edge.cost);
    }
}

} // namespace

std::vector<FoundGraph> findBuiltGraphs(const Source& source) {
    std::vector<FoundGraph> graphs;
    QHash<QString, std::size_t> open;
    const auto graphOf = [&](const Source::Binding& binding) -> FoundGraph& {
        const Literal& call = *binding.value;
        const QString receiver = takesGraph(call) ? call.items[0].text : receiverOf(call);
        if (!open.contains(receiver)) {
            open.insert(receiver, graphs.size());
            graphs.push_back({{receiver, &call, binding.scope}, {}, true});
        }
        return graphs[open[receiver]];
    };
    for (const Source::Binding& binding : source.bindings()) {
        const Literal& value = *binding.value;
        // Each assignment to the receiver begins another graph.
        if (binding.call == nullptr && !binding.name.isEmpty()) {
            open.remove(binding.name);
        }
        if (value.isCall() && addsANode(value)) {
            graphOf(binding).listing.nodes.push_back(nodeOfCall(value, source));
        } else if (value.isCall() && isWrittenOut(value)) {
            FoundGraph& graph = graphOf(binding);
            graph.binding.value = graph.listing.edges.empty() ? &value : graph.binding.value;
            addCall(value, source, graph.listing);
        }
    }
    std::erase_if(graphs, [](const FoundGraph& graph) { return graph.listing.edges.empty(); });
    for (FoundGraph& graph : graphs) {
        doubtRepeatedEdges(graph.listing);
    }
    return graphs;
}

QString receiverOf(const Literal& call) {
    return call.text.left(std::max<qsizetype>(0, call.text.lastIndexOf('.')));
}

bool addsAnEdge(const Literal& call) {
    static const QRegularExpression method(
        R"((^|\.)((add|insert|set|create)_?\w*(edge|arc|road|link|connection)(?!s)\w*|connect\d?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return call.text.contains(method);
}

bool addsEdges(const Literal& call) {
    return call.text.endsWith("edges_from");
}

std::optional<bool> directionOfCall(const Literal& call, const Source& source) {
    static const Source::Function unknown;
    const Source::Function* defined = source.function(call.text);
    const Source::Function& callee = defined != nullptr ? *defined : unknown;
    QHash<QString, bool> flags = callee.flags;
    QStringList names = callee.parameters;
    for (qsizetype index = 0; index < std::ssize(call.items); ++index) {
        const QString name =
            call.keys[index].isText() ? call.keys[index].text : callee.parameters.value(index);
        flags.remove(name);
        if (call.items[index].kind == Literal::Kind::Truth) {
            flags.insert(name, call.items[index].number != 0);
            names << name;
        }
    }
    for (const QString& name : names) {
        if (const auto direction = flags.contains(name) ? directionOfFlag(name, flags[name]) : std::nullopt) {
            return direction;
        }
    }
    static const QRegularExpression twoWay(R"([Uu]ndirected|^(nx|networkx)\.(Multi)?Graph$)");
    static const QRegularExpression oneWay("[Dd]irected|Di[Gg]raph");
    if (call.text.contains(twoWay) || call.text.contains(oneWay)) {
        return !call.text.contains(twoWay);
    }
    return std::nullopt;
}

std::optional<bool> directionOfMethod(const Literal& call, const Source& source) {
    static const QRegularExpression choice(R"(\bif [^#\n]*direct)");
    const Source::Function* method = source.function(call.text);
    if (method == nullptr || method->body.contains(choice)) {
        return std::nullopt;
    }
    QStringList ends = method->parameters;
    ends.removeOne(ends.value(method->placeOfCost()));
    ends = ends.mid(takesGraph(call) ? 1 : 0);
    if (ends.size() < 2) {
        return std::nullopt;
    }
    const auto files = [&](qsizetype under, qsizetype what) {
        return method->body.contains(QRegularExpression(
            QString(R"(^[^#\n]*(\[%1\]|setdefault\(%1,.*\))(\.(append|add)\(.*\b%2\b|\[%2\] *=))")
                .arg(QRegularExpression::escape(ends[under]), QRegularExpression::escape(ends[what])),
            QRegularExpression::MultilineOption));
    };
    return files(0, 1) ? std::optional(!files(1, 0)) : std::nullopt;
}

} // namespace searchlab
