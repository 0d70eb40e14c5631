#pragma once

#include "core/engine/solve.hpp"

// The search rules written out a second time, as plainly and slowly as possible, to check the engine against.
namespace searchlab::testing {

struct ReferenceStep {
    State taken;
    Counters counters;
    /// Next first, and the forward one before the backward one. Where only a path is kept, that path
    /// backward.
    std::vector<State> frontier;
    std::size_t depth = 0; ///< of the node taken
};

struct ReferenceRun {
    Status status = Status::NoSolution;
    Counters counters;
    double cost = 0;
    std::vector<State> path;
    std::vector<ReferenceStep> steps; ///< from step 1
};

ReferenceRun referenceSearch(const Problem& problem, const RunSpec& run, std::uint64_t maxExpanded);
ReferenceRun preparedReferenceSearch(const Problem& problem, const PreparedRun& run,
                                     std::uint64_t maxExpanded);

/// By relaxing every edge until nothing changes, over the states within `mostMoves` of the start.
std::optional<double> bruteForceCost(const Problem& problem, int mostMoves);

} // namespace searchlab::testing
