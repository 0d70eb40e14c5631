#pragma once

#include "core/engine/problem.hpp"

#include <QWidget>

namespace searchlab {

// While the goal's board has the focus, these are of the goal.
QString copyBoard(const Problem& problem, const State& shown, const QWidget* focus);
/// Null for text that is more than a board.
ProblemPtr pasteBoard(const Problem& problem, const QString& text, const QWidget* focus);

} // namespace searchlab
