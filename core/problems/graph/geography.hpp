#pragma once

#include <QPointF>

#include <span>
#include <vector>

namespace searchlab {

/// A point on the Earth, in degrees north and east.
struct Location {
    double latitude = 0;
    double longitude = 0;

    /// Longitudes may run from -180 to 180, or from 0 to 360.
    bool isValid() const {
        return latitude >= -90 && latitude <= 90 && longitude >= -180 && longitude <= 360;
    }
    bool operator==(const Location&) const = default;
};

/// In kilometres, on a sphere of the Earth's mean radius.
double greatCircle(Location a, Location b);

/// Mercator's projection, as on a street map. A region across the date line stays in one piece.
std::vector<QPointF> project(std::span<const Location> locations);
bool isProjectedTo(Location location, QPointF position);
/// The inverse of `project`, to the nearest centimetre.
Location unproject(QPointF position);

} // namespace searchlab
