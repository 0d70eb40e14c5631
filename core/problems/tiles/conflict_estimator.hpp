#pragma once

#include "core/problems/board/cells.hpp"
#include "core/problems/tiles/conflicts.hpp"
#include "core/problems/tiles/tile_rules.hpp"

namespace searchlab {

/// Linear conflict, updated as tiles move.
///
/// A tile that slides keeps its order in the line along which it goes. Of the two lines that it crosses
/// between, only its home can gain or lose a conflict. So one line is read as a number, with a digit for each
/// cell, and its conflicts before and after are looked up.
template <class Cells, int LongestSide>
class ConflictEstimator {
public:
    using Cost = WholeCost;
    using Tally = int;

    /// Of one tile's hop.
    struct Effect {
        std::int8_t distance = 0;
        std::uint8_t line = 0;
        std::int16_t number = 0; ///< what that line's number gains
    };

    using Hop = std::array<Effect, Cells::capacity>;

    static std::optional<ConflictEstimator> of(const BoardProblem& problem, const Heuristic* heuristic) {
        const bool fits = std::max(problem.shape().rows, problem.shape().columns) <= LongestSide;
        return fits && isLinearConflict(heuristic) ? std::optional(ConflictEstimator(problem.goal()))
                                                   : std::nullopt;
    }

    static Cost moveCost() { return 1; }

    Tally tally(const Cells& cells) const {
        Tally total = 0;
#pragma GCC unroll 32
        for (int cell = 0; cell < LongestSide * LongestSide; ++cell) {
            total += distances_[cell][cells[cell]];
        }
        for (const Line& line : lines_) {
            total += penalties_[line.numberOn(cells)];
        }
        return total;
    }

    Hop hop(int from, int to) const {
        const Shape& shape = goal_.shape;
        const bool crossesRows = shape.rowOf(from) != shape.rowOf(to);
        Hop effects{};
        for (int tile = 1; tile < shape.cells(); ++tile) {
            const int line =
                crossesRows ? shape.rowOf(goal_.home(tile)) : shape.rows + shape.columnOf(goal_.home(tile));
            effects[tile] = {
                static_cast<std::int8_t>(distances_[to][tile] - distances_[from][tile]),
                static_cast<std::uint8_t>(line),
                static_cast<std::int16_t>(lines_[line].termOf(tile, to) - lines_[line].termOf(tile, from))};
        }
        return effects;
    }

    /// `cells` is the board before the hop.
    Tally after(Tally total, int tile, const Hop& hop, const Cells& cells) const {
        const Effect effect = hop[tile];
        const int number = lines_[effect.line].numberOn(cells);
        return total + effect.distance + penalties_[number + effect.number] - penalties_[number];
    }

    static Cost value(Tally total, const Cells& /*cells*/) { return static_cast<Cost>(total); }

private:
    static constexpr int base = LongestSide + 1;

    /// A row or a column. A digit is 0, or the place along it, from 1, of the home of the tile in that cell.
    struct Line {
        int numberOn(const Cells& board) const {
            int number = 0;
#pragma GCC unroll 8
            for (int place = 0; place < LongestSide; ++place) {
                number += terms[place][board.at(spots[place])];
            }
            return number;
        }

        int termOf(int tile, int cell) const {
            const auto place = std::ranges::find(cells, cell);
            return place == cells.end() ? 0 : terms[place - cells.begin()][tile];
        }

        std::array<int, LongestSide> cells{};
        std::array<typename Cells::Spot, LongestSide> spots{};
        std::array<std::array<std::uint16_t, Cells::capacity>, LongestSide> terms{}; ///< by place and tile
    };

    static std::vector<std::uint8_t> tabulatePenalties() {
        std::vector<std::uint8_t> penalties;
        for (std::array<int, LongestSide + 1> digits{}; digits.back() == 0;) {
            penalties.push_back(2 * countLeavers(digits));
            for (auto digit = digits.begin(); ++*digit == base; ++digit) {
                *digit = 0;
            }
        }
        return penalties;
    }

    explicit ConflictEstimator(const BoardGoal& goal) : goal_(goal) {
        static const std::vector<std::uint8_t> penalties = tabulatePenalties();
        penalties_ = penalties.data();
        const Shape& shape = goal.shape;
        for (int row = 0; row < shape.rows; ++row) {
            addLine(shape.cellAt(row, 0), 1, shape.columns);
        }
        for (int column = 0; column < shape.columns; ++column) {
            addLine(column, shape.columns, shape.rows);
        }
        for (int cell = 0; cell < shape.cells(); ++cell) {
            for (int tile = 1; tile < shape.cells(); ++tile) {
                distances_[cell][tile] = shape.stepsApart(cell, goal.home(tile));
            }
        }
    }

    void addLine(int first, int stride, int length) {
        Line& line = lines_.emplace_back();
        for (int place = 0, unit = 1; place < length; ++place, unit *= base) {
            line.cells[place] = first + place * stride;
            line.spots[place] = Cells::spotOf(line.cells[place]);
            for (int home = 0; home < length; ++home) {
                const int tile = goal_.cells[first + home * stride];
                line.terms[place][tile] = tile == blankTile ? 0 : (home + 1) * unit;
            }
        }
    }

    BoardGoal goal_;
    const std::uint8_t* penalties_ = nullptr; ///< by a line's number
    std::vector<Line> lines_;                 ///< the rows, then the columns
    std::array<std::array<std::uint8_t, Cells::capacity>, Cells::capacity> distances_{};
};

/// The same where lines are too long for a table: the one line is counted before and after.
class WideConflictEstimator {
public:
    using Cost = WholeCost;
    using Tally = int;

    struct Hop {
        std::uint8_t from = 0;
        std::uint8_t to = 0;
    };

    explicit WideConflictEstimator(const BoardGoal& goal) : goal_(goal) {
        for (int cell = 0; cell < goal.shape.cells(); ++cell) {
            points_[cell] = {goal.shape.rowOf(cell), goal.shape.columnOf(cell)};
            homes_[goal.cells[cell]] = points_[cell];
        }
        homes_[blankTile] = {-1, -1};
    }

    static Cost moveCost() { return 1; }

    Tally tally(const WideCells& cells) const {
        Tally total = 0;
        for (int cell = 0; cell < goal_.shape.cells(); ++cell) {
            for (const Axis axis : {Row, Column}) {
                total +=
                    cells[cell] == blankTile ? 0 : std::abs(points_[cell][axis] - homes_[cells[cell]][axis]);
                if (points_[cell][1 - axis] == 0) {
                    total += 2 * countLeavers(homesAlong(axis, points_[cell][axis], cells));
                }
            }
        }
        return total;
    }

    static Hop hop(int from, int to) {
        return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
    }

    Tally after(Tally total, int tile, Hop hop, const WideCells& cells) const {
        const Point& from = points_[hop.from];
        const Point& to = points_[hop.to];
        const Axis axis = from[Row] != to[Row] ? Row : Column;
        const int line = homes_[tile][axis];
        total += std::abs(to[axis] - line) - std::abs(from[axis] - line);
        if (line != from[axis] && line != to[axis]) {
            return total;
        }
        auto homes = homesAlong(axis, line, cells);
        const int before = countLeavers(homes);
        homes[from[1 - axis]] = line == to[axis] ? homes_[tile][1 - axis] + 1 : 0;
        return total + 2 * (countLeavers(homes) - before);
    }

    static Cost value(Tally total, const WideCells& /*cells*/) { return static_cast<Cost>(total); }

private:
    enum Axis { Row, Column };
    using Point = std::array<int, 2>;

    std::array<int, longestLine> homesAlong(Axis axis, int line, const WideCells& cells) const {
        const Shape& shape = goal_.shape;
        std::array<int, longestLine> homes{};
        const int first = axis == Row ? line * shape.columns : line;
        const int stride = axis == Row ? 1 : shape.columns;
        for (int place = 0; place < (axis == Row ? shape.columns : shape.rows); ++place) {
            const Point& home = homes_[cells[first + place * stride]];
            homes[place] = static_cast<int>(home[axis] == line) * (home[1 - axis] + 1);
        }
        return homes;
    }

    BoardGoal goal_;
    std::array<Point, WideCells::capacity> points_{}; ///< by cell
    std::array<Point, WideCells::capacity> homes_{};  ///< by tile
};

} // namespace searchlab
