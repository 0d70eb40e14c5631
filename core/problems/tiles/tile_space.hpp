#pragma once

#include "core/problems/board/board_space.hpp"
#include "core/problems/tiles/tile_rules.hpp"

#include <ranges>

namespace searchlab {

template <class Cells, class Estimator>
class TileSpace : public BoardSpace<Cells, Estimator> {
    static constexpr int mostExits = 4;
    static constexpr bool padsMoves = BoardSpace<Cells, Estimator>::hasCheapEstimates;

public:
    /// The blank's cell times four, plus the number of the exit through which it came.
    using Arrival = std::uint32_t;

    struct Move {
        typename Cells::Slide slide;
        Arrival arrival;
        typename Estimator::Hop hop;
    };

    struct Position {
        Cells state;
        Arrival arrival;
        typename Estimator::Tally tally;
    };

    struct PaddedMoves {
        std::array<Move, mostExits - 1> moves{};
        std::array<int, mostExits - 1> penalties{paddingPenalty, paddingPenalty, paddingPenalty};
        std::uint32_t count = 0;
    };

    TileSpace(const BoardProblem& problem, Order order, Estimator estimator)
        : BoardSpace<Cells, Estimator>(problem, std::move(estimator)) {
        const Shape& shape = problem.shape();
        std::array<std::vector<Slide>, Cells::capacity> slides;
        for (int cell = 0; cell < shape.cells(); ++cell) {
            slides[cell] = slidesFrom(shape, cell, order);
        }
        for (int cell = 0; cell < shape.cells(); ++cell) {
            for (const Slide& slide : slides[cell]) {
                const auto back = std::ranges::find(slides[slide.to], cell, &Slide::to);
                exits_[cell].moves[exits_[cell].count++] = {
                    {slide.to, cell},
                    static_cast<Arrival>(slide.to * mostExits + (back - slides[slide.to].begin())),
                    this->estimator().hop(slide.to, cell)};
            }
            if constexpr (padsMoves) {
                padMovesFrom(cell);
            }
        }
    }

    Position at(const Cells& cells) const {
        return {cells, static_cast<Arrival>(cells.firstZero() * mostExits), this->estimator().tally(cells)};
    }

    std::span<const Move> moves(const Position& position) const {
        const Exits& exits = exits_[position.arrival / mostExits];
        return {exits.moves.data(), exits.count};
    }

    const PaddedMoves& movesExceptBack(const Position& position) const
        requires padsMoves
    {
        return paddedMoves_[position.arrival];
    }

    Position after(const Position& position, const Move& move) const {
        const int tile = position.state.mover(move.slide);
        const Cells next = position.state.after(move.slide, tile);
        if constexpr (requires { this->estimator().after(position.tally, tile, move.hop); }) {
            return {next, move.arrival, this->estimator().after(position.tally, tile, move.hop)};
        } else {
            return {next, move.arrival,
                    this->estimator().after(position.tally, tile, move.hop, position.state)};
        }
    }

    static std::size_t mostMoves() { return mostExits; }

private:
    struct Exits {
        std::array<Move, mostExits> moves{};
        std::size_t count = 0;
    };

    void padMovesFrom(int cell) {
        const Exits& exits = exits_[cell];
        for (std::size_t back = 0; back < exits.count; ++back) {
            PaddedMoves& padded = paddedMoves_[cell * mostExits + back];
            for (std::size_t exit = exits.count; exit-- > 0;) {
                if (exit != back) {
                    padded.penalties[padded.count] = 0;
                    std::fill(padded.moves.begin() + padded.count++, padded.moves.end(), exits.moves[exit]);
                }
            }
        }
    }

    std::array<Exits, Cells::capacity> exits_{};
    std::array<PaddedMoves, padsMoves ? Cells::capacity * mostExits : 0> paddedMoves_{};
};

} // namespace searchlab
