#pragma once

#include "core/search/cost.hpp"
#include "core/search/progress.hpp"

#include <algorithm>
#include <functional>

namespace searchlab {

/// What a deepening search did with the node it visited.
enum class Visit { Expanded, CutOff, Goal, Stopped };

/// All that a stretch of a deepening search adds up, so that stretches can be searched apart.
struct RoundTally {
    Counters counters;
    double nextBound = infinity;
    bool hasCutOff = false;
    DepthCounts expandedByDepth = {}; ///< has room for the longest path so far

    void noteCutOff(double boundNeeded) {
        hasCutOff = true;
        nextBound = std::min(nextBound, boundNeeded);
    }

    RoundTally followedBy(const RoundTally& later) const {
        DepthCounts both = expandedByDepth;
        both.resize(std::max(both.size(), later.expandedByDepth.size()));
        std::ranges::transform(later.expandedByDepth, both, both.begin(), std::plus());
        return {{counters.steps + later.counters.steps, counters.expanded + later.counters.expanded,
                 counters.generated + later.counters.generated, later.counters.frontier,
                 std::max(counters.maxFrontier, later.counters.maxFrontier)},
                std::min(nextBound, later.nextBound),
                hasCutOff || later.hasCutOff,
                std::move(both)};
    }
};

} // namespace searchlab
