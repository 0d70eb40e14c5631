#pragma once

#include "core/engine/run_spec.hpp"

namespace searchlab {

/// Whether the theory promises that a run's solution is a shortest one.
struct Guarantee {
    enum class Reason {
        OfAlgorithm, ///< for or against, and nothing to do with h
        OnlyPath,
        Admissible,
        Consistent,
        EarlyGoalTest,
        Overestimates,
        Weighted,
        NeverReopened,
        NotAudited,
        OnlySampled,
        OwnSearch,
        UnknownCosts,
    };

    bool holds = false;
    Reason reason = Reason::OfAlgorithm;
    bool isUndecided = false; ///< it would hold if the heuristic were proved
    Algorithm algorithm = Algorithm::AStar;
    double weight = 1;
};

Guarantee guaranteeOf(const RunSpec& run, const Problem& problem);

} // namespace searchlab
