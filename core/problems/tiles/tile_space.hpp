#pragma once

#include "core/problems/board/board_space.hpp"
#include "core/problems/tiles/tile_rules.hpp"

namespace searchlab {

template <class Cells, class Estimator>
class TileSpace : public BoardSpace<Cells, Estimator> {
public:
    /// The cell that the blank goes to.
    using Move = std::uint8_t;

    struct Position {
        Cells state;
        int blank;
        typename Estimator::Tally tally;
    };

    TileSpace(const BoardProblem& problem, Order order, Estimator estimator)
        : BoardSpace<Cells, Estimator>(problem, std::move(estimator)) {
        for (int cell = 0; cell < problem.shape().cells(); ++cell) {
            for (const Slide& slide : slidesFrom(problem.shape(), cell, order)) {
                exits_[cell].to[exits_[cell].count++] = static_cast<Move>(slide.to);
            }
        }
    }

    Position at(const Cells& cells) const {
        return {cells, cells.firstZero(), this->estimator().tally(cells)};
    }

    std::span<const Move> moves(const Position& position) const {
        return {exits_[position.blank].to.data(), exits_[position.blank].count};
    }

    Position after(Position position, Move to) const {
        const int tile = position.state[to];
        position.state.toggle(to, tile);
        position.state.toggle(position.blank, tile);
        this->estimator().move(position.tally, tile, to, position.blank);
        position.blank = to;
        return position;
    }

    static std::size_t mostMoves() { return 4; }

private:
    struct Exits {
        std::array<Move, 4> to{};
        std::uint32_t count = 0;
    };

    std::array<Exits, Cells::capacity> exits_{};
};

} // namespace searchlab
