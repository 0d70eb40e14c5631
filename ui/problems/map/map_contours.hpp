#pragma once

#include "ui/document/moment.hpp"
#include "ui/problems/map/map_labels.hpp"

#include <QPainter>

namespace searchlab {

/// An outline round the places reached whose f is at most `f`, and round no others.
struct MapContour {
    double f = 0;
    QPainterPath outline;
};

/// Whether the search spreads in bands of f, as A* does.
bool hasContours(const Rules& rules);

/// A few, at round values up to that of the nodes expanded. Each lies inside the next. A map that is too
/// crowded for names has none.
std::vector<MapContour> contoursOf(const MapGeometry& geometry, const Marks& marks, const Rules& rules);

/// The bands, to lie under the map.
void paintContours(QPainter& painter, const std::vector<MapContour>& contours);
/// Their values, each on its outline where that is clear of all else. One that has no such spot is left out.
void labelContours(QPainter& painter, const std::vector<MapContour>& contours, const MapLabels& labels);

} // namespace searchlab
