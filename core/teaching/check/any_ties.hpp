#pragma once

#include "core/teaching/practice/marking.hpp"

namespace searchlab {

/// As markOrder, but any way of breaking ties and any order of successors is right, and for breadth-first
/// search either goal test unless the run names one. Throws an InputError for an algorithm that cannot be
/// traced.
Marking markWithAnyTies(const ProblemPtr& problem, const RunSpec& run, std::span<const State> answer,
                        const Limits& limits = {}, const Task& task = {});

} // namespace searchlab
