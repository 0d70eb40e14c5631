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
        return {
            writeData(withCalling(data, scene.runs.front()), {"state", "heuristic", "h"}, invocation.format)};
    }
    const QString title = entry.promise == Promise::Overestimates
                              ? tr("%1 (it can overestimate)").arg(entry.title)
                              : entry.title;
    return {problem.diagram(problem.start()) + "\n\n" + title + "\nh = " + working.sum + '\n'};
}

} // namespace

Command estimateCommand() {
    return {"estimate",
            tr("Print h of the start, and how it adds up."),
            R"(estimate twiddle 957231846)",
            {heuristicOption()},
            runEstimate};
}

} // namespace searchlab
