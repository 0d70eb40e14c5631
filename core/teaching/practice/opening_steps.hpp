#pragma once

#include "core/teaching/practice/exercise.hpp"

namespace searchlab {

/// Fills in the steps of an exercise, the nodes that they take, and its ending. Around a node with a
/// million edges there are only as many as the memory limit allows.
void traceOpeningSteps(QuestionSet& exercise, const RunSpec& run, const Limits& limits, const Task& task);

/// The last of these steps. Where it lists only the head of its frontier, the state's nodes follow that.
Snapshot withWaitingNodesOf(const State& state, std::span<const Snapshot> steps);

} // namespace searchlab
