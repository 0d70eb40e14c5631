#include "core/engine/solve.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/kinds/graph_answer.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/kinds/graph_variant.hpp"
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
            places[place].estimate.reset();
        }
        return withPlaces(std::move(places));
    }

    ProblemPtr withEstimates(const Heuristic* heuristic) const override {
        std::vector<Graph::Place> places = graph_.places();
        for (int place = 0; place < graph_.size(); ++place) {
            places[place].estimate =
                heuristic != nullptr ? std::optional(heuristic->estimate(State{place})) : std::nullopt;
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

    VariantSource variants(std::span<const RunSpec> runs, Random& random, const Task& task) const override {
        if (isTooLargeToVary()) {
            return {[&] { return route_.withStart({random.between(0, graph_.size() - 1)}); }};
        }
        if (graph_.size() < 3 || route_.isGoal(route_.start())) { // there is no shape to keep
            return {
                [&, run = runs.front()] { return generateGraph({GraphFeature::NoTies}, run, random, task); }};
        }
        return {[&, model = tabled(runs, task)] {
                    return varyGraph(dynamic_cast<const GraphProblem&>(*model.first), model.second, random,
                                     task);
                },
                3};
    }

    RunSpec runOn(const Problem& /*variant*/, RunSpec run) const override {
        if (!isTooLargeToVary()) {
            run.heuristic =
                usesHeuristic(run.algorithm) && !needsTable(run) ? heuristicOf(run, route_).name : "";
            run.script.reset();
        }
        return run;
    }

    bool isSameQuestion(const Problem& other) const override {
        return TeachingKit::isSameQuestion(other) &&
               graph_.edges() == dynamic_cast<const GraphProblem&>(other).graph().edges();
    }

protected:
    const GraphProblem& route() const { return route_; }

    /// As a plain graph whose h is a table, with the runs on that.
    std::pair<ProblemPtr, std::vector<RunSpec>> tabled(std::span<const RunSpec> runs,
                                                       const Task& task) const {
        const auto informed =
            std::ranges::find_if(runs, [this](const RunSpec& run) { return needsTable(run); });
        const ProblemPtr model = informed != runs.end()
                                     ? withEstimates(prepareRun(route_, *informed, task).heuristic.get())
                                     : withPlaces(graph_.places());
        std::vector<RunSpec> onTable;
        for (const RunSpec& run : runs) {
            onTable.push_back(GraphTeaching::runOn(*model, run));
        }
        return {model, onTable};
    }

private:
    bool isTooLargeToVary() const { return graph_.size() > 40 || graph_.edges().size() > 200; }

    /// Any other heuristic becomes a table, since a variant's costs no longer follow its drawing.
    bool needsTable(const RunSpec& run) const {
        const QString name = heuristicOf(run, route_).name;
        return name != "zero" && name != "perfect";
    }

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
    VariantSource variants(std::span<const RunSpec> /*runs*/, Random& random,
                           const Task& /*task*/) const override {
        return {[&map = route(), &random] {
            const int last = map.placeCount() - 1;
            const bool keepsGoal = random.below(2) == 0 && !map.goals().empty();
            const std::vector<int> goals = keepsGoal ? map.goals() : std::vector{random.between(0, last)};
            return map.withEnds(random.between(0, last), goals);
        }};
    }

    /// Few pairs of cities make the same things happen.
    std::pair<ProblemPtr, std::vector<RunSpec>> standInForClass(std::span<const RunSpec> runs,
                                                                const Task& task) const override {
        return tabled(runs, task);
    }

    /// Measured on the map, h would be like 234.93.
    RunSpec runOn(const Problem& variant, RunSpec run) const override {
        const std::vector<HeuristicEntry> entries = variant.heuristics();
        const QString rounded = "straight-line-rounded";
        const bool isStraightLine =
            !run.script && route().heuristicNamed(run.heuristic).name.startsWith("straight-line");
        if (isStraightLine && std::ranges::count(entries, rounded, &HeuristicEntry::name) > 0) {
            run.heuristic = rounded;
        } else if (run.heuristic == rounded) {
            run.heuristic.clear();
        }
        return run;
    }
};

} // namespace

std::unique_ptr<TeachingKit> graphTeaching(const Problem& problem) {
    return std::make_unique<GraphTeaching>(problem);
}

std::unique_ptr<TeachingKit> romaniaTeaching(const Problem& problem) {
    return std::make_unique<RomaniaTeaching>(problem);
}

} // namespace searchlab
