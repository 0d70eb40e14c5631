#include "core/teaching/kinds/graph_generator.hpp"

#include "core/engine/solve.hpp"
#include "core/teaching/kinds/algorithm_point.hpp"
#include "core/teaching/kinds/graph_sketch.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

constexpr Limits graphLimits{.maxExpanded = 60, .threads = 1};

bool meetsTie(const Snapshot& snapshot) {
    return snapshot.wasTied || std::ranges::any_of(snapshot.successors, [](const Successor& successor) {
               return successor.rival && isSameCost(successor.rival->g, successor.node.g);
           });
}

bool replacesNode(const Snapshot& snapshot) {
    return std::ranges::count(snapshot.successors, Fate::Replaced, &Successor::fate) > 0;
}

bool missesCheapest(const Problem& graph, const RunSpec& run) {
    const auto costOf = [&](const RunSpec& each) { return unlessOutOfMemory(solve(graph, each)).cost; };
    return isCheaper(costOf({Algorithm::Ucs}), costOf(run));
}

/// Whether `run` has a search worth tracing here, in which the feature shows if that run can show it.
bool suitsRun(const ProblemPtr& graph, GraphFeature feature, const RunSpec& run) {
    const Result result = unlessOutOfMemory(solve(*graph, run, graphLimits));
    const std::uint64_t fewestSteps =
        result.status == Status::GaveUp
            ? 2
            : std::min(4, graph->placeCount() - 2) + (usesWeight(run.algorithm) ? 1 : 0);
    if (!isFairEnding(result.status, run.algorithm) || result.counters.steps < fewestSteps ||
        !showsItsPoint(graph, run, graphLimits)) {
        return false;
    }
    const Rules rules = resolveRules(run, *graph);
    if (feature == GraphFeature::Replacement && keepsTable(rules.duplicates) && isBestFirst(run.algorithm)) {
        return anyStep(graph, run, graphLimits, replacesNode);
    }
    return feature != GraphFeature::NoTies || !isBestFirst(run.algorithm) ||
           !anyStep(graph, run, graphLimits, meetsTie);
}

} // namespace

template <>
const std::vector<Term<GraphFeature>>& terms() {
    static const std::vector<Term<GraphFeature>> all{
        {GraphFeature::Plain, "plain", tr("Any small graph")},
        {GraphFeature::NoTies, "no-ties", tr("Graph with no ties")},
        {GraphFeature::GreedyWrong, "greedy-wrong", tr("Graph where greedy is wrong")},
        {GraphFeature::Replacement, "replacement", tr("Graph where a node is replaced")},
        {GraphFeature::Inconsistent, "inconsistent", tr("Graph with an inconsistent h")},
    };
    return all;
}

bool hasFeature(const ProblemPtr& graph, GraphFeature feature) {
    switch (feature) {
    case GraphFeature::NoTies:
        return std::ranges::none_of(
            std::array{Algorithm::Ucs, Algorithm::AStar, Algorithm::Greedy},
            [&](Algorithm each) { return anyStep(graph, {each}, graphLimits, meetsTie); });
    case GraphFeature::GreedyWrong: return missesCheapest(*graph, {Algorithm::Greedy});
    case GraphFeature::Replacement:
        return anyStep(graph, {Algorithm::AStar}, graphLimits, replacesNode) &&
               anyStep(graph, {Algorithm::Ucs}, graphLimits, replacesNode);
    case GraphFeature::Inconsistent:
        return graph->heuristicNamed({}).promise == Promise::Admissible &&
               missesCheapest(*graph, {.duplicates = Duplicates::Closed});
    case GraphFeature::Plain: break;
    }
    return true;
}

ProblemPtr generateGraph(const GraphOrder& order, const RunSpec& run, Random& random, const Task& task) {
    const int mostUnsuited = isBasic(run.algorithm) ? 40 : 400;
    GraphOrder style = order;
    // Tree search would go back and forth along two-way edges.
    style.isOneWay = order.isOneWay || run.duplicates.value_or(run.preset == Preset::Tree
                                                                   ? Duplicates::None
                                                                   : Duplicates::Path) == Duplicates::None;
    RunSpec byTable = run;
    byTable.heuristic.clear();
    byTable.script.reset();
    for (int unsuited = 0;;) {
        task.throwIfCancelled();
        ProblemPtr graph = sketchGraph(style, random);
        if (hasFeature(graph, order.feature) &&
            (suitsRun(graph, order.feature, byTable) || ++unsuited == mostUnsuited)) {
            return graph;
        }
    }
}

} // namespace searchlab
