#include "core/problems/graph/geography.hpp"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace searchlab {
namespace {

constexpr double earthRadius = 6371.009;
/// The poles themselves would be drawn infinitely far away.
constexpr double highestDrawnLatitude = 89;

double haversine(double degrees) {
    const double sine = std::sin(qDegreesToRadians(degrees) / 2);
    return sine * sine;
}

double northing(double latitude) {
    const double drawn = std::clamp(latitude, -highestDrawnLatitude, highestDrawnLatitude);
    return qRadiansToDegrees(std::asinh(std::tan(qDegreesToRadians(drawn))));
}

/// From 180° west of `meridian` to 180° east of it.
double around(double meridian, double longitude) {
    return meridian + std::remainder(longitude - meridian, 360);
}

double widthAround(double meridian, std::span<const Location> locations) {
    const auto easting = [&](Location location) { return around(meridian, location.longitude); };
    const auto [west, east] = std::ranges::minmax(locations, {}, easting);
    return easting(east) - easting(west);
}

} // namespace

double greatCircle(Location a, Location b) {
    const double narrowing =
        std::cos(qDegreesToRadians(a.latitude)) * std::cos(qDegreesToRadians(b.latitude));
    const double sum = haversine(a.latitude - b.latitude) +
                       narrowing * haversine(std::remainder(a.longitude - b.longitude, 360));
    return 2 * earthRadius * std::asin(std::sqrt(std::min(sum, 1.0)));
}

std::vector<QPointF> project(std::span<const Location> locations) {
    const bool crossesDateLine =
        !locations.empty() && widthAround(0, locations) > 180 && widthAround(180, locations) < 180;
    std::vector<QPointF> positions;
    for (const Location& location : locations) {
        positions.emplace_back(around(crossesDateLine ? 180 : 0, location.longitude),
                               northing(location.latitude));
    }
    return positions;
}

bool isProjectedTo(Location location, QPointF position) {
    const QPointF offset(around(0, position.x() - location.longitude),
                         position.y() - northing(location.latitude));
    return offset.manhattanLength() < 1e-10;
}

Location unproject(QPointF position) {
    const auto rounded = [](double degrees) { return std::round(degrees * 1e7) / 1e7; };
    return {rounded(qRadiansToDegrees(std::atan(std::sinh(qDegreesToRadians(position.y()))))),
            rounded(around(0, position.x()))};
}

} // namespace searchlab
