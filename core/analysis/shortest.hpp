#pragma once

#include "core/engine/solve.hpp"

namespace searchlab {

/// The quickest run that is sure to find a shortest solution to this problem.
RunSpec shortestRunFor(const Problem& problem);

/// The cost of a shortest solution; empty if there is none, or if a limit came first.
std::optional<double> shortestCost(const Problem& problem, const Limits& limits = {}, const Task& task = {});

} // namespace searchlab
