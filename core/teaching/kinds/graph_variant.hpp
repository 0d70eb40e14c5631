#pragma once

#include "core/engine/run_spec.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/search/random.hpp"

namespace searchlab {

/// A graph of the same shape, with other names, small whole costs and estimates, on which the runs have the
/// same Story, or failing that the nearest that was found. Each place keeps its index, and the start and the
/// goals their names. The runs may use only the model's table, zero and the true distance.
ProblemPtr varyGraph(const GraphProblem& model, std::span<const RunSpec> runs, Random& random,
                     const Task& task = {});

} // namespace searchlab
