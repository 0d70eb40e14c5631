#include "core/problems/grid/grid.hpp"

#include "core/problems/board/table_cache.hpp"
#include "core/search/cost.hpp"
#include "core/text/input_error.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <atomic>
#include <queue>

namespace searchlab {

Grid::StepTable::StepTable(const Grid& grid, bool diagonals, Order order) : lists_(grid.size()) {
    // Cells amid plain floor share one list for each pattern of walls around them.
    std::array<std::uint32_t, 256> plainLists{};
    std::array<Step, 8> buffer{};
    for (int cell = 0; cell < grid.size(); ++cell) {
        const std::span<Step> steps = grid.stepsFrom(grid.point(cell), diagonals, buffer);
        unsigned pattern = 0;
        bool isPlain = true;
        for (const Step step : steps) {
            pattern |= 1U << step.direction;
            isPlain = isPlain && step.terrain == 1;
        }
        if (isPlain && plainLists[pattern] != 0) {
            lists_[cell] = plainLists[pattern];
            continue;
        }
        arrange(steps, order);
        lists_[cell] = static_cast<std::uint32_t>(steps_.size() << countBits | steps.size());
        steps_.insert(steps_.end(), steps.begin(), steps.end());
        if (isPlain) {
            plainLists[pattern] = lists_[cell];
        }
    }
}

Grid::Grid(int width, int height, Costs costs) : width_(width), height_(height), costs_(std::move(costs)) {
    static std::atomic<std::uint64_t> gridsMade = 0;
    serial_ = ++gridsMade;
}

void Grid::checkSize(qint64 width, qint64 height) {
    if (width < 1 || height < 1 || width > longestSide || height > longestSide) {
        throw InputError(tr("A grid may be 1 to %1 cells a side, but this is %2 wide and %3 high.")
                             .arg(longestSide)
                             .arg(width)
                             .arg(height));
    }
}

QString Grid::text(int cell) const {
    return QString::number(x(cell)) + ',' + QString::number(y(cell));
}

int Grid::freeCellAt(QPoint point) const {
    const QString name = QString("%1,%2").arg(point.x()).arg(point.y());
    if (!contains(point)) {
        throw InputError(tr("%1 is off the grid, which runs from 0,0 to %2.").arg(name, text(size() - 1)));
    }
    if (isWall(cellAt(point))) {
        throw InputError(tr("%1 is a wall. Cells are X,Y, with 0,0 at the top left.").arg(name));
    }
    return cellAt(point);
}

int Grid::freeCellNamed(const QString& text) const {
    static const QRegularExpression pair(R"(^[\s(\[]*(-?[0-9]{1,9})\s*[,;\s]\s*(-?[0-9]{1,9})[\s)\]]*$)");
    const QRegularExpressionMatch match = pair.match(text);
    if (!match.hasMatch()) {
        throw InputError(tr("A cell is written X,Y, such as 3,5, not “%1”.").arg(text.left(40)));
    }
    return freeCellAt({match.captured(1).toInt(), match.captured(2).toInt()});
}

std::span<Grid::Step> Grid::stepsFrom(QPoint point, bool diagonals, std::array<Step, 8>& steps) const {
    const auto terrain = [&](int dx, int dy) {
        const QPoint other = point + QPoint(dx, dy);
        return contains(other) ? costs_[cellAt(other)] : wall;
    };
    std::size_t count = 0;
    for (std::size_t index = 0; index < directions.size() && terrain(0, 0) != wall; ++index) {
        const int dx = directions[index].dx;
        const int dy = directions[index].dy;
        const bool isOpen =
            dx == 0 || dy == 0 || (diagonals && terrain(dx, 0) != wall && terrain(0, dy) != wall);
        if (isOpen && terrain(dx, dy) != wall) {
            steps[count++] = {static_cast<std::uint8_t>(index), terrain(dx, dy)};
        }
    }
    return {steps.data(), count};
}

void Grid::arrange(std::span<Step> steps, Order order) {
    if (isByCompass(order)) {
        // By direction: north, south, east and west, then north-east, north-west, south-east and south-west.
        static constexpr std::array<int, directions.size()> turn{5, 0, 4, 3, 2, 7, 1, 6};
        // A heap, since g++ 12 warns falsely when std::sort is given so short an array.
        std::ranges::partial_sort(steps, steps.end(), {}, [](Step step) { return turn[step.direction]; });
    }
    if (isReversed(order)) {
        std::ranges::reverse(steps);
    }
}

std::shared_ptr<const Grid::StepTable> Grid::stepTable(bool diagonals, Order order) const {
    static TableCache<StepTable> cache(2);
    const QString key = QString("%1 %2 %3").arg(serial_).arg(diagonals ? 8 : 4).arg(static_cast<int>(order));
    return cache.get(key, *this, diagonals, order);
}

std::vector<double> Grid::distances(int source, bool diagonals, bool isBackward) const {
    const std::shared_ptr<const StepTable> table = stepTable(diagonals, Order::Forward);
    std::vector<double> found(size(), infinity);
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(found[source] = 0, source);
    while (!queue.empty()) {
        const auto [distance, cell] = queue.top();
        queue.pop();
        if (distance > found[cell]) {
            continue;
        }
        // Every step can be taken backward, at the cost of entering this cell.
        for (const Step step : table->from(cell)) {
            const double further =
                distance + (isBackward ? cost(cell) : step.terrain) * directions[step.direction].length;
            if (const int other = neighbour(cell, step); further < found[other]) {
                queue.emplace(found[other] = further, other);
            }
        }
    }
    return found;
}

} // namespace searchlab
