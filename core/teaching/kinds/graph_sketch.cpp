#include "core/teaching/kinds/graph_sketch.hpp"

#include "core/problems/graph/graph_problem.hpp"

#include <cmath>

namespace searchlab {
namespace {

class GraphSketch {
public:
    GraphSketch(const GraphOrder& order, Random& random) : order_(order), random_(random) {
        addColumn(1);
        for (const int height : innerHeights()) {
            addColumn(height);
        }
        addColumn(1);
        places_.front().name = "S";
        places_.back().name = "G";
        dropSomeEdges();
        estimate();
    }

    ProblemPtr problem() const {
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places_, edges_), 0,
                                              std::vector{goal()});
    }

private:
    static constexpr double columnGap = 150;
    static constexpr double rowGap = 130;
    static constexpr int highestCost = 9;

    int goal() const { return static_cast<int>(places_.size()) - 1; }
    double y(int place) const { return places_[place].position.y(); }

    std::vector<int> innerHeights() {
        const int inner = std::clamp(order_.places, GraphOrder::fewestPlaces, GraphOrder::mostPlaces) - 2;
        std::vector<int> heights((inner + 2) / 3, 0);
        for (int place = 0; place < inner; ++place) {
            ++heights[place % heights.size()];
        }
        random_.shuffle(heights);
        return heights;
    }

    void addColumn(int height) {
        static const QString letters = " ABCDEFHJKL "; // no G, and no I that could be read as 1
        const int first = goal() + 1;
        const double x = places_.empty() ? 0 : places_.back().position.x() + columnGap;
        for (int row = 0; row < height; ++row) {
            places_.push_back({letters.mid(first + row, 1), {x, rowGap * ((height - 1) / 2.0 - row)}});
        }
        if (first > 0) {
            joinColumns(columnStart_, first);
        }
        for (int place = first; place < goal(); ++place) {
            const int upward = random_.between(0, 1);
            join(place + upward, place + 1 - upward);
        }
        columnStart_ = first;
    }

    /// Walks down both columns together, taking the flatter edge at each turn.
    void joinColumns(int left, int right) {
        const int lastLeft = right - 1;
        join(left, right);
        while (left < lastLeft || right < goal()) {
            bool movesLeft = right == goal();
            if (left < lastLeft && right < goal()) {
                const double lead = std::abs(y(left + 1) - y(right)) - std::abs(y(left) - y(right + 1));
                movesLeft = lead == 0 ? random_.below(2) == 0 : lead < 0;
            }
            ++(movesLeft ? left : right);
            join(left, right);
        }
    }

    void join(int from, int to) {
        edges_.push_back({from, to, static_cast<double>(random_.between(1, highestCost)), order_.isOneWay});
    }

    /// Every place keeps a way in from the left and a way on to the right.
    void dropSomeEdges() {
        const auto isAcross = [&](const Graph::Edge& edge) {
            return places_[edge.from].position.x() != places_[edge.to].position.x();
        };
        const auto sharing = [&](const Graph::Edge& edge, int Graph::Edge::* end) {
            return std::ranges::count_if(
                edges_, [&](const Graph::Edge& other) { return isAcross(other) && other.*end == edge.*end; });
        };
        for (auto edge = edges_.begin(); edge != edges_.end();) {
            const bool isSpare = !isAcross(*edge) || (sharing(*edge, &Graph::Edge::from) > 1 &&
                                                      sharing(*edge, &Graph::Edge::to) > 1);
            edge = isSpare && random_.below(3) == 0 ? edges_.erase(edge) : std::next(edge);
        }
    }

    void estimate() {
        const bool isConsistent = order_.feature != GraphFeature::Inconsistent;
        std::vector<double> h = Graph(places_, edges_).distancesTo(std::vector{goal()});
        for (double& value : std::span(h).first(goal())) {
            const int distance = static_cast<int>(value);
            value = random_.between(isConsistent ? (distance + 1) / 2 : 1, distance);
        }
        for (int pass = 0; isConsistent && pass < goal(); ++pass) {
            for (const Graph::Edge& edge : edges_) {
                h[edge.from] = std::min(h[edge.from], edge.cost + h[edge.to]);
                h[edge.to] = edge.oneWay ? h[edge.to] : std::min(h[edge.to], edge.cost + h[edge.from]);
            }
        }
        for (int place = 0; place <= goal(); ++place) {
            places_[place].estimate = h[place];
        }
    }

    const GraphOrder& order_;
    Random& random_;
    std::vector<Graph::Place> places_;
    std::vector<Graph::Edge> edges_;
    int columnStart_ = 0;
};

} // namespace

ProblemPtr sketchGraph(const GraphOrder& order, Random& random) {
    return GraphSketch(order, random).problem();
}

} // namespace searchlab
