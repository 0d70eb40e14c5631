#include "ui/problems/map/route_on_map.hpp"

namespace searchlab {

bool isUsable(const Graph& graph, const Graph::Edge& edge, int from, int to) {
    return (!edge.oneWay || edge.from == from) &&
           std::ranges::any_of(graph.arcsFrom(from, Order::Forward),
                               [&](const Graph::Arc& arc) { return arc.to == to && arc.cost == edge.cost; });
}

RouteOnMap::RouteOnMap(const Graph& graph, const std::vector<int>& places) : graph_(graph) {
    for (std::size_t index = 1; index < places.size(); ++index) {
        moves_.emplace(places[index - 1], places[index]);
    }
}

bool RouteOnMap::takes(const Graph::Edge& edge) const {
    const auto goes = [&](int from, int to) {
        return moves_.contains({from, to}) && isUsable(graph_, edge, from, to);
    };
    return goes(edge.from, edge.to) || goes(edge.to, edge.from);
}

} // namespace searchlab
