#pragma once

#include "core/search/cost.hpp"
#include "core/search/progress.hpp"

#include <algorithm>

namespace searchlab {

/// What a deepening search did with the node it visited.
enum class Visit { Expanded, CutOff, Goal, Stopped };

/// All that a stretch of a deepening search adds up, so that stretches can be searched apart.
struct RoundTally {
    Counters counters;
    double nextBound = infinity;
    bool hasCutOff = false;

    void noteCutOff(double boundNeeded) {
        hasCutOff = true;
        nextBound = std::min(nextBound, boundNeeded);
    }

    RoundTally followedBy(const RoundTally& later) const {
        return {{counters.steps + later.counters.steps, counters.expanded + later.counters.expanded,
                 counters.generated + later.counters.generated, later.counters.frontier,
                 std::max(counters.maxFrontier, later.counters.maxFrontier)},
                std::min(nextBound, later.nextBound),
                hasCutOff || later.hasCutOff};
    }
};

} // namespace searchlab
