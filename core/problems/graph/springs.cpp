#include "core/problems/graph/springs.hpp"

#include "core/search/cost.hpp"
#include "core/search/random.hpp"

#include <QLineF>

#include <span>

// g++ warns falsely about Boost's edge iterators.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/kamada_kawai_spring_layout.hpp>
#include <boost/graph/topology.hpp>

namespace searchlab {
namespace {

using Plane = boost::convex_topology<2>;
using SpringGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                          boost::property<boost::edge_weight_t, double>>;
using Link = std::pair<int, int>;

std::vector<QPointF> settle(const SpringGraph& graph, const std::vector<QPointF>& start) {
    std::vector<Plane::point_type> points(start.size());
    for (std::size_t place = 0; place < start.size(); ++place) {
        points[place][0] = start[place].x();
        points[place][1] = start[place].y();
    }
    // Newton's method need not converge, so the steps are counted.
    auto isDone = [stepsLeft = 60 * std::ssize(start)](double force, auto /*place*/, const auto& /*graph*/,
                                                       bool isWholeGraph) mutable {
        return --stepsLeft < 0 || !std::isfinite(force) || force < (isWholeGraph ? 0.004 : 0.002);
    };
    boost::kamada_kawai_spring_layout(graph, points.data(), get(boost::edge_weight, graph), Plane(),
                                      boost::edge_length(1.0), isDone);
    std::vector<QPointF> settled;
    settled.reserve(points.size());
    for (const Plane::point_type& point : points) {
        settled.emplace_back(point[0], point[1]);
    }
    return settled;
}

double squaredLength(QPointF offset) {
    return QPointF::dotProduct(offset, offset);
}

bool liesOn(QPointF point, QPointF a, QPointF b) {
    const double along = QPointF::dotProduct(point - a, b - a) / squaredLength(b - a);
    return along > 0 && along < 1 && squaredLength(a + along * (b - a) - point) < 0.03;
}

/// What makes a drawing hard to read: crossings, places on edges or on each other, and uneven edges.
double clutter(const std::vector<Link>& links, const std::vector<QPointF>& points) {
    constexpr std::size_t mostLinksCompared = 300;
    const std::span compared(links.data(), std::min(links.size(), mostLinksCompared));
    double total = 0;
    for (const auto& [a, b] : compared) {
        total += std::abs(std::sqrt(squaredLength(points[a] - points[b])) - 1);
        for (const auto& [c, d] : compared) {
            const bool isApart = a != c && a != d && b != c && b != d;
            if (isApart && QLineF(points[a], points[b]).intersects({points[c], points[d]}) ==
                               QLineF::BoundedIntersection) {
                total += 0.5;
            }
        }
        for (int place = 0; place < std::ssize(points); ++place) {
            total += place != a && place != b && liesOn(points[place], points[a], points[b]) ? 3 : 0;
        }
    }
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            total += squaredLength(points[a] - points[b]) < 0.1 ? 4 : 0;
        }
    }
    return total;
}

} // namespace

std::vector<QPointF> relaxSprings(const Neighbours& neighbours, const std::vector<QPointF>& sketch) {
    SpringGraph graph(neighbours.size());
    std::vector<Link> links;
    for (int place = 0; place < std::ssize(neighbours); ++place) {
        for (const int other : neighbours[place]) {
            if (place < other) {
                links.emplace_back(place, other);
                boost::add_edge(place, other, 1.0, graph);
            }
        }
    }
    Random random(1);
    std::vector<QPointF> best = sketch;
    double least = infinity;
    const int attempts = neighbours.size() <= 30 ? 12 : neighbours.size() <= 60 ? 3 : 1;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::vector<QPointF> start = sketch;
        for (QPointF& point : start) {
            const double reach = 0.001 * (0.2 + attempt * 0.3);
            point *= 0.5;
            point.rx() += reach * random.between(-1000, 1000);
            point.ry() += reach * random.between(-1000, 1000);
        }
        std::vector<QPointF> settled = settle(graph, start);
        const bool isFinite =
            std::ranges::all_of(settled, [](QPointF point) { return squaredLength(point) < 1e8; });
        if (const double score = isFinite ? clutter(links, settled) : infinity; score < least - 0.01) {
            least = score;
            best = std::move(settled);
        }
    }
    return best;
}

} // namespace searchlab
