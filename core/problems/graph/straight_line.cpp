#include "core/problems/graph/straight_line.hpp"

#include "core/search/cost.hpp"
#include "core/text/tr.hpp"

#include <cmath>

namespace searchlab {
namespace {

double lengthBetween(const Graph& graph, int a, int b) {
    if (graph.isGeographic()) {
        return greatCircle(*graph.places()[a].location, *graph.places()[b].location);
    }
    const QPointF offset = graph.places()[a].position - graph.places()[b].position;
    // sqrt is exactly rounded everywhere, and hypot is not.
    return std::sqrt(QPointF::dotProduct(offset, offset));
}

/// A plane is drawn in the costs' own unit, so it is only scaled down. Costs on the Earth may be in any unit.
double consistentScale(const Graph& graph) {
    double scale = graph.isGeographic() ? infinity : 1;
    for (const Graph::Edge& edge : graph.edges()) {
        if (const double length = lengthBetween(graph, edge.from, edge.to); length > 0) {
            scale = std::min(scale, edge.cost / length);
        }
    }
    return std::isinf(scale) ? 1 : scale;
}

} // namespace

StraightLine::StraightLine(const Graph& graph, std::span<const int> targets)
    : isGeographic_(graph.isGeographic()), scale_(consistentScale(graph)),
      distances_(graph.size(), targets.empty() ? 0 : infinity) {
    for (int place = 0; place < graph.size(); ++place) {
        for (const int target : targets) {
            distances_[place] = std::min(distances_[place], lengthBetween(graph, place, target));
        }
    }
}

Working StraightLine::explain(StateView state) const {
    Working working = Heuristic::explain(state);
    if (isGeographic_) {
        working.sum = tr("%1 km × %2 per km = %3")
                          .arg(distances_[state[0]], 0, 'g', 8)
                          .arg(scale_, 0, 'g', 8)
                          .arg(working.shortSum);
    }
    return working;
}

} // namespace searchlab
