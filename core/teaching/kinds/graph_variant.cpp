#include "core/teaching/kinds/graph_variant.hpp"

#include "core/teaching/kinds/story.hpp"

#include <QRegularExpression>

#include <cmath>

namespace searchlab {
namespace {

/// What a variant may change.
struct Draft {
    QStringList names; ///< of the places, and then those that are spare
    std::vector<int> costs;
    /// How far each h is below the true distance, so that a change of cost carries the estimates along.
    std::vector<int> shortfalls;
};

/// A graph drawn at random would seldom have all that happens in the model. So this walks from the model by
/// small changes, and takes each that leaves the story no further from the model's.
class GraphWalk {
public:
    GraphWalk(const GraphProblem& model, std::span<const RunSpec> runs, Random& random)
        : model_(model), graph_(model.graph()), runs_(runs), random_(random), story_(storyOf(model, runs)),
          hasOneCost_(model.hasEqualCosts()) {
        for (int place = 0; place < graph_.size(); ++place) {
            if (place != model.from() && !model.isGoal(State{place})) {
                inner_.push_back(place);
            }
        }
        scaleDown();
        addSpareLetters();
    }

    ProblemPtr walk(const Task& task) {
        const int usualMoves = std::min(600, 20 * static_cast<int>(graph_.edges().size() + graph_.size()));
        Draft draft = first_;
        ProblemPtr best = build(draft);
        double difference = differenceBetween(story_, storyOf(*best, runs_));
        double least = difference;
        bool hasOtherPaths = false;
        for (int move = 0, fitting = 0; fitting < usualMoves && move < 8 * usualMoves; ++move) {
            task.throwIfCancelled();
            Draft next = changed(draft);
            ProblemPtr candidate = build(next);
            const Story story = storyOf(*candidate, runs_);
            const double now = differenceBetween(story_, story);
            // Other names make other answers, but other routes cannot be copied from a neighbour's map.
            const bool differs = !std::ranges::equal(story.searches, story_.searches, {},
                                                     &Story::Search::path, &Story::Search::path);
            if (now < least || (now == least && (differs || !hasOtherPaths || random_.below(8) == 0))) {
                best = std::move(candidate);
                least = now;
                hasOtherPaths = differs;
            }
            // Rounding may have spoilt the story, and the way back to it may lead uphill.
            if (now <= difference || (least > 0 && now <= difference + 2 && random_.below(25) == 0)) {
                draft = std::move(next);
                difference = now;
            }
            fitting += difference == 0 ? 1 : 0;
        }
        return best;
    }

private:
    void scaleDown() {
        double highest = 0;
        bool areWhole = true;
        for (const Graph::Edge& edge : graph_.edges()) {
            highest = std::max(highest, edge.cost);
            areWhole = areWhole && edge.cost == std::floor(edge.cost);
        }
        constexpr double small = 20;
        const double scale = areWhole && highest <= small ? 1 : (hasOneCost_ ? 1 : 12) / highest;
        highestCost_ = std::max(9, static_cast<int>(std::lround(highest * scale)));
        for (const Graph::Edge& edge : graph_.edges()) {
            first_.costs.push_back(
                edge.cost == 0 ? 0 : std::max(1, static_cast<int>(std::lround(edge.cost * scale))));
        }
        const std::vector<double> distances = graph_.distancesTo(model_.goals());
        for (int place = 0; place < graph_.size(); ++place) {
            const double shortfall = (std::isinf(distances[place]) ? 0 : distances[place]) -
                                     graph_.places()[place].estimate.value_or(0);
            first_.shortfalls.push_back(
                static_cast<int>(std::floor(std::clamp(shortfall * scale, -99.0, 999.0))));
        }
        first_.names = graph_.names();
    }

    /// Places that are single letters may get any other. Longer names are only swapped.
    void addSpareLetters() {
        static const QRegularExpression letter("^[A-Za-z]$");
        const auto isLetter = [this](int place) { return first_.names[place].contains(letter); };
        if (inner_.empty() || !std::ranges::all_of(inner_, isLetter)) {
            return;
        }
        const bool isLower = first_.names[inner_[0]][0].isLower();
        for (const QChar spare :
             QStringView(u"ABCDEFHJKLMPRTUVWXZ")) { // none like a number, an end, yes or no
            if (!first_.names.contains(spare, Qt::CaseInsensitive)) {
                first_.names << (isLower ? spare.toLower() : spare);
            }
        }
    }

    void swapNames(Draft& draft) {
        const int one = random_.pick(inner_);
        const int spares = static_cast<int>(draft.names.size()) - graph_.size();
        const bool takesSpare = spares > 0 && random_.below(3) > 0;
        draft.names.swapItemsAt(one, takesSpare ? graph_.size() + random_.between(0, spares - 1)
                                                : random_.pick(inner_));
    }

    Draft changed(Draft draft) {
        for (int changes = random_.between(1, 3); changes > 0; --changes) {
            const int what = random_.between(0, 6);
            const int place = random_.between(0, graph_.size() - 1);
            if (what < 3 && !hasOneCost_) {
                int& cost = draft.costs[random_.below(draft.costs.size())];
                cost = cost == 0 ? 0 : std::clamp(cost + random_.between(-3, 3), 1, highestCost_);
            } else if (what < 5 && graph_.hasEstimates() && !model_.isGoal(State{place})) {
                draft.shortfalls[place] = first_.shortfalls[place] + random_.between(-3, 3);
            } else if (!inner_.empty()) {
                swapNames(draft);
            }
        }
        return draft;
    }

    std::vector<double> estimatesOn(const Graph& graph, const Draft& draft) const {
        std::vector<double> h = graph.distancesTo(model_.goals());
        for (int place = 0; place < graph.size(); ++place) {
            const bool isDeadEnd = std::isinf(h[place]);
            const int shortfall = draft.shortfalls[place];
            const bool mayExceed = isDeadEnd || story_.overestimates > 0;
            const bool mayBeZero = h[place] == 0 || graph_.places()[place].estimate.value_or(0) == 0;
            h[place] = std::max(mayBeZero ? 0.0 : 1.0,
                                (isDeadEnd ? 0 : h[place]) - (mayExceed ? shortfall : std::abs(shortfall)));
        }
        for (bool isLowered = story_.brokenEdges == 0; std::exchange(isLowered, false);) {
            for (int place = 0; place < graph.size(); ++place) {
                for (const Graph::Arc& arc : graph.arcsFrom(place, Order::Listed)) {
                    isLowered = isLowered || arc.cost + h[arc.to] < h[place];
                    h[place] = std::min(h[place], arc.cost + h[arc.to]);
                }
            }
        }
        return h;
    }

    ProblemPtr build(const Draft& draft) const {
        std::vector<Graph::Edge> edges = graph_.edges();
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            edges[edge].cost = draft.costs[edge];
        }
        std::vector<Graph::Place> places;
        places.reserve(graph_.size());
        for (int place = 0; place < graph_.size(); ++place) {
            places.push_back({draft.names[place], graph_.places()[place].position});
        }
        if (graph_.hasEstimates()) {
            const std::vector<double> h = estimatesOn(Graph(places, edges), draft);
            for (int place = 0; place < graph_.size(); ++place) {
                places[place].estimate = h[place];
            }
        }
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(std::move(places), std::move(edges)),
                                              model_.from(), model_.goals());
    }

    const GraphProblem& model_;
    const Graph& graph_;
    std::span<const RunSpec> runs_;
    Random& random_;
    Story story_;
    bool hasOneCost_;
    int highestCost_ = 0;
    std::vector<int> inner_; ///< the places that are neither the start nor a goal
    Draft first_;
};

} // namespace

ProblemPtr varyGraph(const GraphProblem& model, std::span<const RunSpec> runs, Random& random,
                     const Task& task) {
    return GraphWalk(model, runs, random).walk(task);
}

} // namespace searchlab
