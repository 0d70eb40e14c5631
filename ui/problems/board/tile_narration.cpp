#include "ui/problems/board/tile_narration.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

/// Fills in a sentence on how an index becomes a row and a column.
QString withPlace(const QString& text, const Shape& shape, int cell) {
    return text.arg(cell).arg(shape.columns).arg(shape.rowOf(cell)).arg(shape.columnOf(cell));
}

QString wayHome(const Shape& shape, int cell, int home) {
    QStringList legs;
    if (const int rows = shape.rowsApart(cell, home); rows > 0) {
        legs << (home > cell ? trn("%n row down", "%n rows down", rows)
                             : trn("%n row up", "%n rows up", rows));
    }
    if (const int columns = shape.columnsApart(cell, home); columns > 0) {
        legs << (shape.columnOf(home) > shape.columnOf(cell)
                     ? trn("%n column right", "%n columns right", columns)
                     : trn("%n column left", "%n columns left", columns));
    }
    return joinWords(legs);
}

QString narrateShare(const Shape& shape, int cell, int home, const Working& working) {
    const Working::Share& share = working.shares[cell];
    const QString amount = formatCost(share.amount);
    if (share.group >= 0) {
        double total = 0;
        for (const Working::Share& each : working.shares) {
            total += each.group == share.group ? each.amount : 0;
        }
        return tr("The tiles of its pattern count %1 between them.").arg(formatCost(total));
    }
    switch (cell == home ? Working::Measure::Other : working.measure) {
    case Working::Measure::Misplacement:
        return tr("It is misplaced, so it counts %1, however far it has to go.").arg(amount);
    case Working::Measure::StraightLine:
        return tr("The straight line home is √(%1² + %2²) = %3.")
            .arg(formatCount(shape.rowsApart(cell, home)), formatCount(shape.columnsApart(cell, home)),
                 amount);
    case Working::Measure::Steps:
        return tr("The way home is %1: distance %2.").arg(wayHome(shape, cell, home), amount);
    case Working::Measure::Other: break;
    }
    return tr("It counts %1.").arg(amount);
}

} // namespace

QString narrateTile(const BoardProblem& problem, StateView board, int cell, const Working& working) {
    const Shape& shape = problem.shape();
    const int home = problem.goal().home(board[cell]);
    QStringList lines{
        withPlace(tr("%5 is at index %1.  %1 ÷ %2 = %3, remainder %4: row %3, column %4."), shape, cell)
            .arg(board[cell]),
        home == cell ? tr("That is its home.")
                     : withPlace(tr("Home is index %1.  %1 ÷ %2 = %3, remainder %4: row %3, column %4."),
                                 shape, home)};
    if (working.shares.size() == board.size()) {
        lines << narrateShare(shape, cell, home, working);
        if (const double penalty = working.shares[cell].penalty; penalty > 0) {
            lines << tr("Conflicts with other tiles add %1.").arg(formatCost(penalty));
        }
    } else if (home != cell) {
        lines << tr("That is %1.").arg(wayHome(shape, cell, home));
    }
    return lines.join('\n');
}

} // namespace searchlab
