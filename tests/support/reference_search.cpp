#include "tests/support/reference_search.hpp"

#include "tests/support/reference/from_both_ends.hpp"
#include "tests/support/reference/with_frontier.hpp"
#include "tests/support/reference/with_path.hpp"

#include <map>

namespace searchlab::testing {

ReferenceRun preparedReferenceSearch(const Problem& problem, const PreparedRun& run,
                                     std::uint64_t maxExpanded) {
    PlainSearch search(problem, run, maxExpanded);
    if (search.is("ids", "idastar")) {
        PlainPathSearch(search).deepen();
    } else if (search.is("dls")) {
        PlainPathSearch(search).depthLimited();
    } else if (search.is("rbfs")) {
        PlainPathSearch(search).recursiveBestFirst();
    } else if (search.is("branch-and-bound")) {
        PlainPathSearch(search).branchAndBound();
    } else if (search.is("hill-climbing")) {
        climb(search, search.root(problem.start()));
    } else if (search.is("bidirectional", "bidirectional-astar")) {
        PlainBidirectional(search).run();
    } else {
        searchWithFrontier(search);
    }
    return search.out;
}

ReferenceRun referenceSearch(const Problem& problem, const RunSpec& run, std::uint64_t maxExpanded) {
    return preparedReferenceSearch(problem, prepareRun(problem, run), maxExpanded);
}

std::optional<double> bruteForceCost(const Problem& problem, int mostMoves) {
    std::map<State, double> costs{{problem.start(), 0}};
    std::map<State, double> changed = costs;
    std::optional<double> best;
    for (int moves = 0; moves <= mostMoves && !changed.empty(); ++moves) {
        for (const auto& [state, cost] : std::exchange(changed, {})) {
            if (problem.isGoal(state)) {
                best = std::min(cost, best.value_or(cost));
            }
            for (const Transition& move : problem.successors(state, Order::Forward)) {
                const double total = cost + move.cost;
                if (total < best.value_or(infinity) &&
                    (!costs.contains(move.state) || total < costs[move.state])) {
                    costs[move.state] = changed[move.state] = total;
                }
            }
        }
    }
    return best;
}

} // namespace searchlab::testing
