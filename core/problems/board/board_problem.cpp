#include "core/problems/board/board_problem.hpp"

#include "core/engine/run_spec.hpp"
#include "core/problems/board/distance_table.hpp"
#include "core/search/cost.hpp"
#include "core/text/numbers.hpp"

#include <QHashFunctions>

#include <algorithm>
#include <deque>

namespace searchlab {
namespace {

HeuristicPtr makeTableLookUp(const Problem& problem, const Task& task) {
    return makeHeuristic(
        [table = DistanceTable::of(dynamic_cast<const BoardProblem&>(problem), task)](StateView board) {
            const auto distance = table->distance(board);
            return distance ? *distance : infinity;
        });
}

} // namespace

BoardGoal::BoardGoal(Shape boardShape, State goalCells)
    : shape(boardShape), cells(std::move(goalCells)), homes(cells.size() + 1) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
        homes[cells[cell]] = cell;
    }
}

BoardProblem::BoardProblem(Shape shape, State start, State goal)
    : start_(std::move(start)), goal_(shape, std::move(goal)) {}

bool BoardProblem::isGoal(StateView state) const {
    return std::ranges::equal(state, goal_.cells);
}

QString BoardProblem::text(StateView state) const {
    return joinNumbers(state, " ");
}

QString BoardProblem::label(StateView state) const {
    const bool hasOnlyDigits = lowestNumber() + shape().cells() <= 10;
    QString rows;
    for (int cell = 0; cell < shape().cells(); ++cell) {
        if (cell > 0) {
            rows += shape().columnOf(cell) == 0 ? " / " : hasOnlyDigits ? "" : " ";
        }
        rows += state[cell] == blankTile ? "_" : QString::number(state[cell]);
    }
    return rows;
}

QString BoardProblem::diagram(StateView state) const {
    const qsizetype width = QString::number(shape().cells() - 1 + lowestNumber()).size();
    QString rows;
    for (int cell = 0; cell < shape().cells(); ++cell) {
        rows += cell == 0 ? "" : shape().columnOf(cell) == 0 ? "\n" : " ";
        rows += (state[cell] == blankTile ? "_" : QString::number(state[cell])).rightJustified(width);
    }
    return rows;
}

RunSpec BoardProblem::shortestRun() const {
    return DistanceTable::canList(shape()) ? RunSpec{Algorithm::AStar, "perfect"}
                                           : RunSpec{Algorithm::IdaStar, strongestHeuristic()};
}

bool BoardProblem::precedes(StateView a, StateView b) const {
    return std::ranges::lexicographical_compare(a, b);
}

Traits BoardProblem::traits() const {
    return {.noun = Noun::Boards,
            .namesStates = false,
            .countsMoves = true,
            .movesRearrange = true,
            .deepeningDuplicates = Duplicates::Parent,
            .pythonForm = PythonForm::Cells,
            .columns = shape().columns};
}

std::size_t BoardProblem::fingerprint(bool /*isForScript*/) const {
    return qHash(movesKey() + ' ' + text(goal_.cells));
}

State BoardProblem::repairedStart() const {
    // Breadth-first over swaps, from the last cells back. Tiles need one swap, and Twiddle at most two.
    std::deque<State> boards{start_};
    while (!canReachGoal(boards.front())) {
        const State board = boards.front();
        boards.pop_front();
        for (int b = shape().cells() - 1; b > 0; --b) {
            for (int a = b - 1; a >= 0; --a) {
                if (board[a] != blankTile && board[b] != blankTile) {
                    boards.push_back(board);
                    std::swap(boards.back()[a], boards.back()[b]);
                }
            }
        }
    }
    return boards.front();
}

std::vector<HeuristicEntry> BoardProblem::withCommonHeuristics(std::vector<HeuristicEntry> own) const {
    own.push_back(zeroHeuristic());
    if (DistanceTable::canList(shape())) {
        own.push_back(trueDistanceHeuristic(makeTableLookUp));
    }
    return own;
}

HeuristicEntry aimedEntry(QString name, QString title, Promise promise,
                          const std::function<HeuristicPtr(const BoardGoal&)>& aimAt) {
    return {std::move(name), std::move(title), promise,
            [aimAt](const Problem& problem, const Task&) {
                return aimAt(dynamic_cast<const BoardProblem&>(problem).goal());
            },
            [aimAt](const Problem& problem, const Task&) {
                return aimAt({dynamic_cast<const BoardProblem&>(problem).shape(), problem.start()});
            }};
}

} // namespace searchlab
