#pragma once

#include "core/search/rules.hpp"

#include <QPoint>
#include <QString>

#include <array>
#include <memory>
#include <numbers>
#include <span>
#include <vector>

namespace searchlab {

struct Direction {
    int dx;
    int dy;
    const char* name;
    double length;
};

/// In reading order.
inline constexpr std::array<Direction, 8> directions{{{-1, -1, "up-left", std::numbers::sqrt2},
                                                      {0, -1, "up", 1},
                                                      {1, -1, "up-right", std::numbers::sqrt2},
                                                      {-1, 0, "left", 1},
                                                      {1, 0, "right", 1},
                                                      {-1, 1, "down-left", std::numbers::sqrt2},
                                                      {0, 1, "down", 1},
                                                      {1, 1, "down-right", std::numbers::sqrt2}}};

/// A rectangle of cells, numbered row by row, each a wall or a cost to enter.
class Grid {
public:
    using Costs = std::vector<std::uint8_t>;

    static constexpr std::uint8_t wall = 0;
    static constexpr int highestCost = 9;
    static constexpr int longestSide = 4096;

    struct Step {
        std::uint8_t direction;
        std::uint8_t terrain; ///< the cost of the cell that it enters

        double cost() const { return terrain * directions[direction].length; }
    };

    /// The steps out of every cell, worked out once so that a search only looks them up.
    class StepTable {
    public:
        StepTable(const Grid& grid, bool diagonals, Order order);

        std::span<const Step> from(int cell) const {
            return {steps_.data() + (lists_[cell] >> countBits), lists_[cell] % (1U << countBits)};
        }

    private:
        static constexpr unsigned countBits = 4;

        std::vector<Step> steps_;
        std::vector<std::uint32_t> lists_; ///< by cell: where its steps begin, and how many they are
    };

    /// Throws an InputError for a size beyond the limit.
    static void checkSize(qint64 width, qint64 height);

    Grid(int width, int height, Costs costs);

    int width() const { return width_; }
    int height() const { return height_; }
    int size() const { return width_ * height_; }
    const Costs& costs() const { return costs_; }
    int cost(int cell) const { return costs_[cell]; }
    bool isWall(int cell) const { return costs_[cell] == wall; }

    int x(int cell) const { return cell % width_; }
    int y(int cell) const { return cell / width_; }
    QPoint point(int cell) const { return {x(cell), y(cell)}; }
    int cellAt(QPoint point) const { return point.y() * width_ + point.x(); }
    bool contains(QPoint point) const {
        return point.x() >= 0 && point.y() >= 0 && point.x() < width_ && point.y() < height_;
    }
    int neighbour(int cell, Step step) const {
        return cell + directions[step.direction].dy * width_ + directions[step.direction].dx;
    }

    /// "x,y"
    QString text(int cell) const;
    /// Throws an InputError for a wall, or a point off the grid.
    int freeCellAt(QPoint point) const;
    /// The same, from "x,y".
    int freeCellNamed(const QString& text) const;

    /// Fills the front of `steps` in reading order, and returns that part. A diagonal cuts no corner.
    std::span<Step> stepsFrom(QPoint point, bool diagonals, std::array<Step, 8>& steps) const;
    /// From reading order into any other.
    static void arrange(std::span<Step> steps, Order order);
    /// A table is several times the size of its grid, so only the last two used outlive their searches.
    std::shared_ptr<const StepTable> stepTable(bool diagonals, Order order) const;

    /// From each cell to `goal`; infinite where there is no way.
    std::vector<double> distancesTo(int goal, bool diagonals) const {
        return distances(goal, diagonals, true);
    }
    std::vector<double> distancesFrom(int start, bool diagonals) const {
        return distances(start, diagonals, false);
    }

private:
    std::vector<double> distances(int source, bool diagonals, bool isBackward) const;

    int width_;
    int height_;
    Costs costs_;
    std::uint64_t serial_; ///< tells its tables from those of other grids
};

} // namespace searchlab
