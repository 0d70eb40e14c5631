#pragma once

#include "ui/problems/map/map_geometry.hpp"

namespace searchlab {

/// All that a map may draw at any step, which text must keep clear of.
class MapObstacles {
public:
    /// The distance from a box to its own place, as a share of that to the nearest other.
    struct Ambiguity {
        double ofRim = 0;
        double ofMiddle = 0;
    };

    MapObstacles() = default;
    MapObstacles(const Graph& graph, const MapGeometry& geometry);

    /// Only those that matter to a box within `area`.
    MapObstacles within(const QRectF& area) const;

    /// Whether the box is inside the picture and touches nothing.
    bool isClear(const QRectF& box) const;
    Ambiguity ambiguityOf(const QRectF& box, QPointF place) const;
    /// Whether a road runs between two points, and does not merely end at one.
    bool separates(QPointF from, QPointF to) const;
    /// At most the distance from the box to the nearest road but this one.
    double distanceToOtherRoads(const QRectF& box, std::size_t edge) const;

private:
    struct Disc {
        double x, y, radius;
    };
    /// A straight piece of a road.
    struct Stretch {
        std::size_t edge;
        double x, y;                  ///< of its middle
        double halfWidth, halfHeight; ///< of the box round it
        double normalX, normalY;
        double halfLength;
    };
    struct Extent;

    void addRoad(const MapGeometry::Road& road);

    QRectF bounds_;
    double roadReach_ = 0;
    std::vector<Disc> places_;
    std::vector<Disc> ornaments_; ///< arrowheads and badges
    std::vector<Stretch> stretches_;
};

} // namespace searchlab
