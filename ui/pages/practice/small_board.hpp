#pragma once

#include "core/problems/board/board_problem.hpp"

#include <QWidget>

namespace searchlab {

/// Just the numbers, as large as the area allows.
void paintBoardIn(QPainter& painter, const QRectF& area, const Shape& shape, StateView cells);

QWidget* makeSmallBoard(const BoardProblem& puzzle, const State& cells);

} // namespace searchlab
