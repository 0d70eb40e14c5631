#include "app/cli/command.hpp"
#include "app/cli/report.hpp"
#include "core/analysis/audit/ranges.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

QJsonValue jsonOfInterval(const Interval& interval) {
    return interval.isEmpty() ? QJsonValue() : QJsonArray{jsonCost(interval.low), jsonCost(interval.high)};
}

QJsonValue jsonOfEdge(const std::optional<EstimatedEdge>& edge, const Problem& problem) {
    return edge ? QJsonArray{problem.text(edge->from), problem.text(edge->to)} : QJsonValue();
}

Answer runRanges(const Invocation& invocation) {
    const Options& options = invocation.arguments.options();
    if (!options.has("node")) {
        throw InputError(tr("ranges needs a node, as in --node Sibiu."));
    }
    const Scene scene = invocation.arguments.scene();
    const Problem& problem = *scene.problem;
    const State node = problem.stateNamed(options.value("node"));
    const HeuristicEntry entry = heuristicOf(withAlgorithm(scene.runs.front(), Algorithm::AStar), problem);
    const Ranges ranges = rangesOf(problem, *entry.make(problem, invocation.task), node, invocation.task);
    if (invocation.format != Format::Text) {
        const QJsonObject data{{"node", problem.text(node)},
                               {"heuristic", entry.name},
                               {"h", jsonCost(ranges.h)},
                               {"admissible", jsonOfInterval(ranges.admissible)},
                               {"consistent", jsonOfInterval(ranges.consistent)},
                               {"low_edge", jsonOfEdge(ranges.floor, problem)},
                               {"high_edge", jsonOfEdge(ranges.ceiling, problem)}};
        return {writeData(withCalling(data, scene.runs.front()),
                          {"node", "heuristic", "h", "admissible", "consistent"}, invocation.format)};
    }
    return {QStringList{entry.title + ": h(" + problem.label(node) + ") = " + formatCost(ranges.h), "",
                        tr("Admissible for: %1.").arg(describeInterval(ranges.admissible)) + ' ' +
                            explainAdmissibleRange(ranges, problem),
                        tr("Consistent for: %1.").arg(describeInterval(ranges.consistent)) + ' ' +
                            explainConsistentRange(ranges, problem),
                        ""}
                .join('\n')};
}

} // namespace

Command rangesCommand() {
    return {"ranges",
            tr("Give the values of one node's h that are admissible, and those that are consistent."),
            R"(ranges romania --node Sibiu)",
            {{"node", "NAME", tr("the node whose h may change")}, heuristicOption()},
            runRanges};
}

} // namespace searchlab
