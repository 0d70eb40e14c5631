#include "core/teaching/kinds/algorithm_point.hpp"

#include "core/playback/timeline.hpp"

namespace searchlab {
namespace {

bool makesThePoint(const Snapshot& step) {
    switch (step.rules.bound) {
    case Bound::Depth: return step.current && step.current->role == Role::CutOff;
    case Bound::Width: return !step.cut.empty();
    case Bound::BestAlternative: return !step.backedUp.empty() && step.backedUp.back().f < infinity;
    case Bound::CurrentH: return step.outcome && step.outcome->result.status == Status::GaveUp;
    default: return step.formerBest.has_value();
    }
}

} // namespace

bool anyStep(const ProblemPtr& problem, const RunSpec& run, const Limits& limits,
             bool (*holds)(const Snapshot&)) {
    const auto timeline = Timeline::open(problem, run, limits);
    for (std::uint64_t step = 1;; ++step) {
        const Snapshot snapshot = timeline->snapshot(step, {.treeNodes = 0, .pictures = false});
        if (snapshot.outcome) {
            unlessOutOfMemory(snapshot.outcome->result);
        }
        if (holds(snapshot) || snapshot.outcome) {
            return holds(snapshot);
        }
    }
}

bool showsItsPoint(const ProblemPtr& problem, const RunSpec& run, const Limits& limits) {
    constexpr std::uint64_t mostExpanded = 20;
    return isBasic(run.algorithm) ||
           anyStep(problem, run, {.maxExpanded = mostExpanded, .maxBytes = limits.maxBytes, .threads = 1},
                   makesThePoint);
}

bool isFairEnding(Status status, Algorithm algorithm) {
    return status == Status::Solved ||
           (status == Status::GaveUp && rowOf(algorithm).bound == Bound::CurrentH);
}

} // namespace searchlab
