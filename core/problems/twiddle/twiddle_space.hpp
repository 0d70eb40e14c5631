#pragma once

#include "core/problems/board/board_space.hpp"
#include "core/problems/board/nine_cell_numbers.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"

namespace searchlab {

template <class Estimator>
class TwiddleSpace : public BoardSpace<PackedCells, Estimator> {
public:
    /// One number's part in a turn.
    struct Pass {
        int from;
        typename Estimator::Hop hop;
    };

    struct Move {
        PackedCells::Rotation rotation;
        std::array<Pass, 4> passes;
    };

    struct Position {
        PackedCells state;
        typename Estimator::Tally tally;
    };

    TwiddleSpace(const TwiddleProblem& problem, Order order, Estimator estimator)
        : BoardSpace<PackedCells, Estimator>(problem, std::move(estimator)),
          columns_(problem.shape().columns) {
        for (const Turn& turn : problem.allowedTurns(order)) {
            Move& move = turns_.emplace_back();
            for (std::size_t index = 0; index < turn.ring.size(); ++index) {
                const int from = turn.ring[index];
                const int to = turn.ring[(index + 1) % turn.ring.size()];
                move.rotation.add(from, to);
                move.passes[index] = {from, this->estimator().hop(from, to)};
            }
        }
    }

    Position at(const PackedCells& cells) const { return {cells, this->estimator().tally(cells)}; }
    std::span<const Move> moves(const Position& /*position*/) const { return turns_; }

    Position after(const Position& position, const Move& turn) const {
        auto tally = position.tally;
#pragma GCC unroll 4
        for (const Pass& pass : turn.passes) {
            tally = this->estimator().after(tally, position.state[pass.from], pass.hop);
        }
        return {position.state.after(turn.rotation, columns_), tally};
    }

    std::size_t mostMoves() const { return turns_.size(); }

private:
    int columns_;
    std::vector<Move> turns_;
};

/// Nine cells have few enough orders for each to have a slot in a table.
template <class Estimator>
class SmallTwiddleSpace : public TwiddleSpace<Estimator> {
public:
    static constexpr int cellCount = 9;

    using TwiddleSpace<Estimator>::TwiddleSpace;

    static std::size_t stateCount() { return NineCellNumbers::count; }
    std::size_t numberOf(const PackedCells& cells) const { return numbers_->of(cells); }

private:
    const NineCellNumbers* numbers_ = &NineCellNumbers::instance();
};

} // namespace searchlab
