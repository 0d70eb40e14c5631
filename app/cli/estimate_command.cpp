#include "app/cli/report.hpp"

namespace searchlab {
namespace {

Answer runEstimate(const Invocation& invocation) {
    const Scene scene = invocation.arguments.scene();
    const Problem& problem = *scene.problem;
    const HeuristicEntry entry = heuristicOf(withAlgorithm(scene.runs.front(), Algorithm::AStar), problem);
    const Working working = entry.make(problem, invocation.task)->explain(problem.start());
    if (invocation.format != Format::Text) {
        const QJsonObject data{{"state", problem.text(problem.start())},
                               {"heuristic", entry.name},
                               {"h", jsonCost(working.value)}};
        return {writeData(data, {"state", "heuristic", "h"}, invocation.format)};
    }
    const QString warning = entry.promise == Promise::Overestimates ? " (it can overestimate)" : "";
    return {drawState(problem.start(), problem) + '\n' + entry.title + warning + "\nh = " + working.sum +
            '\n'};
}

} // namespace

Command estimateCommand() {
    return {"estimate",
            "Print h of the start, and how it adds up.",
            "estimate twiddle 957231846",
            {heuristicOption()},
            runEstimate};
}

} // namespace searchlab
