#pragma once

#include "core/problems/board/share_sum.hpp"

namespace searchlab {

/// Counts the conflicts on a board. If `shares` is not empty, it also marks the tiles that are in them.
using ConflictCounter = int (*)(const BoardGoal& goal, StateView board, std::span<Working::Share> shares);

/// The fewest tiles that must leave their row or column, so that those at home in it are in order.
int countLinearConflicts(const BoardGoal& goal, StateView board, std::span<Working::Share> shares);

/// Conflicts as class handouts often count them, which is too many.
int countNaiveConflicts(const BoardGoal& goal, StateView board, std::span<Working::Share> shares);

/// Manhattan distance, plus 2 for each conflict.
HeuristicEntry conflictEntry(QString name, QString title, Promise promise, ConflictCounter counter);

} // namespace searchlab
