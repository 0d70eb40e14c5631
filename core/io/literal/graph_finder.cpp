#include "core/io/literal/graph_finder.hpp"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace searchlab {
namespace {

/// "g" of "g.add_edge"; empty for a plain function.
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

/// From UndirectedGraph(...), nx.DiGraph() or add_edge('A', 'B', directed=False), or else from the default of
/// such a flag.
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

void addCall(const Literal& call, const Source& source, Listing& listing) {
    if (!addsEdges(call)) {
        Listing::Edge edge = edgeOf(withoutGraphArgument(call), listing);
        edge.isOneWay = directionOfCall(call, source);
        listing.addEdge(edge);
        return;
    }
    for (const Literal& edge : call.items[0].items) {
        listing.addEdge(edgeOf(edge, listing));
    }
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

/// Each assignment to the receiver begins another graph.
void findBuiltGraphs(const Source& source, FoundGraphs& found) {
    QHash<QString, std::size_t> open;
    for (const Source::Binding& binding : source.bindings()) {
        const Literal& call = *binding.value;
        if (binding.call == nullptr && !binding.name.isEmpty()) {
            open.remove(binding.name);
        }
        if (!call.isCall() || !isWrittenOut(call)) {
            continue;
        }
        const QString receiver = takesGraph(call) ? call.items[0].text : receiverOf(call);
        if (!open.contains(receiver)) {
            open.insert(receiver, found.graphs.size());
            found.graphs.push_back({{receiver, &call, binding.scope}, {}, true});
        }
        addCall(call, source, found.graphs[open[receiver]].listing);
    }
}

bool isGraphArgument(const Source::Binding& binding) {
    return binding.call != nullptr &&
           (binding.speaksOf(Topic::Graph) ||
            (binding.name.isEmpty() && speaksOf(binding.call->text, Topic::Graph)));
}

/// The variables that are handed to something which takes a graph.
QSet<QString> usedAsGraphs(const Source& source) {
    QSet<QString> names;
    for (const Source::Binding& binding : source.bindings()) {
        if (binding.value->kind == Literal::Kind::Name && isGraphArgument(binding) &&
            (!binding.name.isEmpty() || binding.value == binding.call->items.data())) {
            names.insert(binding.value->text);
        }
    }
    return names;
}

/// Tables of moves, positions and the like have the same shapes. So without a telling name, a graph in a
/// program must be a dict whose nodes lead to each other, or edges between named nodes.
bool isConvincing(const FoundGraph& graph, const Source& source) {
    const Listing& listing = graph.listing;
    const Literal& value = *graph.binding.value;
    if (listing.edges.empty()) {
        return false;
    }
    if (graph.isNamed || isNodeLink(value)) {
        return true;
    }
    if (source.isAlone(graph.binding) && (value.isList() || value.keys[0].isPair())) {
        return listing.isLinked() || listing.hasCosts();
    }
    const bool hasNames =
        std::ranges::any_of(listing.edges[0].to, [](QChar letter) { return letter.isLetter(); });
    const bool hasLettersAsNodes = source.isData() && listing.edges[0].from.size() <= 2 && hasNames;
    if (graph.binding.speaksOf(Topic::Positions) || !(listing.isLinked() || hasLettersAsNodes)) {
        return false;
    }
    return source.isData() ? value.isDict() || hasNames
                           : listing.edges.size() > 2 && hasNames && (value.isDict() || listing.hasCosts());
}

bool holdsCollections(const Literal& value) {
    const auto isNested = [](const Literal& part) { return part.isCollection(); };
    return std::ranges::any_of(value.items, isNested) || std::ranges::any_of(value.keys, isNested);
}

bool isMeantAsGraph(const FoundGraph& graph, const Source& source) {
    const Literal& value = *graph.binding.value;
    return holdsCollections(value) &&
           ((graph.isNamed && value.items.size() > 1) || source.isAlone(graph.binding));
}

bool isTableOfCosts(const FoundGraph& graph) {
    const bool isTable = graph.binding.value->isDict() || graph.listing.form == Listing::Form::Successors;
    return isTable && graph.listing.hasCosts() && graph.binding.speaksOf(Topic::Costs);
}

void findWrittenGraphs(const Source& source, FoundGraphs& found) {
    QSet<const Literal*> taken;
    int triesLeft = 2000; // each may look through the whole source
    const QSet<QString> used = usedAsGraphs(source);
    for (const Source::Binding& binding : source.bindings()) {
        if (taken.contains(binding.record) || (binding.call != nullptr && addsEdges(*binding.call))) {
            taken.insert(binding.value);
            continue;
        }
        if (!binding.value->isCollection() || binding.speaksOf(Topic::Estimates)) {
            continue;
        }
        if (holdsCollections(*binding.value) && --triesLeft < 0) {
            break;
        }
        FoundGraph graph{binding,
                         {},
                         binding.speaksOf(Topic::Graph) || isGraphArgument(binding) ||
                             used.contains(binding.name)};
        try {
            graph.listing = listingOf(*binding.value, binding.name, source);
        } catch (const InputError& error) {
            // A part of a record tells more than the record does.
            if (isMeantAsGraph(graph, source) &&
                (!found.fault || (binding.record != nullptr && source.isData()))) {
                found.fault = error;
            }
        }
        graph.isNamed = graph.isNamed || isTableOfCosts(graph);
        if (isConvincing(graph, source)) {
            taken.insert(binding.value);
            found.graphs.push_back(std::move(graph));
        }
    }
}

/// The file's own add_edge(u, v) goes both ways if it also files u under v.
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
                .arg(ends[under], ends[what]),
            QRegularExpression::MultilineOption));
    };
    return files(0, 1) ? std::optional(!files(1, 0)) : std::nullopt;
}

/// The calls that make the graph, or are handed it.
std::vector<const Literal*> callsAbout(const Source::Binding& graph, const Source& source) {
    std::vector<const Literal*> calls;
    if (graph.call != nullptr) {
        calls.push_back(graph.call);
    }
    QSet<QString> objects{graph.name};
    for (const Literal* call : source.calls()) {
        const bool isHanded = std::ranges::any_of(call->items, [&](const Literal& argument) {
            return argument.kind == Literal::Kind::Name && argument.text == graph.name;
        });
        if (isHanded) {
            calls.push_back(call);
            objects.insert(receiverOf(*call));
        }
    }
    // Of the assignments to an object, the last before its edges counts.
    for (const Source::Binding& binding : source.bindings() | std::views::reverse) {
        const bool isEarlier = !graph.value->isCall() || binding.value->line <= graph.value->line;
        if (binding.value->isCall() && isEarlier && !binding.name.isEmpty() && objects.remove(binding.name)) {
            calls.push_back(binding.value);
        }
    }
    return calls;
}

} // namespace

FoundGraphs findGraphs(const Source& source) {
    FoundGraphs found;
    findWrittenGraphs(source, found);
    findBuiltGraphs(source, found);
    for (std::size_t index = 0; index < found.graphs.size(); ++index) {
        found.graphs[index].order = index;
    }
    std::ranges::sort(found.graphs, {}, [](const FoundGraph& graph) {
        return std::tuple(!graph.isNamed, graph.binding.value->line, graph.order);
    });
    return found;
}

std::optional<bool> statedDirection(const FoundGraph& graph, const Source& source) {
    if (graph.listing.isDirected) {
        return graph.listing.isDirected;
    }
    for (const Literal* call : callsAbout(graph.binding, source)) {
        if (const auto direction = directionOfCall(*call, source)) {
            return direction;
        }
    }
    for (const Source::Binding& binding : source.bindings()) {
        const auto flag = binding.value->kind == Literal::Kind::Truth
                              ? directionOfFlag(binding.name, binding.value->number != 0)
                              : std::nullopt;
        if (flag && binding.call == nullptr &&
            (binding.scope.isEmpty() || binding.scope == graph.binding.scope)) {
            return flag;
        }
    }
    if (graph.binding.value->isCall()) {
        return directionOfMethod(*graph.binding.value, source);
    }
    // A loop may hand the edges of a list to add_edge.
    const auto adder =
        std::ranges::find_if(source.calls(), [](const Literal* call) { return addsAnEdge(*call); });
    if (graph.listing.form == Listing::Form::Edges && adder != source.calls().end()) {
        const std::optional<bool> own = directionOfCall(**adder, source);
        return own ? own : statedDirection({{receiverOf(**adder), *adder}}, source);
    }
    return std::nullopt;
}

} // namespace searchlab
