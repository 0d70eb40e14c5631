#pragma once

#include "core/problems/board/board_space.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"

namespace searchlab {

template <class Estimator>
class TwiddleSpace : public BoardSpace<PackedCells, Estimator> {
public:
    using Move = Turn;

    struct Position {
        PackedCells state;
        typename Estimator::Tally tally;
    };

    TwiddleSpace(const TwiddleProblem& problem, Order order, Estimator estimator)
        : BoardSpace<PackedCells, Estimator>(problem, std::move(estimator)),
          turns_(problem.allowedTurns(order)) {}

    Position at(const PackedCells& cells) const { return {cells, this->estimator().tally(cells)}; }
    std::span<const Move> moves(const Position& /*position*/) const { return turns_; }

    Position after(const Position& position, const Turn& turn) const {
        Position next = position;
        const auto pass = [&](int from, int to) {
            const int value = position.state[from];
            next.state.toggle(to, position.state[to] ^ value);
            this->estimator().move(next.tally, value, from, to);
        };
        const auto [a, b, c, d] = turn.ring;
        pass(a, b);
        pass(b, c);
        pass(c, d);
        pass(d, a);
        return next;
    }

    std::size_t mostMoves() const { return turns_.size(); }

private:
    std::vector<Turn> turns_;
};

} // namespace searchlab
