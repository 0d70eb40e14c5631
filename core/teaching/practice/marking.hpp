#pragma once

#include "core/engine/limits.hpp"
#include "core/teaching/practice/misreadings.hpp"

namespace searchlab {

struct Marking {
    std::optional<std::size_t> firstWrongStep; ///< from 1; empty if the answer is right
    std::optional<State> expected;             ///< there; empty if the search is over by then
    QString explanation;
    std::vector<Misreading> rightUnder; ///< those that differ least from the run
    bool wasCutShort = false;           ///< a limit stopped the search before the answer ended

    std::size_t stepsAgreed = 0; ///< of the search, which may have some that the answer leaves out

    bool isOtherKind = false; ///< a path where the order was asked for, or the reverse

    bool isCorrect() const { return !firstWrongStep; }
};

/// Checks an order of expansion, which may end with the goal or just before it. For a search that keeps only
/// a path it may list every visit, or only the nodes expanded. The search is taken no further than the answer
/// goes. Under `cs188`, depth-first search may take the successors from either end, unless the run names an
/// order. Throws an InputError for an empty answer.
Marking markOrder(const ProblemPtr& problem, const RunSpec& run, std::span<const State> answer,
                  const Limits& limits = {}, const Task& task = {});

} // namespace searchlab
