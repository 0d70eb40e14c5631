#pragma once

#include "core/problems/graph/graph_problem.hpp"
#include "ui/document/moment.hpp"
#include "ui/problems/map/map_geometry.hpp"

#include <QPainter>

namespace searchlab {

/// Draws a search on its graph.
void paintMap(QPainter& painter, const MapGeometry& geometry, const GraphProblem& problem,
              const Moment& moment, bool showsNumbers);

/// The tip of the start's marker.
QPointF startMarkerTip(const MapGeometry& geometry, int place);

} // namespace searchlab
