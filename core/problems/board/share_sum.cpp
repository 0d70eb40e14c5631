#include "core/problems/board/share_sum.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <algorithm>
#include <cmath>

namespace searchlab {

double misplacedShare(const Shape& /*shape*/, int cell, int home) {
    return cell == home ? 0 : 1;
}

double euclideanShare(const Shape& shape, int cell, int home) {
    const int rows = shape.rowsApart(cell, home);
    const int columns = shape.columnsApart(cell, home);
    return std::sqrt(rows * rows + columns * columns);
}

double manhattanShare(const Shape& shape, int cell, int home) {
    return shape.stepsApart(cell, home);
}

ShareSum::ShareSum(const BoardGoal& goal, Recipe recipe)
    : recipe_(recipe), cellCount_(goal.shape.cells()), shares_((cellCount_ + 1) * cellCount_) {
    for (const int tile : goal.cells) {
        for (int cell = 0; cell < cellCount_ && tile != blankTile; ++cell) {
            shares_[tile * cellCount_ + cell] = recipe.share(goal.shape, cell, goal.home(tile));
        }
    }
}

double ShareSum::sum(StateView board) const {
    double total = 0;
    for (int cell = 0; cell < cellCount_; ++cell) {
        total += share(board[cell], cell);
    }
    return total;
}

double ShareSum::estimate(StateView board) const {
    const double quotient = sum(board) / recipe_.divisor;
    return recipe_.roundsUp ? std::ceil(quotient) : quotient;
}

Working ShareSum::explain(StateView board) const {
    using enum Working::Measure;
    Working working{.value = estimate(board),
                    .measure = recipe_.share == misplacedShare   ? Misplacement
                               : recipe_.share == euclideanShare ? StraightLine
                               : recipe_.share == manhattanShare ? Steps
                                                                 : Other};
    // Without a blank every cell has a term, so that the terms can be read off the board in order.
    const bool listsZeros = std::ranges::find(board, blankTile) == board.end();
    QStringList terms;
    for (int cell = 0; cell < cellCount_; ++cell) {
        const double amount = share(board[cell], cell);
        working.shares.push_back({amount});
        if (amount > 0 || listsZeros) {
            terms << formatCost(amount);
        }
    }
    const double total = sum(board);
    const QString written = terms.join(" + ");
    if (recipe_.divisor == 1) {
        working.shortSum = formatCost(total);
        working.sum = terms.size() < 2 ? working.shortSum : written + " = " + working.shortSum;
        return working;
    }
    const QString division = " ÷ " + QString::number(recipe_.divisor);
    working.shortSum = formatCost(total) + division + " = " + formatCost(total / recipe_.divisor);
    if (working.value != total / recipe_.divisor) {
        working.shortSum = tr("%1, rounded up to %2").arg(working.shortSum, formatCost(working.value));
    }
    working.sum = '(' + written + ')' + division + " = " + working.shortSum;
    return working;
}

bool ShareSum::hasWholeShares() const {
    return std::ranges::all_of(shares_, [](double amount) { return amount == std::floor(amount); });
}

HeuristicEntry shareSumEntry(QString name, QString title, Promise promise, ShareSum::Recipe recipe) {
    return aimedEntry(std::move(name), std::move(title), promise,
                      [recipe](const BoardGoal& goal) { return std::make_shared<ShareSum>(goal, recipe); });
}

} // namespace searchlab
