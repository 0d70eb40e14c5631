#pragma once

#include "core/engine/run_spec.hpp"

// Choosing runs that are worth setting side by side.
namespace searchlab {

/// A run that is not among `runs` yet, and differs from the first of them in one telling way.
RunSpec contrastingRun(const std::vector<RunSpec>& runs, const Problem& problem);

/// The runs with heuristics of the user's own, then the first run once for each of the problem's, as A* if
/// it uses none. Past `most`, zero, the true distance and those that overestimate are the first to go.
std::vector<RunSpec> runsOfEveryHeuristic(const std::vector<RunSpec>& runs, const Problem& problem,
                                          std::size_t most);

/// The run, with the default heuristic if the problem does not have the one that it names.
RunSpec fittedTo(RunSpec run, const Problem& problem);

} // namespace searchlab
