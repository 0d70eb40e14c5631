#include "core/io/graph/literal_graph.hpp"

#include "core/io/graph/graph_finder.hpp"
#include "core/io/graph/stated_ends.hpp"

#include <QSet>

#include <algorithm>
#include <functional>
#include <ranges>

namespace searchlab {
namespace {

using Binding = Source::Binding;

/// A value for a node: from a dict, a list of pairs, or a list with an item for each numbered node.
struct NodeValue {
    QString node;
    const Literal* value;
};

std::vector<NodeValue> valuesByNode(const Literal& table, const GraphDraft& draft) {
    std::vector<NodeValue> values;
    for (std::size_t index = 0; index < table.items.size(); ++index) {
        const Literal& item = table.items[index];
        if (table.isDict()) {
            values.push_back({table.keys[index].asName().value_or(""), &item});
        } else if (item.isPair() && item.items[0].isText()) {
            values.push_back({item.items[0].name(), &item.items[1]});
        } else if (item.isNumber() && std::ssize(table.items) == draft.size()) {
            const QString number = QString::number(index);
            values.push_back({draft.findKey("0") >= 0 ? number : QString(), &item});
        }
    }
    return values;
}

/// What stands beside a graph in its source.
class Surroundings {
public:
    /// Without a graph of its own, the source only lends estimates to the draft.
    Surroundings(const Source& source, const FoundGraph* graph, GraphDraft& draft)
        : source_(source), graph_(graph), draft_(draft) {}

    void readEstimates() {
        std::vector<const Binding*> tables = fittingTables([](const Binding& binding) {
            return binding.speaksOf(Topic::Estimates) || speaksOf(binding.scope, Topic::Estimates);
        });
        if (tables.empty()) {
            tables = fittingTables([this](const Binding& binding) { return looksLikeEstimates(binding); });
            if (!tables.empty() && !source_.isAlone(*tables[0])) {
                draft_.warnings().add(tr("The estimates are read from %1.").arg(tables[0]->description()));
            }
        }
        if (tables.empty()) {
            warnOfComputedEstimates();
            return;
        }
        warnOfRivals(tr("There are several tables of estimates here."), tables, draft_.warnings());
        source_.warnOfChanges(*tables[0], draft_.warnings());
        QSet<QString> seen;
        const std::vector<NodeValue> values = valuesOf(*tables[0]);
        // As in Python, the last of two entries counts.
        for (const auto& [node, value] : values | std::views::reverse) {
            if (seen.contains(node)) {
                draft_.warnings().add(
                    atLine(value->line, tr("%1 has a later estimate, which counts.").arg(inQuotes(node))));
            } else {
                draft_.offerEstimate(node, value->amountAs(Field::Estimate), value->line);
            }
            seen.insert(node);
        }
    }

    void readPositions() {
        const auto tables = fittingTables([](const Binding& binding) {
            return binding.speaksOf(Topic::Positions) && binding.value->isDict() &&
                   std::ranges::all_of(binding.value->items, &Literal::isPairOfNumbers);
        });
        const bool areDegrees = !tables.empty() && source_.function("haversine") != nullptr;
        if (areDegrees) {
            draft_.warnings().add(atLine(tables[0]->value->line,
                                         tr("Each position is read as a latitude and then a longitude.")));
        }
        for (const auto& [name, point] : tables.empty() ? std::vector<NodeValue>() : valuesOf(*tables[0])) {
            const int node = draft_.findKey(name);
            if (node >= 0 && areDegrees) {
                draft_.setLocation(node, {point->items[0].number, point->items[1].number}, point->line);
            } else if (node >= 0) {
                draft_.setPosition(node, {point->items[0].number, point->items[1].number}, point->line);
            }
        }
    }

    void readEnd(Topic end) {
        std::vector<const Binding*> ends;
        QSet<QStringList> seen;
        const Binding* stranger = nullptr;
        for (const Binding* binding : source_.ends(end)) {
            const QStringList names = isPartOfGraph(*binding) ? QStringList() : namesIn(*binding->value);
            if (std::ranges::none_of(names, [this](const QString& name) { return draft_.find(name) >= 0; })) {
                stranger =
                    stranger == nullptr && binding->value->isText() && !names.isEmpty() ? binding : stranger;
            } else if (!seen.contains(names)) {
                seen.insert(names);
                ends.push_back(binding);
            }
        }
        warnOfRivals(end == Topic::Start ? tr("There are several starts here.")
                                         : tr("There are several goals here."),
                     ends, draft_.warnings());
        if (const Binding* chosen = ends.empty() ? stranger : ends[0]) {
            for (const QString& name : namesIn(*chosen->value)) {
                offerEnd(name, end == Topic::Start, chosen->value->line, draft_);
            }
        }
    }

private:
    void warnOfComputedEstimates() {
        const auto returned = std::ranges::find_if(source_.bindings(), [](const Binding& binding) {
            return binding.name == binding.scope && binding.speaksOf(Topic::Estimates);
        });
        if (graph_ != nullptr && returned != source_.bindings().end() && !draft_.place(0).estimate) {
            draft_.warnings().add(
                tr("Code is not run, so no estimates are read from %1.").arg(returned->description()));
        }
    }

    /// A node may well be called "goal" or "h".
    bool isPartOfGraph(const Binding& binding) const {
        const Literal* whole = graph_ != nullptr ? graph_->binding.value : nullptr;
        return whole != nullptr &&
               (binding.value == whole || (binding.record == whole && !isNodeLink(*whole)));
    }

    /// One node, or a list of them.
    QStringList namesIn(const Literal& value) const {
        if (const auto whole = value.asName(); whole && (value.isAtom() || draft_.findKey(*whole) >= 0)) {
            return whole->isEmpty() ? QStringList() : QStringList{*whole};
        }
        QStringList names;
        for (const Literal& item : value.items) {
            names << item.asName().value_or("");
        }
        return names.contains("") ? QStringList() : names;
    }

    std::vector<NodeValue> valuesOf(const Binding& table) const {
        std::vector<NodeValue> values = valuesByNode(*table.value, draft_);
        // The rows of a matrix may have names.
        for (std::size_t index = 0; table.value->isList() && index < values.size(); ++index) {
            if (values[index].node.isEmpty() && graph_ != nullptr && graph_->binding.value->isList() &&
                graph_->listing.nodes.size() == values.size()) {
                values[index].node = graph_->listing.nodes[index].key;
            }
        }
        return values;
    }

    qsizetype nodesCoveredBy(const Binding& table) const {
        return std::ranges::count_if(valuesOf(table),
                                     [this](const NodeValue& each) { return draft_.find(each.node) >= 0; });
    }

    /// Whatever it is called: a finite number for most nodes, and 0 for just one.
    bool looksLikeEstimates(const Binding& binding) const {
        const std::vector<Literal>& values = binding.value->items;
        const auto isFinite = [](const Literal& value) {
            return value.isNumber() && value.number <= largestCost;
        };
        if (graph_ == nullptr && source_.isData()) {
            return std::ranges::none_of(values, &Literal::isCollection) || binding.value->isList();
        }
        return binding.value->isDict() && std::ranges::all_of(values, isFinite) && values.size() > 2 &&
               2 * nodesCoveredBy(binding) > draft_.size() &&
               std::ranges::count(values, 0.0, &Literal::number) == 1;
    }

    /// Those that fit the graph's nodes best.
    std::vector<const Binding*> fittingTables(const std::function<bool(const Binding&)>& isWanted) const {
        std::vector<const Binding*> best;
        std::pair<qsizetype, qsizetype> bestFit{1, -mostNodes};
        for (const Binding& binding : source_.bindings()) {
            if (!binding.value->isCollection() || isPartOfGraph(binding) || !isWanted(binding)) {
                continue;
            }
            const std::pair<qsizetype, qsizetype> fit{nodesCoveredBy(binding),
                                                      -std::ssize(binding.value->items)};
            if (fit > bestFit) {
                best.clear();
                bestFit = fit;
            }
            if (fit == bestFit) {
                best.push_back(&binding);
            }
        }
        return best;
    }

    const Source& source_;
    const FoundGraph* graph_;
    GraphDraft& draft_;
};

/// A graph of neighbours may keep its costs in a second table. Returns whether `costs` is that table.
bool takeCosts(Listing& listing, const Listing& costs) {
    // A cost serves an edge and its mirror image, so a much smaller table need not be looked at.
    if (3 * costs.edges.size() < listing.edges.size() || listing.hasCosts() || !costs.hasCosts()) {
        return false;
    }
    QHash<std::pair<QString, QString>, std::optional<double>> byEnds;
    for (const Listing::Edge& edge : costs.edges) {
        byEnds.insert({edge.from, edge.to}, edge.cost);
    }
    const auto costOfEdge = [&](const Listing::Edge& edge) {
        return byEnds.value({edge.from, edge.to}, byEnds.value({edge.to, edge.from}));
    };
    const auto priced =
        std::ranges::count_if(listing.edges, [&](const auto& edge) { return costOfEdge(edge).has_value(); });
    if (10 * priced < 8 * std::ssize(listing.edges) || std::ssize(costs.edges) > 2 * priced) {
        return false;
    }
    for (Listing::Edge& edge : listing.edges) {
        edge.cost = costOfEdge(edge);
    }
    return true;
}

FoundGraph chooseGraph(const Source& source, Warnings& warnings) {
    FoundGraphs found = findGraphs(source);
    if (found.fault && (found.graphs.empty() || (!found.graphs[0].isNamed && !source.isData()))) {
        throw InputError(*found.fault);
    }
    if (found.graphs.empty()) {
        throw errorAtLine(
            source.firstLine(),
            source.isData()
                ? tr("These values are no graph. Write one as in: {\"S\": {\"A\": 2, \"B\": 5}, "
                     "\"A\": {\"B\": 1}}")
                : tr("This is a program, and it is not run. No graph is written out in it, as in: "
                     "graph = {'S': {'A': 2, 'B': 5}, 'A': {'B': 1}}"));
    }
    FoundGraph& chosen = found.graphs[0];
    std::vector<const Binding*> rivals{&chosen.binding};
    for (const FoundGraph& other : found.graphs | std::views::drop(1)) {
        if (takeCosts(chosen.listing, other.listing)) {
            warnings.add(tr("The costs are read from %1.").arg(other.binding.description()));
            source.warnOfChanges(other.binding, warnings);
        } else {
            rivals.push_back(&other.binding);
        }
    }
    warnOfRivals(tr("There are several graphs here."), rivals, warnings);
    if (found.fault && chosen.binding.record == nullptr) {
        warnings.add(tr("What may be another graph is passed over.") + ' ' + found.fault->message());
    }
    return std::move(chosen);
}

/// For a graph without costs, beside a table of them in a shape that is not read.
void warnOfUnreadCosts(const FoundGraph& graph, const Source& source, Warnings& warnings) {
    const auto table = std::ranges::find_if(source.bindings(), [&](const Binding& binding) {
        return binding.value != graph.binding.value && binding.value->isCollection() &&
               binding.value->items.size() > 1 && binding.speaksOf(Topic::Costs) &&
               !binding.speaksOf(Topic::Estimates);
    });
    if (table != source.bindings().end()) {
        warnings.add(
            tr("Every edge costs 1. If %1 holds the costs, write each with its edge, as in ('A', 2).")
                .arg(table->description()));
    }
}

void warnOfAssumedDirection(const Listing& listing, bool isOneWay, GraphDraft& draft) {
    const auto saysNothing = [](const Listing::Edge& edge) { return !edge.isOneWay.has_value(); };
    const auto first = std::ranges::find_if(listing.edges, saysNothing);
    if (std::ranges::all_of(listing.edges, saysNothing)) {
        warnOfDirection(isOneWay, draft);
    } else if (first != listing.edges.end() && !isOneWay) {
        draft.warnings().add(atLine(
            first->line, tr("This edge does not say which way it goes. Such edges are read as two-way.")));
    }
}

} // namespace

void readLiteralGraph(const Source& source, bool isDirected, GraphDraft& draft) {
    const FoundGraph graph = chooseGraph(source, draft.warnings());
    const std::optional<bool> stated = statedDirection(graph, source);
    const bool isOneWay = stated.value_or(isDirected || graph.listing.form == Listing::Form::Successors);
    addListing(graph.listing, isOneWay, draft);
    const auto isTwoWay = [&](const Listing::Edge& edge) { return !edge.isOneWay.value_or(isOneWay); };
    if (!stated && !isDirected) {
        warnOfAssumedDirection(graph.listing, isOneWay, draft);
    } else if (isDirected && std::ranges::all_of(graph.listing.edges, isTwoWay)) {
        draft.warnings().add(
            tr("This file says that its edges go both ways, so “directed” changes nothing."));
    }
    source.warnOfChanges(graph.binding, draft.warnings());
    if (!graph.listing.hasCosts()) {
        warnOfUnreadCosts(graph, source, draft.warnings());
    }
    Surroundings surroundings(source, &graph, draft);
    surroundings.readEstimates();
    surroundings.readPositions();
    surroundings.readEnd(Topic::Start);
    surroundings.readEnd(Topic::Goal);
}

void readLiteralEstimates(const Source& source, GraphDraft& draft) {
    Surroundings(source, nullptr, draft).readEstimates();
}

} // namespace searchlab
