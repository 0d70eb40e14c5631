#pragma once

#include "core/playback/marks.hpp"
#include "ui/problems/map/map_geometry.hpp"

#include <QPainter>

namespace searchlab {

/// The plain form of a graph that is too large for shapes: its hairlines, and if it is crowded, a dot of
/// its role's colour for each place. `marks` may be empty.
void paintCrowd(QPainter& painter, const MapGeometry& geometry, const Marks& marks);

} // namespace searchlab
