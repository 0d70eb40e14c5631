#include "core/teaching/check/small_graph.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace searchlab {
namespace {

/// Lowers h wherever it falls by more than an edge costs.
SmallGraph madeConsistent(SmallGraph graph) {
    graph.h.back() = 0;
    for (int round = 0; round < graph.size(); ++round) {
        for (const Graph::Edge& edge : graph.edges) {
            graph.h[edge.from] = std::min(graph.h[edge.from], edge.cost + graph.h[edge.to]);
            if (!edge.oneWay) {
                graph.h[edge.to] = std::min(graph.h[edge.to], edge.cost + graph.h[edge.from]);
            }
        }
    }
    return graph;
}

SmallGraph withoutNode(SmallGraph graph, int node) {
    graph.h.erase(graph.h.begin() + node);
    std::erase_if(graph.edges,
                  [node](const Graph::Edge& edge) { return edge.from == node || edge.to == node; });
    for (Graph::Edge& edge : graph.edges) {
        edge.from -= edge.from > node ? 1 : 0;
        edge.to -= edge.to > node ? 1 : 0;
    }
    return graph;
}

/// The node's other edges go to its neighbour, each the dearer by the edge between them.
SmallGraph contracted(SmallGraph graph, int node, int neighbour, double cost) {
    std::vector<Graph::Edge> kept;
    for (Graph::Edge edge : graph.edges) {
        if (edge.from == node || edge.to == node) {
            (edge.from == node ? edge.from : edge.to) = neighbour;
            edge.cost += cost;
        }
        const auto joinsTheSame = [&](const Graph::Edge& other) {
            return std::minmax(other.from, other.to) == std::minmax(edge.from, edge.to);
        };
        if (edge.from != edge.to && std::ranges::none_of(kept, joinsTheSame)) {
            kept.push_back(edge);
        }
    }
    graph.edges = kept;
    return withoutNode(graph, node);
}

std::vector<double> lowerThan(double value, double least) {
    std::vector<double> lower{least, std::ceil(value / 2), value - 1};
    std::erase_if(lower, [&](double each) { return each < least || each >= value; });
    lower.erase(std::ranges::unique(lower).begin(), lower.end());
    return lower;
}

} // namespace

SmallGraph SmallGraph::random(int size, bool isOneWay, Random& random) {
    SmallGraph graph{std::vector<double>(size)};
    const int dearest = random.pick(std::array{2, 4, 9, 9}); // the cheap ones have ties
    const int percent = random.pick(std::array{35, 50, 75});
    for (int from = 0; from < size; ++from) {
        for (int to = from + 1; to < size; ++to) {
            // An edge straight to the goal ends most searches before they can go wrong.
            const bool isShortCut = from == 0 && to == size - 1 && size > 4;
            if (random.between(1, isShortCut ? 400 : 100) <= percent) {
                const bool isBack = isOneWay && random.below(4) == 0;
                graph.edges.push_back({isBack ? to : from, isBack ? from : to,
                                       static_cast<double>(random.between(1, dearest)), isOneWay});
            }
        }
    }
    for (double& h : graph.h) {
        h = random.between(1, 2 * dearest);
    }
    return madeConsistent(graph);
}

std::shared_ptr<const GraphProblem> SmallGraph::problem() const {
    std::vector<Graph::Place> places;
    const int inner = size() - 2;
    for (int node = 0; node < size(); ++node) {
        const bool isAbove = node % 2 == 1;
        const int beside = (inner + (isAbove ? 1 : 0)) / 2;
        const int place = (node + 1) / 2;
        const double turn = node == 0 ? 0 : node == size() - 1 ? 1 : place / (beside + 1.0);
        const double angle = std::numbers::pi * turn;
        const QString name = node == 0 ? "S" : node == size() - 1 ? "G" : QString(QChar('A' + node - 1));
        places.push_back({name,
                          {std::round(150 - 150 * std::cos(angle)),
                           std::round(140 + (isAbove ? 140 : -140) * std::sin(angle))},
                          h[node]});
    }
    return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0, std::vector{size() - 1});
}

std::tuple<int, std::size_t, double> SmallGraph::bulk() const {
    double sum = 0;
    for (const Graph::Edge& edge : edges) {
        sum += edge.cost;
    }
    return {size(), edges.size(), std::accumulate(h.begin(), h.end(), sum)};
}

std::vector<SmallGraph> SmallGraph::smaller() const {
    std::vector<SmallGraph> all;
    for (int node = 1; node < size() - 1; ++node) {
        all.push_back(withoutNode(*this, node));
        for (const Graph::Edge& edge : edges) {
            if (edge.from == node || edge.to == node) {
                all.push_back(contracted(*this, node, edge.from + edge.to - node, edge.cost));
                all.push_back(contracted(*this, node, edge.from + edge.to - node, 0));
            }
        }
    }
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        SmallGraph& without = all.emplace_back(*this);
        without.edges.erase(without.edges.begin() + static_cast<std::ptrdiff_t>(edge));
    }
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        for (const double cost : lowerThan(edges[edge].cost, 1)) {
            all.emplace_back(*this).edges[edge].cost = cost;
        }
    }
    for (int node = 0; node < size(); ++node) {
        for (const double estimate : lowerThan(h[node], 0)) {
            all.emplace_back(*this).h[node] = estimate;
        }
    }
    std::ranges::transform(all, all.begin(), madeConsistent);
    return all;
}

} // namespace searchlab
