#pragma once

#include "core/engine/vocabulary.hpp"
#include "core/search/random.hpp"

// Small graphs to trace by hand. The same seed always gives the same graph.
namespace searchlab {

/// What a graph is made to show. Each holds under the default rules, with the graph's table of estimates.
enum class GraphFeature {
    Plain,
    NoTies,       ///< uniform-cost, greedy and A* never need the tie rule, nor meet two paths of one cost
    GreedyWrong,  ///< greedy's route is dearer than the cheapest
    Replacement,  ///< uniform-cost and A* both find a cheaper path to a waiting node
    Inconsistent, ///< the estimates are admissible, yet A* misses the cheapest route unless it reopens a node
};

template <>
const std::vector<Term<GraphFeature>>& terms();

struct GraphOrder {
    static constexpr int fewestPlaces = 5;
    static constexpr int mostPlaces = 12;

    GraphFeature feature = GraphFeature::Plain;
    int places = 7;
    bool isOneWay = false;
};

/// Finds out by running the searches.
bool hasFeature(const ProblemPtr& graph, GraphFeature feature);

/// A graph from S to G with positions, no crossing edges, whole costs and a table of estimates, which is
/// consistent unless ordered otherwise. It has the feature, and where possible `run` solves it in a few
/// steps that show its point.
ProblemPtr generateGraph(const GraphOrder& order, const RunSpec& run, Random& random, const Task& task = {});

} // namespace searchlab
