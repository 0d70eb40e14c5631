#pragma once

#include "core/problems/board/shape.hpp"
#include "core/search/rules.hpp"
#include "core/search/state.hpp"

#include <QStringList>

namespace searchlab {

/// A move of the blank.
struct Slide {
    const char* name;
    int to;
};

std::vector<Slide> slidesFrom(const Shape& shape, int blankCell, Order order);
int blankCellOf(StateView board);

/// "blank-last", "blank-first" and "spiral".
QStringList tileGoalNames();
State namedTileGoal(const QString& name, const Shape& shape);

/// Pairs of tiles that stand, in reading order, the other way round than in the goal.
int inversionsAgainst(StateView board, StateView goal);
bool tilesCanReach(const Shape& shape, StateView board, StateView goal);

} // namespace searchlab
