#include "core/io/graph/graph_draft.hpp"
#include "core/text/format.hpp"

#include <QSet>

// Turning a draft into a problem: what the file left open is settled here.
namespace searchlab {
namespace {

std::vector<int> placesCalled(const Graph& graph, const QStringList& names) {
    std::vector<int> found;
    for (int place = 0; place < graph.size(); ++place) {
        if (names.contains(graph.places()[place].name, Qt::CaseInsensitive)) {
            found.push_back(place);
        }
    }
    return found;
}

std::vector<int> withoutRepeats(std::vector<int> places) {
    QSet<int> seen;
    std::erase_if(places, [&](int place) {
        const bool isRepeat = seen.contains(place);
        seen.insert(place);
        return isRepeat;
    });
    return places;
}

} // namespace

/// Where labels repeat, the ids tell the nodes apart.
void GraphDraft::applyLabels() {
    QHash<QString, int> uses;
    for (int node = 0; node < size() && !labels_.isEmpty(); ++node) {
        ++uses[labels_.value(node, places_[node].name)];
    }
    for (int node = 0; node < size() && !labels_.isEmpty(); ++node) {
        Graph::Place& place = places_[node];
        if (const QString label = labels_.value(node, place.name); label != place.name) {
            place.id = place.name;
            const QString both = label + " (" + place.id + ')';
            place.name = uses.value(label) == 1                             ? label
                         : both.size() > longestName || uses.contains(both) ? place.id
                                                                            : both;
        }
    }
}

void GraphDraft::warnOfGaps() {
    QStringList lacking;
    for (const Graph::Place& place : places_) {
        if (!place.estimate) {
            lacking << place.name;
        }
    }
    if (!lacking.isEmpty() && lacking.size() < size()) {
        warnings_.add(trn("%1 has no estimate, so h is 0 there.", "%1 have no estimate, so h is 0 there.",
                          lacking.size())
                          .arg(joinWords(lacking, 6)));
    }
    if (!linesWithoutCost_.empty() && linesWithoutCost_.size() < edgeLines_.size()) {
        const std::size_t others = linesWithoutCost_.size() - 1;
        warnings_.add(atLine(
            linesWithoutCost_[0],
            tr("This edge has no cost, so it costs 1.") +
                (others > 0 ? ' ' + trn("The same goes for %n other.", "The same goes for %n others.", others)
                            : QString())));
    }
}

int GraphDraft::guessStart(const Graph& graph) {
    const std::vector<int> named = placesCalled(graph, {"S", "Start"}); // not translated
    const int start = named.empty() ? 0 : named[0];
    warnings_.add(tr("No start is given, so the search starts at %1.").arg(graph.places()[start].name));
    return start;
}

std::vector<int> GraphDraft::guessGoals(const Graph& graph, int start) {
    std::vector<int> goals = placesCalled(graph, {"G", "Goal"}); // not translated
    const auto isHome = [](const Graph::Place& place) { return place.estimate == 0.0; };
    if (std::ranges::count_if(graph.places(), isHome) == 1) {
        goals = {static_cast<int>(std::ranges::find_if(graph.places(), isHome) - graph.places().begin())};
    }
    goals.resize(1, start == graph.size() - 1 ? 0 : graph.size() - 1);
    warnings_.add(tr("No goal is given, so the search looks for %1.").arg(graph.places()[goals[0]].name));
    return goals;
}

std::shared_ptr<const GraphProblem> GraphDraft::finish(const std::optional<QString>& from,
                                                       const QStringList& to) {
    applyLabels();
    warnOfGaps();
    const Graph::Positions positions = settlePositions();
    const auto graph = std::make_shared<Graph>(std::move(places_), std::move(edges_), positions);
    const int start = from ? graph->placeNamed(*from) : start_ ? *start_ : guessStart(*graph);
    std::vector<int> goals = to.isEmpty() ? goals_ : std::vector<int>();
    for (const QString& name : to) {
        goals.push_back(graph->placeNamed(name));
    }
    return std::make_shared<GraphProblem>(graph, start,
                                          goals.empty() ? guessGoals(*graph, start) : withoutRepeats(goals));
}

} // namespace searchlab
