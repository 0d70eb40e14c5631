#pragma once

#include "core/problems/graph/graph_problem.hpp"
#include "core/search/random.hpp"

namespace searchlab {

/// A graph to try a search on, from its first node to its last. Costs and estimates are small whole numbers.
struct SmallGraph {
    /// Its h is consistent. The goal may be out of reach.
    static SmallGraph random(int size, bool isOneWay, Random& random);

    int size() const { return static_cast<int>(h.size()); }
    /// Its nodes are S, A, B and so on, and G, on an oval.
    std::shared_ptr<const GraphProblem> problem() const;
    /// Nodes, then edges, then the sum of its numbers.
    std::tuple<int, std::size_t, double> bulk() const;
    /// Those that one change makes smaller, the boldest first. Their h is consistent too.
    std::vector<SmallGraph> smaller() const;

    std::vector<double> h;
    std::vector<Graph::Edge> edges;
};

} // namespace searchlab
