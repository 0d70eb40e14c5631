#include "core/problems/graph/state_graph.hpp"

#include "core/search/state_list.hpp"

#include <cmath>

namespace searchlab {

std::shared_ptr<const GraphProblem> stateGraphOf(const Problem& problem, const Heuristic* heuristic) {
    StateList states(problem.start().size());
    states.add(problem.start());
    std::vector<Graph::Place> places;
    std::vector<Graph::Edge> edges;
    std::vector<int> goals;
    QStringList names;
    for (int from = 0; std::cmp_less(from, states.size()); ++from) {
        if (states.size() > mostStatesAsGraph) {
            return nullptr;
        }
        const State state = copyOf(states[from]);
        const QString label = problem.label(state);
        names << (names.contains(label, Qt::CaseInsensitive) ? QString("%1 #%2").arg(label).arg(from)
                                                             : label);
        const double h = heuristic != nullptr ? heuristic->estimate(state) : infinity;
        places.push_back({names.last(), {}, std::isfinite(h) ? std::optional(h) : std::nullopt});
        if (problem.isGoal(state)) {
            goals.push_back(from);
        }
        for (const Transition& move : problem.successors(state, Order::Forward)) {
            const auto to = static_cast<int>(states.add(move.state));
            if (const auto back = std::ranges::find(edges, Graph::Edge{to, from, move.cost, true});
                back != edges.end()) {
                back->oneWay = false;
            } else if (to != from) {
                edges.push_back({from, to, move.cost, true});
            }
        }
    }
    return goals.empty() ? nullptr
                         : std::make_shared<GraphProblem>(
                               std::make_shared<Graph>(places, edges, Graph::Positions::LaidOut), 0, goals);
}

} // namespace searchlab
