#pragma once

#include "core/engine/run_spec.hpp"

// Choosing runs that are worth setting side by side.
namespace searchlab {

/// A run that is not among `runs` yet, and differs from the first of them in one telling way.
RunSpec contrastingRun(const std::vector<RunSpec>& runs, const Problem& problem);

/// `model` once for each of the problem's heuristics, as A* if it uses none. Past `most`, the zero
/// heuristic and the true distance are the first to be left out.
std::vector<RunSpec> runsOfEveryHeuristic(RunSpec model, const Problem& problem, std::size_t most);

/// The run, with the default heuristic if the problem does not have the one that it names.
RunSpec fittedTo(RunSpec run, const Problem& problem);

} // namespace searchlab
