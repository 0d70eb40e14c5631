#pragma once

#include "core/problems/graph/graph.hpp"

#include <set>

namespace searchlab {

/// Whether a search that goes from one end of the edge to the other goes by it. Of parallel edges, it only
/// ever uses the cheapest.
bool isUsable(const Graph& graph, const Graph::Edge& edge, int from, int to);

/// Tells which edges a path takes.
class RouteOnMap {
public:
    RouteOnMap(const Graph& graph, const std::vector<int>& places);

    bool takes(const Graph::Edge& edge) const;
    const std::set<std::pair<int, int>>& moves() const { return moves_; }

private:
    const Graph& graph_;
    std::set<std::pair<int, int>> moves_;
};

} // namespace searchlab
