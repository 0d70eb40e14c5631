#include "core/problems/graph/layout.hpp"

#include "core/problems/graph/springs.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

// Each connected part is sketched from its hop distances. Small parts are then relaxed by springs, and
// all are packed in rows.
namespace searchlab {
namespace {

using Points = std::vector<QPointF>;

/// Springs take quadratic time, so only this many places of a graph get them.
constexpr int mostSprungPlaces = 150;

std::vector<int> hopsFrom(const Neighbours& neighbours, int origin) {
    std::vector<int> hops(neighbours.size(), -1);
    std::vector<int> queue{origin};
    hops[origin] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int other : neighbours[queue[next]]) {
            if (hops[other] < 0) {
                hops[other] = hops[queue[next]] + 1;
                queue.push_back(other);
            }
        }
    }
    return hops;
}

/// Each axis runs between two far-flung places. Places that fall on one spot share a small square.
Points sketch(const Neighbours& neighbours) {
    std::vector<int> toNearestPole = hopsFrom(neighbours, 0);
    std::array<std::vector<int>, 4> toPole;
    for (std::vector<int>& hops : toPole) {
        hops = hopsFrom(neighbours,
                        static_cast<int>(std::ranges::max_element(toNearestPole) - toNearestPole.begin()));
        if (&hops == toPole.data()) {
            toNearestPole = hops;
        }
        std::ranges::transform(hops, toNearestPole, toNearestPole.begin(), std::ranges::min);
    }
    const auto spotOf = [&](int place) {
        return std::pair(toPole[0][place] - toPole[1][place], toPole[2][place] - toPole[3][place]);
    };
    std::vector<int> bySpot(neighbours.size());
    std::iota(bySpot.begin(), bySpot.end(), 0);
    std::ranges::stable_sort(bySpot, {}, spotOf);
    std::vector<int> seat(neighbours.size());
    for (std::size_t rank = 1; rank < bySpot.size(); ++rank) {
        seat[bySpot[rank]] =
            spotOf(bySpot[rank]) == spotOf(bySpot[rank - 1]) ? seat[bySpot[rank - 1]] + 1 : 0;
    }
    const auto side = static_cast<int>(std::ceil(std::sqrt(std::ranges::max(seat) + 1)));
    Points points;
    for (int place = 0; place < std::ssize(neighbours); ++place) {
        const auto [x, y] = spotOf(place);
        points.emplace_back(x * side + seat[place] % side, y * side + seat[place] / side);
    }
    return points;
}

/// Turns the drawing to lie along the x axis, with its first place toward the top left.
void turnToLandscape(Points& points) {
    const QPointF centre = std::reduce(points.begin(), points.end()) / static_cast<double>(points.size());
    QPointF axis(1, 0.1);
    for (int round = 0; round < 30 && points.size() > 1; ++round) {
        QPointF pull;
        for (const QPointF& point : points) {
            pull += (point - centre) * QPointF::dotProduct(point - centre, axis);
        }
        axis = pull.isNull() ? QPointF(1, 0) : pull / std::sqrt(QPointF::dotProduct(pull, pull));
    }
    for (QPointF& point : points) {
        point = {QPointF::dotProduct(point - centre, axis),
                 QPointF::dotProduct(point - centre, {-axis.y(), axis.x()})};
    }
    const QPointF first = points.front();
    for (QPointF& point : points) {
        point = {first.x() > 0 ? -point.x() : point.x(), first.y() < 0 ? -point.y() : point.y()};
    }
}

struct Part {
    std::vector<int> places;
    Points points;  ///< from 0,0 at the top left
    QPointF extent; ///< with a margin
};

void moveToCorner(Part& part) {
    const auto [left, right] = std::ranges::minmax(part.points, {}, &QPointF::x);
    const auto [bottom, top] = std::ranges::minmax(part.points, {}, &QPointF::y);
    for (QPointF& point : part.points) {
        point -= QPointF(left.x(), top.y());
    }
    part.extent = {right.x() - left.x() + 1, top.y() - bottom.y() + 1};
}

std::vector<Part> drawParts(const Neighbours& all) {
    std::vector<Part> parts;
    std::vector<int> indexInPart(all.size(), -1);
    int springsLeft = mostSprungPlaces;
    for (int origin = 0; origin < std::ssize(all); ++origin) {
        if (indexInPart[origin] >= 0) {
            continue;
        }
        Part& part = parts.emplace_back(Part{{origin}});
        indexInPart[origin] = 0;
        Neighbours neighbours;
        for (std::size_t next = 0; next < part.places.size(); ++next) {
            for (int& other : neighbours.emplace_back(all[part.places[next]])) {
                if (indexInPart[other] < 0) {
                    indexInPart[other] = static_cast<int>(part.places.size());
                    part.places.push_back(other);
                }
                other = indexInPart[other];
            }
        }
        part.points = sketch(neighbours);
        if (const auto size = static_cast<int>(neighbours.size()); size > 1 && size <= springsLeft) {
            springsLeft -= size;
            part.points = relaxSprings(neighbours, part.points);
        }
        turnToLandscape(part.points);
        moveToCorner(part);
    }
    return parts;
}

} // namespace

std::vector<QPointF> layOut(int placeCount, std::span<const Graph::Edge> edges) {
    Neighbours neighbours(placeCount);
    for (const Graph::Edge& edge : edges) {
        if (edge.from != edge.to) {
            neighbours[edge.from].push_back(edge.to);
            neighbours[edge.to].push_back(edge.from);
        }
    }
    for (std::vector<int>& list : neighbours) {
        std::ranges::sort(list);
        list.erase(std::ranges::unique(list).begin(), list.end());
    }
    const std::vector<Part> parts = drawParts(neighbours);
    double area = 0;
    for (const Part& part : parts) {
        area += part.extent.x() * part.extent.y();
    }
    Points points(placeCount);
    QPointF corner;
    double rowHeight = 0;
    for (const Part& part : parts) {
        if (corner.x() > 0 && corner.x() + part.extent.x() > 1.5 * std::sqrt(area)) {
            corner = {0, corner.y() - std::exchange(rowHeight, 0)};
        }
        for (std::size_t index = 0; index < part.places.size(); ++index) {
            const QPointF point = (corner + part.points[index]) * layoutSpacing;
            points[part.places[index]] = {std::round(point.x()), std::round(point.y())};
        }
        corner.rx() += part.extent.x();
        rowHeight = std::max(rowHeight, part.extent.y());
    }
    return points;
}

} // namespace searchlab
