#pragma once

#include "core/engine/heuristic.hpp"
#include "core/problems/graph/graph.hpp"
#include "core/search/space.hpp"

#include <memory>

namespace searchlab {

class GraphSpace {
public:
    using State = int;
    using Cost = double;
    using Move = Graph::Arc;

    struct Position {
        State state;
    };

    GraphSpace(std::shared_ptr<const Graph> graph, int from, std::span<const int> goals, Order order,
               HeuristicPtr heuristic)
        : graph_(std::move(graph)), from_(from), isGoal_(graph_->size()), order_(order),
          heuristic_(std::move(heuristic)) {
        for (const int goal : goals) {
            isGoal_[goal] = true;
        }
        for (int each = 0; each < graph_->size(); ++each) {
            mostMoves_ = std::max(mostMoves_, graph_->arcsFrom(each, order).size());
        }
    }

    State start() const { return from_; }
    bool isGoal(State state) const { return isGoal_[state]; }
    static Position at(State state) { return {state}; }
    std::span<const Move> moves(Position position) const { return graph_->arcsFrom(position.state, order_); }
    static Position after(Position /*position*/, const Move& move) { return {move.to}; }
    static Cost cost(const Move& move) { return move.cost; }
    Cost estimate(Position position) const {
        return heuristic_ ? heuristic_->estimate({&position.state, 1}) : 0;
    }
    static std::uint64_t hash(State state) { return mixBits(state); }
    bool precedes(State a, State b) const { return graph_->namePrecedes(a, b); }

    static searchlab::State unpack(State state) { return {state}; }
    static int place(State state) { return state; }
    static double unit() { return 1; }
    static std::size_t numberOf(State state) { return state; }
    std::size_t stateCount() const { return isGoal_.size(); }
    std::size_t mostMoves() const { return mostMoves_; }

private:
    std::shared_ptr<const Graph> graph_;
    int from_;
    std::vector<bool> isGoal_;
    Order order_;
    HeuristicPtr heuristic_;
    std::size_t mostMoves_ = 0;
};

} // namespace searchlab
