#pragma once

#include "core/engine/solve.hpp"
#include "core/teaching/print/trace.hpp"

namespace searchlab {

/// A trace table has at most this many steps, and an order of expansion this many expansions.
inline constexpr std::uint64_t mostWorkedSteps = 30;

/// One search to be done by hand, with all that a key may want of it.
struct WorkedSearch {
    QStringList rules; ///< all that is needed to get exactly the key's answer
    QString backwardH; ///< how h goes for a search from the goals
    Trace trace;
    std::shared_ptr<const Snapshot> lastStep; ///< of the trace

    // As far as the expansions go.
    std::vector<State> order;
    std::vector<double> bounds; ///< of its rounds
    Result result;
};

WorkedSearch workOut(const ProblemPtr& problem, const RunSpec& run, std::size_t maxBytes = defaultMaxBytes,
                     const Task& task = {});

/// "h(A) = 4,   h(B) = 2"; empty where h is worked out, or the places are too many.
QString listEstimates(const Problem& problem, const Heuristic& heuristic);

} // namespace searchlab
