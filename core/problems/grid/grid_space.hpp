#pragma once

#include "core/problems/grid/grid_distance.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/search/space.hpp"

namespace searchlab {

class GridSpace {
public:
    using State = int;
    using Cost = double;
    using Move = Grid::Step;

    static constexpr double bandsPerUnit = 32;

    struct Position {
        State state;
        QPoint point;
    };

    GridSpace(const GridProblem& problem, Order order, HeuristicPtr heuristic)
        : steps_(problem.grid().stepTable(problem.hasDiagonals(), order)), cellCount_(problem.grid().size()),
          width_(problem.grid().width()), from_(problem.from()), to_(problem.to()),
          heuristic_(std::move(heuristic)), distance_(dynamic_cast<const GridDistance*>(heuristic_.get())) {
        std::ranges::transform(directions, offsets_.begin(),
                               [this](const Direction& way) { return way.dy * width_ + way.dx; });
    }

    State start() const { return from_; }
    bool isGoal(State state) const { return state == to_; }
    Position at(State state) const { return {state, {state % width_, state / width_}}; }
    std::span<const Move> moves(const Position& position) const { return steps_->from(position.state); }
    Position after(const Position& position, Move move) const {
        const Direction& way = directions[move.direction];
        return {position.state + offsets_[move.direction], position.point + QPoint(way.dx, way.dy)};
    }
    static Cost cost(Move move) { return move.cost(); }
    Cost estimate(const Position& position) const {
        if (distance_ != nullptr) {
            return distance_->from(position.point);
        }
        const State state = position.state;
        return heuristic_ ? heuristic_->estimate({&state, 1}) : 0;
    }
    static std::uint64_t hash(State state) { return mixBits(state); }
    /// As "x,y" sorts, with digit runs as numbers.
    bool precedes(State a, State b) const { return std::pair(a % width_, a) < std::pair(b % width_, b); }

    static searchlab::State unpack(State state) { return {state}; }
    static int place(State state) { return state; }
    static double unit() { return 1; }
    static std::size_t numberOf(State state) { return state; }
    std::size_t stateCount() const { return cellCount_; }
    static std::size_t mostMoves() { return directions.size(); }

private:
    std::shared_ptr<const Grid::StepTable> steps_;
    std::size_t cellCount_;
    int width_;
    std::array<int, directions.size()> offsets_{};
    int from_;
    int to_;
    HeuristicPtr heuristic_;
    const GridDistance* distance_; ///< the heuristic, if it is one that needs no virtual call
};

} // namespace searchlab
