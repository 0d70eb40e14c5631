#pragma once

#include "core/engine/run_spec.hpp"
#include "core/teaching/check/ruling.hpp"

// How a student's search stands to ours.
namespace searchlab {

/// The algorithm under every combination of our rules, the nearest to the usual first.
std::vector<RunSpec> ruleVariants(Algorithm algorithm, const Problem& problem);
/// "--ties fifo --duplicates closed", as the command line takes them.
QString optionsOfRules(const RunSpec& variant);

struct Kinship {
    std::size_t stepsAgreed = 0;
    bool isExact = false; ///< the same states in the same order, to the end
};

Kinship kinshipOf(const Trial& trial, const RunSpec& variant);

/// How many states a correct search expands, each counted once.
struct CountRange {
    std::uint64_t least = 0;
    std::uint64_t most = 0;
};

/// Over every way of breaking ties, and for breadth-first search either goal test. Empty where theory gives
/// none: for depth-first and greedy search, for an h that is not consistent, and past a million states.
std::optional<CountRange> rangeOfCounts(const Problem& problem, const Heuristic* heuristic,
                                        Algorithm algorithm, const Task& task = {});

} // namespace searchlab
