#pragma once

#include "core/teaching/practice/exercise.hpp"

namespace searchlab {

/// Fills in the steps of an exercise, the nodes that they take, and its ending. Each step lists its whole
/// frontier, so around a node with a million edges there are only as many as the memory limit allows.
void traceOpeningSteps(QuestionSet& exercise, const RunSpec& run, const Limits& limits, const Task& task);

} // namespace searchlab
