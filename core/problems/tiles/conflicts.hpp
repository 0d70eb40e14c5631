#pragma once

#include "core/problems/board/share_sum.hpp"

namespace searchlab {

inline constexpr int longestLine = 10;

/// Counts the conflicts on a board. If `shares` is not empty, it also marks the tiles that are in them.
using ConflictCounter = int (*)(const BoardGoal& goal, StateView board, std::span<Working::Share> shares);

/// The fewest tiles that must leave their row or column, so that those at home in it are in order.
int countLinearConflicts(const BoardGoal& goal, StateView board, std::span<Working::Share> shares);

/// Conflicts as class handouts often count them, which is too many.
int countNaiveConflicts(const BoardGoal& goal, StateView board, std::span<Working::Share> shares);

/// How many must leave a line whose tiles have these homes along it, from 1; 0 stands for any other cell.
inline int countLeavers(std::span<const int> homes) {
    unsigned tails = 0; // a bit for the lowest home that ends an ordered run of each length
    int leavers = 0;
    for (const int home : homes) {
        const unsigned bit = 1U << home >> 1;
        const unsigned higher = tails & -bit;
        tails = (tails ^ (higher & -higher)) | bit;
        leavers += higher == 0 ? 0 : 1;
    }
    return leavers;
}

/// Manhattan distance, plus 2 for each linear conflict: that heuristic and no other.
bool isLinearConflict(const Heuristic* heuristic);

/// Manhattan distance, plus 2 for each conflict.
HeuristicEntry conflictEntry(QString name, QString title, Promise promise, ConflictCounter counter);

} // namespace searchlab
