#pragma once

#include "ui/problems/map/map_obstacles.hpp"

// The spots that one label could have if it were the only one, each with a penalty for how it reads.
namespace searchlab {

struct PlaceLabel {
    /// The room that its numbers have, from the most to the least.
    enum class Room { Whole, Brief, None };

    QStringList lines; ///< of its name
    QRectF name;       ///< null if there is no room
    QRectF numbers;    ///< one or two lines, above or below the name; null if there is no room
    Qt::Alignment nameAlignment;
    Qt::Alignment numbersAlignment;
    Room room = Room::None;
    bool isAbbreviated = false;
};

template <class Shape>
struct Offer {
    Shape shape;
    double penalty = 0;
};

std::vector<Offer<PlaceLabel>> spotsForName(const QString& name, QPointF place, const MapGeometry& geometry,
                                            const MapObstacles& obstacles);
std::vector<Offer<QRectF>> spotsForCost(const QString& cost, const MapGeometry::Road& road,
                                        const MapGeometry& geometry, const MapObstacles& obstacles);
/// Each runs from the marker's base to its tip.
std::vector<Offer<QLineF>> spotsForMarker(QPointF place, const MapGeometry& geometry,
                                          const MapObstacles& obstacles);

/// The marker that points at a place from the side at that angle, in degrees.
QLineF startMarkerAt(QPointF place, double angle, const MapGeometry& geometry);
QRectF boxOfMarker(const QLineF& marker);
double heightOfLine(const QFont& font);
/// The box at another width, with the side that it is aligned to, or its middle, where it was.
QRectF atWidth(const QRectF& box, double width, Qt::Alignment alignment);

} // namespace searchlab
