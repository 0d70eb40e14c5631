#include "core/problems/board/pattern_database.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <numeric>

namespace searchlab {
namespace {

int totalOf(const SplitReading& reading) {
    return std::reduce(reading.moves.begin(), reading.moves.end());
}

} // namespace

std::vector<int> cellsInLines(const Shape& shape, bool byColumns) {
    std::vector<int> cells(shape.cells());
    for (int index = 0; index < shape.cells(); ++index) {
        cells[index] = byColumns ? shape.cellAt(index % shape.rows, index / shape.rows) : index;
    }
    return cells;
}

Split splitInto(int size, std::span<const int> cells) {
    Split split;
    while (!cells.empty()) {
        const auto pattern = cells.first((cells.size() - 1) % size + 1);
        split.emplace_back(pattern.begin(), pattern.end());
        cells = cells.subspan(pattern.size());
    }
    return split;
}

Working explainPatterns(const BoardGoal& goal, StateView board, const SplitReading& first,
                        const SplitReading& second, int divisor) {
    const SplitReading& larger = totalOf(second) > totalOf(first) ? second : first;
    const int total = totalOf(larger);
    const int roundedUp = (total + divisor - 1) / divisor;
    Working working{static_cast<double>(roundedUp), std::vector<Working::Share>(board.size())};
    QStringList terms;
    for (int group = 0; group < std::ssize(larger.split); ++group) {
        const Pattern& pattern = larger.split[group];
        int amount = larger.moves[group];
        terms << QString::number(amount);
        for (std::size_t cell = 0; cell < board.size(); ++cell) {
            if (std::ranges::count(pattern, goal.home(board[cell])) > 0) {
                working.shares[cell] = {.amount = static_cast<double>(std::exchange(amount, 0)),
                                        .group = group};
            }
        }
    }
    working.sum = terms.join(" + ");
    if (divisor > 1) {
        working.sum = QString("(%1) ÷ %2").arg(working.sum).arg(divisor);
    }
    working.sum += " = " + formatCost(static_cast<double>(total) / divisor);
    working.shortSum = working.sum;
    if (total % divisor != 0) {
        working.sum = tr("%1, rounded up to %2").arg(working.sum, formatCost(working.value));
        working.shortSum += " ↗ " + formatCost(working.value);
    }
    return working;
}

} // namespace searchlab
