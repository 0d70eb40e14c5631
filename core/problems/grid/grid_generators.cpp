#include "core/problems/grid/grid_generators.hpp"

#include "core/search/random.hpp"
#include "core/text/input_error.hpp"

#include <QRect>
#include <QStringList>

#include <algorithm>

namespace searchlab {
namespace {

struct Site {
    QSize size;
    Grid::Costs costs;
    QPoint from;
    QPoint to;

    std::uint8_t& at(QPoint point) { return costs[point.y() * size.width() + point.x()]; }

    void fill(const QRect& area, std::uint8_t cost) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            std::fill_n(&at({area.left(), y}), area.width(), cost);
        }
    }
};

Site openField(QSize size) {
    const int y = size.height() / 2;
    const int inset = size.width() * 3 / 8;
    return {size, Grid::Costs(size.width() * size.height(), 1), {inset, y}, {size.width() - 1 - inset, y}};
}

/// Rooms lie at odd coordinates. A depth-first walk joins them, and a few more doors add loops, so that
/// there is more than one route to choose from.
Site maze(QSize size, Random& random) {
    const QRect rooms(QPoint(1, 1), QPoint((size.width() - 3) | 1, (size.height() - 3) | 1));
    Site site{size, Grid::Costs(size.width() * size.height(), Grid::wall), rooms.topLeft(),
              rooms.bottomRight()};
    std::vector<QPoint> trail{site.from};
    site.at(site.from) = 1;
    while (!trail.empty()) {
        const QPoint room = trail.back();
        std::array ways{QPoint(0, -1), QPoint(-1, 0), QPoint(1, 0), QPoint(0, 1)};
        random.shuffle(ways);
        const auto isUnvisited = [&](QPoint way) {
            return rooms.contains(room + 2 * way) && site.at(room + 2 * way) == Grid::wall;
        };
        if (const auto* way = std::ranges::find_if(ways, isUnvisited); way != ways.end()) {
            site.at(room + *way) = site.at(room + 2 * *way) = 1;
            trail.push_back(room + 2 * *way);
            continue;
        }
        if (random.below(10) == 0 && rooms.contains(room + 2 * ways[0])) {
            site.at(room + ways[0]) = 1;
        }
        trail.pop_back();
    }
    return site;
}

/// The first and the last are at the edges, with blocks 2 to 5 cells deep between them.
std::vector<int> streetsAlong(int length, Random& random) {
    std::vector<int> streets{0};
    while (length - 1 - streets.back() > 6) {
        streets.push_back(std::min(streets.back() + random.between(3, 5), length - 4));
    }
    streets.push_back(length - 1);
    return streets;
}

/// Blocks between streets. Some blocks are parks and some streets are jammed, both slow to cross, and
/// some streets are built over.
Site city(QSize size, Random& random) {
    constexpr std::uint8_t park = 3;
    constexpr std::uint8_t jam = 5;
    const std::vector<int> xs = streetsAlong(size.width(), random);
    const std::vector<int> ys = streetsAlong(size.height(), random);
    Site site = openField(size);
    site.from = {xs[xs.size() / 5], ys[ys.size() - 1 - ys.size() / 4]};
    site.to = {xs[xs.size() - 1 - xs.size() / 5], ys[ys.size() / 4]};
    for (std::size_t row = 1; row < ys.size(); ++row) {
        for (std::size_t column = 1; column < xs.size(); ++column) {
            const QRect block(QPoint(xs[column - 1] + 1, ys[row - 1] + 1),
                              QPoint(xs[column] - 1, ys[row] - 1));
            const QRect eastStreet(xs[column], block.top(), 1, block.height());
            const QRect southStreet(block.left(), ys[row], block.width(), 1);
            site.fill(block, random.below(12) == 0 ? park : Grid::wall);
            // Each block closes at most one of these two streets, which leaves every crossing a way out.
            const bool isInner = row + 1 < ys.size() && column + 1 < xs.size();
            if (const auto draw = random.below(12); isInner && draw < 6) {
                site.fill(draw % 2 == 0 ? eastStreet : southStreet, draw < 4 ? Grid::wall : jam);
            }
        }
    }
    return site;
}

} // namespace

QStringList landscapeNames() {
    return {"open", "maze", "city"};
}

GridProblemPtr generateGrid(Landscape landscape, QSize size, std::uint64_t seed, bool hasDiagonals) {
    Grid::checkSize(size.width(), size.height());
    if (size.width() < 5 || size.height() < 5) {
        throw InputError(tr("A generated grid needs at least 5 cells a side."));
    }
    Random random(seed);
    Site site = landscape == Landscape::Maze   ? maze(size, random)
                : landscape == Landscape::City ? city(size, random)
                                               : openField(size);
    const auto grid = std::make_shared<Grid>(size.width(), size.height(), std::move(site.costs));
    return std::make_shared<GridProblem>(grid, grid->cellAt(site.from), grid->cellAt(site.to), hasDiagonals);
}

} // namespace searchlab
