#include "core/problems/tiles/tile_problem.hpp"

#include "core/problems/tiles/conflicts.hpp"
#include "core/problems/tiles/tile_patterns.hpp"
#include "core/problems/tiles/tile_rules.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

std::vector<HeuristicEntry> TileProblem::heuristics() const {
    std::vector<HeuristicEntry> own{
        shareSumEntry("hamming", tr("Hamming"), Promise::Consistent, {misplacedShare}),
        shareSumEntry("euclidean", tr("Euclidean"), Promise::Consistent, {euclideanShare}),
        shareSumEntry("manhattan", tr("Manhattan"), Promise::Consistent, {manhattanShare}),
        conflictEntry("linear-conflict", tr("Linear conflict"), Promise::Consistent, countLinearConflicts),
        conflictEntry("linear-conflict-naive", tr("Naive linear conflict"), Promise::Overestimates,
                      countNaiveConflicts),
    };
    if (shape().cells() <= PackedCells::capacity) {
        own.push_back(patternDatabaseEntry<TilePatterns, BoardProblem>());
    }
    return withCommonHeuristics(std::move(own));
}

QString TileProblem::strongestHeuristic() const {
    return shape().cells() <= PackedCells::capacity ? "pattern-database" : "linear-conflict";
}

Traits TileProblem::traits() const {
    Traits traits = BoardProblem::traits();
    traits.usualDepths = shape().cells() == 4 ? "1-6" : shape().cells() <= 10 ? "2-20:2" : "2-14:2";
    traits.pythonExamples = "tiles";
    return traits;
}

ProblemDescription TileProblem::description() const {
    return {tr("Sliding tiles, %1").arg(shape().text()), labelsOfGoals()};
}

void TileProblem::checkShape(const Shape& shape) {
    if (std::min(shape.rows, shape.columns) < 2 || std::max(shape.rows, shape.columns) > 10) {
        throw InputError(tr("Sliding tiles come in sizes from 2x2 to 10x10, not %1.").arg(shape.text()));
    }
}

BoardProblemPtr TileProblem::withBoards(const State& start, const State& goal) const {
    return std::make_shared<TileProblem>(shape(), start, goal);
}

bool TileProblem::canReachGoal(StateView board) const {
    return tilesCanReach(shape(), board, goal().cells);
}

std::vector<Transition> TileProblem::successors(StateView state, Order order) const {
    const int blank = blankCellOf(state);
    std::vector<Transition> all;
    for (const Slide& slide : slidesFrom(shape(), blank, order)) {
        State board(state.begin(), state.end());
        std::swap(board[blank], board[slide.to]);
        all.push_back({QString::fromLatin1(slide.name), std::move(board)});
    }
    return all;
}

std::vector<Transition> TileProblem::predecessors(StateView state) const {
    std::vector<Transition> all = successors(state, Order::Forward);
    for (Transition& back : all) {
        back.move = moveBetween(back.state, state);
    }
    return all;
}

std::optional<QString> TileProblem::whyUnsolvable() const {
    const State board = start();
    if (canReachGoal(board)) {
        return std::nullopt;
    }
    const int inversions = inversionsAgainst(board, goal().cells);
    const int rows = shape().rowsApart(blankCellOf(board), goal().home(blankTile));
    QString reason = shape().columns % 2 == 0
                         ? trn("%n pair of tiles is out of order and the blank is %1 from home. The sum, %2, "
                               "is odd, every move keeps it odd, and at the goal it is 0.",
                               "%n pairs of tiles are out of order and the blank is %1 from home. The sum, "
                               "%2, is odd, every move keeps it odd, and at the goal it is 0.",
                               inversions)
                               .arg(trn("%n row", "%n rows", rows))
                               .arg(inversions + rows)
                         : trn("%n pair of tiles is out of order. That number is odd, every move keeps it "
                               "odd, and at the goal it is 0.",
                               "%n pairs of tiles are out of order. That number is odd, every move keeps it "
                               "odd, and at the goal it is 0.",
                               inversions);
    if (const QStringList others = reachableGoalNames(); !others.isEmpty()) {
        reason += ' ' + tr("This board can reach the %1 goal.").arg(joinAlternatives(others));
    }
    return reason;
}

QStringList TileProblem::reachableGoalNames() const {
    QStringList names = tileGoalNames();
    names.removeIf([this](const QString& name) {
        return !tilesCanReach(shape(), start(), namedTileGoal(name, shape()));
    });
    return names;
}

} // namespace searchlab
