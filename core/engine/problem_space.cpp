#include "core/engine/problem_space.hpp"

#include <algorithm>
#include <array>

namespace searchlab {
namespace {

class ProblemSpace final : public StateSpace {
public:
    ProblemSpace(const Problem& problem, PreparedRun run) : problem_(problem), run_(std::move(run)) {
        if (problem.traits().movesRearrange) {
            learnMoves(Side::Forward);
            learnMoves(Side::Backward);
        }
    }

    State start() const override { return problem_.start(); }
    std::vector<State> goals() const override { return problem_.goalStates(); }
    bool isGoal(StateView state) const override { return problem_.isGoal(state); }
    bool precedes(StateView a, StateView b) const override { return problem_.precedes(a, b); }

    std::span<const Edge> successors(StateView state, Side side, std::vector<Edge>& room) const override {
        const auto& byBlank = rearrangements_[static_cast<int>(side)];
        if (byBlank.empty()) {
            room.clear();
            for (Transition& move : neighbours(problem_, state, side, run_.rules.order)) {
                room.push_back({std::move(move.state), move.cost});
            }
            return room;
        }
        const std::vector<State>& moves =
            byBlank[byBlank.size() > 1 ? std::ranges::find(state, 0) - state.begin() : 0];
        while (room.size() < moves.size()) {
            room.push_back({copyOf(state), 1});
        }
        for (std::size_t move = 0; move < moves.size(); ++move) {
            std::ranges::transform(moves[move], room[move].state.begin(),
                                   [state](int source) { return state[source]; });
        }
        return std::span(room).first(moves.size());
    }

    double estimate(StateView state, Side side) const override {
        const HeuristicPtr& heuristic = side == Side::Forward ? run_.heuristic : run_.backward;
        return heuristic ? heuristic->estimate(state) : 0;
    }

private:
    /// From what the problem's own moves do to the start, with its 0 in each place.
    void learnMoves(Side side) {
        const State start = problem_.start();
        const auto blank = static_cast<std::size_t>(std::ranges::find(start, 0) - start.begin());
        for (std::size_t place = 0; place < (blank < start.size() ? start.size() : 1); ++place) {
            State before = start;
            std::swap(before[place], before[blank < start.size() ? blank : place]);
            std::vector<int> placeOf(before.size() + 1);
            for (std::size_t each = 0; each < before.size(); ++each) {
                placeOf[before[each]] = static_cast<int>(each);
            }
            std::vector<State>& moves = rearrangements_[static_cast<int>(side)].emplace_back();
            for (Transition& move : neighbours(problem_, before, side, run_.rules.order)) {
                std::ranges::transform(move.state, move.state.begin(),
                                       [&](int number) { return placeOf[number]; });
                moves.push_back(std::move(move.state));
            }
        }
    }

    /// By side and by the place of the 0: for each move, where each place gets its number from.
    std::array<std::vector<std::vector<State>>, 2> rearrangements_;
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
