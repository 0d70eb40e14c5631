#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/kinds/graph_answer.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

class GraphTeaching : public TeachingKit {
public:
    explicit GraphTeaching(const Problem& problem)
        : TeachingKit(problem), route_(dynamic_cast<const GraphProblem&>(problem)), graph_(route_.graph()) {}

    bool looksUpH() const override { return true; }

    ProblemPtr withHShown(const Heuristic& heuristic) const override {
        std::vector<Graph::Place> places = graph_.places();
        for (int place = 0; place < graph_.size(); ++place) {
            places[place].name =
                isolated(places[place].name) + " (" + formatCost(heuristic.estimate(State{place})) + ')';
        }
        return withPlaces(std::move(places));
    }

    ProblemPtr withoutOtherH(const RunSpec& run) const override {
        if (!variantsHaveOtherStates() || !graph_.hasEstimates() || !usesHeuristic(run.algorithm) ||
            (!run.script && heuristicOf(run, route_).name == "table")) {
            return nullptr;
        }
        std::vector<Graph::Place> places = graph_.places();
        for (Graph::Place& place : places) {
            place.estimate.reset();
        }
        return withPlaces(std::move(places));
    }

    QString explainH(const HeuristicEntry& /*entry*/, const Heuristic& /*h*/,
                     const State& /*state*/) const override {
        return tr("h is the estimate that stands in brackets after its name on the map.");
    }

    QString describeOrder(Order order) const override {
        switch (order) {
        case Order::Listed: return tr("Successors come as their edges are listed.");
        case Order::ListedReverse: return tr("Successors come from the last listed edge to the first.");
        case Order::Reverse: return tr("Successors come from Z to A.");
        default: return tr("Successors come from A to Z.");
        }
    }

    QStringList rulesOfMoves(Order order) const override {
        if (!isListed(order)) {
            return {isReversed(order) ? tr("Successors: by name, Z to A.")
                                      : tr("Successors: by name, A to Z.")};
        }
        QStringList rules{tr("Successors: as listed below.")};
        return graph_.size() <= 100 ? rules << listedSuccessors(order) : rules;
    }

    QString task(const QString& algorithm) const override {
        return route_.goals().empty()
                   ? tr("Trace %1 from %2.").arg(algorithm, isolated(route_.label(route_.start())))
                   : TeachingKit::task(algorithm);
    }

    std::vector<State> readOrder(const QString& text) const override {
        return readWrittenPlaces(text, graph_);
    }

    /// New graphs of the same size and style.
    VariantSource variants(const RunSpec& run, Random& random, const Task& task) const override {
        const bool isInconsistent =
            graph_.hasEstimates() && route_.heuristicNamed("table").promise == Promise::Admissible;
        const GraphOrder order{isInconsistent ? GraphFeature::Inconsistent : GraphFeature::NoTies,
                               graph_.size(), std::ranges::any_of(graph_.edges(), &Graph::Edge::oneWay)};
        return {[&, order] { return generateGraph(order, run, random, task); }, 20};
    }

    bool variantsHaveOtherStates() const override { return true; }

    bool isSameQuestion(const Problem& other) const override {
        return TeachingKit::isSameQuestion(other) &&
               graph_.edges() == dynamic_cast<const GraphProblem&>(other).graph().edges();
    }

protected:
    const GraphProblem& route() const { return route_; }

private:
    ProblemPtr withPlaces(std::vector<Graph::Place> places) const {
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(std::move(places), graph_.edges()),
                                              route_.from(), route_.goals());
    }

    QString listedSuccessors(Order order) const {
        QStringList lists;
        for (int place = 0; place < graph_.size(); ++place) {
            const QStringList names = movesFromStart(*route_.withStart({place}), order);
            if (names.size() > 1) {
                lists << isolated(route_.label(State{place})) + " → " + isolated(names).join(", ");
            }
        }
        return lists.join(";  ");
    }

    const GraphProblem& route_;
    const Graph& graph_;
};

class RomaniaTeaching final : public GraphTeaching {
public:
    using GraphTeaching::GraphTeaching;

    /// Other cities. The book's whole-number estimates hold for one goal only, so the goal often stays.
    VariantSource variants(const RunSpec& /*run*/, Random& random, const Task& /*task*/) const override {
        return {[&map = route(), &random] {
            const int last = map.placeCount() - 1;
            const bool keepsGoal = random.below(2) == 0 && !map.goals().empty();
            const std::vector<int> goals = keepsGoal ? map.goals() : std::vector{random.between(0, last)};
            return map.withEnds(random.between(0, last), goals);
        }};
    }

    bool variantsHaveOtherStates() const override { return false; }
};

} // namespace

std::unique_ptr<TeachingKit> graphTeaching(const Problem& problem) {
    return std::make_unique<GraphTeaching>(problem);
}

std::unique_ptr<TeachingKit> romaniaTeaching(const Problem& problem) {
    return std::make_unique<RomaniaTeaching>(problem);
}

} // namespace searchlab
