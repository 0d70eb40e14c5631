#include "core/io/graph/graph_finder.hpp"

#include "core/io/graph/built_graphs.hpp"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace searchlab {
namespace {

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
    std::ranges::move(findBuiltGraphs(source), std::back_inserter(found.graphs));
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
