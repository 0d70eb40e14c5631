#pragma once

#include "core/problems/board/board_space.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"

namespace searchlab {

template <class Estimator>
class TwiddleSpace : public BoardSpace<PackedCells, Estimator> {
public:
    /// One number's part in a turn.
    struct Pass {
        PackedCells::Slide slide;
        typename Estimator::Hop hop;
    };

    using Move = std::array<Pass, 4>;

    struct Position {
        PackedCells state;
        typename Estimator::Tally tally;
    };

    TwiddleSpace(const TwiddleProblem& problem, Order order, Estimator estimator)
        : BoardSpace<PackedCells, Estimator>(problem, std::move(estimator)) {
        for (const Turn& turn : problem.allowedTurns(order)) {
            Move& move = turns_.emplace_back();
            for (std::size_t index = 0; index < move.size(); ++index) {
                const int from = turn.ring[index];
                const int to = turn.ring[(index + 1) % move.size()];
                move[index] = {{from, to}, this->estimator().hop(from, to)};
            }
        }
    }

    Position at(const PackedCells& cells) const { return {cells, this->estimator().tally(cells)}; }
    std::span<const Move> moves(const Position& /*position*/) const { return turns_; }

    Position after(const Position& position, const Move& turn) const {
        PackedCells cells = position.state;
        auto tally = position.tally;
#pragma GCC unroll 4
        for (const Pass& pass : turn) {
            const int value = position.state.mover(pass.slide);
            cells = cells.after(pass.slide, value);
            tally = this->estimator().after(tally, value, pass.hop);
        }
        return {cells, tally};
    }

    std::size_t mostMoves() const { return turns_.size(); }

private:
    std::vector<Move> turns_;
};

} // namespace searchlab
