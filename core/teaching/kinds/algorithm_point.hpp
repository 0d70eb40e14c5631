#pragma once

#include "core/engine/limits.hpp"
#include "core/playback/snapshot.hpp"

// Looking through a short search for what makes it worth tracing.
namespace searchlab {

/// It has one frontier that it never cuts, or it deepens in rounds: one of the searches that a course begins
/// with.
inline bool isBasic(Algorithm algorithm) {
    const AlgorithmRow& row = rowOf(algorithm);
    return row.keeps != Keeps::TwoFrontiers && (row.bound == Bound::None || hasRounds(row.bound));
}

bool anyStep(const ProblemPtr& problem, const RunSpec& run, const Limits& limits,
             bool (*holds)(const Snapshot&));

/// Whether the algorithm soon does what sets it apart from a plain search: cuts a node, backs up a value,
/// improves on its first solution, or gets stuck. True of an algorithm that has no such thing to show.
bool showsItsPoint(const ProblemPtr& problem, const RunSpec& run, const Limits& limits);

/// Whether an exercise may end so.
bool isFairEnding(Status status, Algorithm algorithm);

} // namespace searchlab
