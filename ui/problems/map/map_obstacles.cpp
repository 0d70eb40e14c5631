#include "ui/problems/map/map_obstacles.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {

/// A box by its middle and half its size.
struct MapObstacles::Extent {
    explicit Extent(const QRectF& box)
        : halfWidth(box.width() / 2), halfHeight(box.height() / 2), x(box.x() + halfWidth),
          y(box.y() + halfHeight) {}

    double squaredDistanceTo(const Disc& disc) const {
        const double across = std::fabs(disc.x - x) - halfWidth;
        const double down = std::fabs(disc.y - y) - halfHeight;
        return (across > 0 ? across * across : 0) + (down > 0 ? down * down : 0);
    }

    double squaredDistanceFromMiddle(const Disc& disc) const {
        return (disc.x - x) * (disc.x - x) + (disc.y - y) * (disc.y - y);
    }

    bool touches(const Disc& disc) const { return squaredDistanceTo(disc) < disc.radius * disc.radius; }

    /// The widest gap along any axis that could separate the two, which is never more than their distance.
    double gapTo(const Stretch& line) const {
        const double across = std::fabs(line.x - x) - halfWidth - line.halfWidth;
        const double down = std::fabs(line.y - y) - halfHeight - line.halfHeight;
        const double aside = std::fabs((line.x - x) * line.normalX + (line.y - y) * line.normalY) -
                             halfWidth * std::fabs(line.normalX) - halfHeight * std::fabs(line.normalY);
        return std::fmax(aside, std::fmax(across, down));
    }

    double halfWidth, halfHeight, x, y;
};

MapObstacles::MapObstacles(const Graph& graph, const MapGeometry& geometry)
    : bounds_(geometry.bounds.adjusted(2, 1, -2, -1)), roadReach_(geometry.roadReach()) {
    for (const int place : geometry.visiblePlaces) {
        const QPointF point = geometry.points[place];
        const QRectF badge = geometry.badgeOf(place);
        places_.push_back({point.x(), point.y(), geometry.placeReach()});
        ornaments_.push_back({badge.center().x(), badge.center().y(), 0.6 * badge.width()});
    }
    for (const MapGeometry::Road& road : geometry.roads) {
        addRoad(road);
        if (graph.edges()[road.edge].oneWay) {
            const QLineF arrow = geometry.arrowOf(road, geometry.routeWidth());
            const QPointF centre = arrow.pointAt(0.375); // of the circle through its corners
            ornaments_.push_back({centre.x(), centre.y(), 0.625 * arrow.length() + 1});
        }
    }
}

void MapObstacles::addRoad(const MapGeometry::Road& road) {
    const int pieces = road.isStraight() ? 1 : 12;
    QPointF from = road.path.elementAt(0);
    for (int piece = 1; piece <= pieces; ++piece) {
        const QPointF to = road.pointAt(static_cast<double>(piece) / pieces);
        const QPointF half = (to - from) / 2;
        const QPointF along = half / std::max(1e-9, lengthOf(half));
        stretches_.push_back({road.edge, from.x() + half.x(), from.y() + half.y(), std::abs(half.x()),
                              std::abs(half.y()), -along.y(), along.x(), lengthOf(half)});
        from = to;
    }
}

MapObstacles MapObstacles::within(const QRectF& area) const {
    const Extent extent(area);
    MapObstacles near;
    near.bounds_ = bounds_;
    near.roadReach_ = roadReach_;
    // A place outside the area may still be the nearest to a box in it.
    const double range = std::max(extent.halfWidth, extent.halfHeight);
    std::ranges::copy_if(places_, std::back_inserter(near.places_),
                         [&](const Disc& disc) { return extent.squaredDistanceTo(disc) < range * range; });
    std::ranges::copy_if(ornaments_, std::back_inserter(near.ornaments_),
                         [&](const Disc& disc) { return extent.touches(disc); });
    std::ranges::copy_if(stretches_, std::back_inserter(near.stretches_),
                         [&](const Stretch& line) { return extent.gapTo(line) < 4 * roadReach_; });
    return near;
}

bool MapObstacles::isClear(const QRectF& box) const {
    const Extent extent(box);
    const auto touches = [&](const Disc& disc) { return extent.touches(disc); };
    return bounds_.contains(box) &&
           std::ranges::none_of(stretches_,
                                [&](const Stretch& line) { return extent.gapTo(line) < roadReach_; }) &&
           std::ranges::none_of(places_, touches) && std::ranges::none_of(ornaments_, touches);
}

MapObstacles::Ambiguity MapObstacles::ambiguityOf(const QRectF& box, QPointF place) const {
    const Extent extent(box);
    const Disc own{place.x(), place.y(), 0};
    const double fromRim = extent.squaredDistanceTo(own);
    const double fromMiddle = extent.squaredDistanceFromMiddle(own);
    Ambiguity worst;
    int alike = 0; // more than one, where places coincide
    for (const Disc& other : places_) {
        if (other.x != own.x || other.y != own.y || ++alike > 1) {
            worst.ofRim = std::fmax(worst.ofRim, fromRim / extent.squaredDistanceTo(other));
            worst.ofMiddle = std::fmax(worst.ofMiddle, fromMiddle / extent.squaredDistanceFromMiddle(other));
        }
    }
    return {std::sqrt(worst.ofRim), std::sqrt(worst.ofMiddle)};
}

bool MapObstacles::separates(QPointF from, QPointF to) const {
    return std::ranges::any_of(stretches_, [&](const Stretch& line) {
        const QPointF middle(line.x, line.y);
        const QPointF normal(line.normalX, line.normalY);
        const double before = QPointF::dotProduct(from - middle, normal);
        const double after = QPointF::dotProduct(to - middle, normal);
        if (before * after >= 0 || std::fabs(before) < 0.01) {
            return false;
        }
        return lengthOf(from + (to - from) * before / (before - after) - middle) <= line.halfLength;
    });
}

double MapObstacles::distanceToOtherRoads(const QRectF& box, std::size_t edge) const {
    const Extent extent(box);
    double least = infinity;
    for (const Stretch& line : stretches_) {
        least = line.edge == edge ? least : std::fmin(least, extent.gapTo(line));
    }
    return least;
}

} // namespace searchlab
