#include "core/playback/tile_narration.hpp"

#include "core/text/format.hpp"

namespace searchlab {
namespace {

QString indexToPlace(const Shape& shape, int cell) {
    return QString("index %1.  %1 ÷ %2 = %3, remainder %4: row %3, column %4.")
        .arg(cell)
        .arg(shape.columns)
        .arg(shape.rowOf(cell))
        .arg(shape.columnOf(cell));
}

} // namespace

QString narrateTile(const BoardProblem& problem, StateView board, int cell) {
    const Shape& shape = problem.shape();
    const int home = problem.goal().home(board[cell]);
    const QString place = QString("%1 is at %2\n").arg(board[cell]).arg(indexToPlace(shape, cell));
    if (home == cell) {
        return place + "That is its home, so its distance is 0.";
    }
    QStringList legs;
    if (const int rows = shape.rowsApart(cell, home); rows > 0) {
        legs << countOf(rows, "row") + (home > cell ? " down" : " up");
    }
    if (const int columns = shape.columnsApart(cell, home); columns > 0) {
        legs << countOf(columns, "column") +
                    (shape.columnOf(home) > shape.columnOf(cell) ? " right" : " left");
    }
    return place + "Home is " + indexToPlace(shape, home) +
           QString("\nThe way home is %1: distance %2.")
               .arg(joinWords(legs))
               .arg(shape.stepsApart(cell, home));
}

} // namespace searchlab
