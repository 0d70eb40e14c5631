#include "core/engine/problem_space.hpp"

#include <algorithm>

namespace searchlab {
namespace {

class ProblemSpace final : public StateSpace {
public:
    ProblemSpace(const Problem& problem, PreparedRun run) : problem_(problem), run_(std::move(run)) {}

    State start() const override { return problem_.start(); }
    std::vector<State> goals() const override { return problem_.goalStates(); }
    bool isGoal(StateView state) const override { return problem_.isGoal(state); }
    bool precedes(StateView a, StateView b) const override { return problem_.precedes(a, b); }

    std::vector<Edge> successors(StateView state, Side side) const override {
        std::vector<Transition> moves = neighbours(problem_, state, side, run_.rules.order);
        std::vector<Edge> edges;
        edges.reserve(moves.size());
        for (Transition& move : moves) {
            edges.push_back({std::move(move.state), move.cost});
        }
        return edges;
    }

    double estimate(StateView state, Side side) const override {
        const HeuristicPtr& heuristic = side == Side::Forward ? run_.heuristic : run_.backward;
        return heuristic ? heuristic->estimate(state) : 0;
    }

private:
    const Problem& problem_;
    PreparedRun run_;
};

} // namespace

std::vector<Transition> neighbours(const Problem& problem, StateView state, Side side, Order order) {
    if (side == Side::Forward) {
        return problem.successors(state, order);
    }
    std::vector<Transition> predecessors = problem.predecessors(state);
    if (isReversed(order)) {
        std::ranges::reverse(predecessors);
    }
    return predecessors;
}

std::shared_ptr<const StateSpace> stateSpaceOf(const Problem& problem, const PreparedRun& run) {
    return std::make_shared<ProblemSpace>(problem, run);
}

} // namespace searchlab
