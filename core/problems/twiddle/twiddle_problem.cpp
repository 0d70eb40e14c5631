#include "core/problems/twiddle/twiddle_problem.hpp"

#include "core/problems/board/distance_table.hpp"
#include "core/problems/board/share_sum.hpp"
#include "core/problems/twiddle/twiddle_patterns.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"

#include <QStringList>

#include <numeric>

namespace searchlab {

std::vector<HeuristicEntry> TwiddleProblem::heuristics() const {
    // One turn moves four numbers one place each.
    return withCommonHeuristics({
        shareSumEntry("hamming", tr("Hamming ÷ 4"), Promise::Consistent, {misplacedShare, 4}),
        shareSumEntry("manhattan", tr("Manhattan ÷ 4"), Promise::Consistent, {manhattanShare, 4}),
        shareSumEntry("manhattan-rounded", tr("Manhattan ÷ 4, rounded up"), Promise::Consistent,
                      {manhattanShare, 4, true}),
        shareSumEntry("manhattan-undivided", tr("Manhattan, undivided"), Promise::Overestimates,
                      {manhattanShare}),
        patternDatabaseEntry<TwiddlePatterns, TwiddleProblem>(),
    });
}

QStringList turnsNames() {
    return {"both", "clockwise", "anticlockwise"};
}

Turn::Turn(const Shape& shape, int blockIndex, bool isClockwise) : block(blockIndex), clockwise(isClockwise) {
    const int corner = shape.cellAt(block / (shape.columns - 1), block % (shape.columns - 1));
    ring = {corner, corner + 1, corner + shape.columns + 1, corner + shape.columns};
    if (!clockwise) {
        std::swap(ring[1], ring[3]);
    }
}

QString Turn::name() const {
    return QChar('A' + block) + QString(clockwise ? "" : "'");
}

State Turn::appliedTo(StateView board) const {
    State turned(board.begin(), board.end());
    for (std::size_t index = 0; index < ring.size(); ++index) {
        turned[ring[(index + 1) % ring.size()]] = board[ring[index]];
    }
    return turned;
}

TwiddleProblem::TwiddleProblem(Shape shape, State start, State goal, Turns turns)
    : BoardProblem(shape, std::move(start), std::move(goal)), turns_(turns) {}

void TwiddleProblem::checkShape(const Shape& shape) {
    if (std::min(shape.rows, shape.columns) < 2 || std::max(shape.rows, shape.columns) > 4 ||
        shape.cells() < 6) {
        throw InputError(tr("Twiddle comes in sizes from 2x3 to 4x4, not %1.").arg(shape.text()));
    }
}

State TwiddleProblem::ascending(const Shape& shape) {
    State board(shape.cells());
    std::iota(board.begin(), board.end(), 1);
    return board;
}

std::vector<Turn> TwiddleProblem::allowedTurns(Order order) const {
    std::vector<Turn> all;
    for (int block = 0; block < (shape().rows - 1) * (shape().columns - 1); ++block) {
        if (turns_ != Turns::Anticlockwise) {
            all.emplace_back(shape(), block, true);
        }
        if (turns_ != Turns::Clockwise) {
            all.emplace_back(shape(), block, false);
        }
    }
    if (order == Order::Reverse) {
        std::ranges::reverse(all);
    }
    return all;
}

BoardProblemPtr TwiddleProblem::withBoards(const State& start, const State& goal) const {
    return std::make_shared<TwiddleProblem>(shape(), start, goal, turns_);
}

QString TwiddleProblem::movesKey() const {
    return R"(twiddle )" + shape().text() + ' ' + turnsNames()[static_cast<int>(turns_)];
}

bool TwiddleProblem::canReachGoal(StateView board) const {
    // Three or more blocks reach every order. Two do not, and their 120 boards are quick to list.
    return shape().cells() > 6 || DistanceTable::of(*this)->distance(board).has_value();
}

std::vector<Transition> TwiddleProblem::successors(StateView state, Order order) const {
    std::vector<Transition> all;
    for (const Turn& turn : allowedTurns(order)) {
        all.push_back({turn.name(), turn.appliedTo(state)});
    }
    return all;
}

std::vector<Transition> TwiddleProblem::predecessors(StateView state) const {
    std::vector<Transition> all;
    for (const Turn& turn : allowedTurns(Order::Forward)) {
        all.push_back({turn.name(), Turn(shape(), turn.block, !turn.clockwise).appliedTo(state)});
    }
    return all;
}

std::optional<QString> TwiddleProblem::whyUnsolvable() const {
    if (canReachGoal(start())) {
        return std::nullopt;
    }
    return tr("With only two blocks to turn, just 120 of the 720 boards can reach the goal, and this is not "
              "one of them.");
}

Traits TwiddleProblem::traits() const {
    Traits traits = BoardProblem::traits();
    traits.usualDepths = shape().cells() == 6 ? "1-5" : shape().cells() <= 9 ? "1-8" : "1-4";
    traits.pythonForm = shape().cells() == 9 ? PythonForm::Digits : PythonForm::Cells;
    traits.pythonExamples = "twiddle";
    return traits;
}

ProblemDescription TwiddleProblem::description() const {
    const QString title = turns_ == Turns::Both        ? tr("Twiddle, %1")
                          : turns_ == Turns::Clockwise ? tr("Twiddle, %1, clockwise turns only")
                                                       : tr("Twiddle, %1, anticlockwise turns only");
    return {title.arg(shape().text()), labelsOfGoals()};
}

} // namespace searchlab
