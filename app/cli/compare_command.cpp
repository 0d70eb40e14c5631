#include "app/cli/report.hpp"
#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

QString describeComparison(const Scene& scene, const std::vector<Outcome>& outcomes, const Limits& limits,
                           const Task& task) {
    QStringList titles;
    QStringList rules;
    for (const RunSpec& run : scene.runs) {
        titles << describeRun(run, *scene.problem);
        rules << describeRules(resolveRules(run, *scene.problem));
    }
    Table table = comparisonTable(titles, scene.runs, outcomes,
                                  shortestCostAmong(outcomes, *scene.problem, task, limits.maxBytes));
    table.columns.push_back({tr("rules")});
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        table.rows[row] << rules[row];
    }
    const QString note = timingNote(scene.runs);
    return table.toText() + (note.isEmpty() ? "" : '\n' + note + '\n');
}

Answer runCompare(const Invocation& invocation) {
    const Scene scene = invocation.arguments.scene();
    const QStringList names = invocation.arguments.options().values("run");
    if (names.isEmpty() && scene.runs.size() < 2) {
        throw InputError(tr("compare needs runs, two in a lesson or as in --run bfs --run astar:manhattan."));
    }
    const Limits limits = invocation.arguments.limits();
    std::vector<Outcome> outcomes;
    QJsonArray data;
    ExitCode exitCode = Done;
    std::vector<Result> results;
    for (const RunSpec& run : scene.runs) {
        const Result result = solve(*scene.problem, run, limits, invocation.task);
        QJsonObject object = withCalling(jsonOf(result, *scene.problem), run);
        object["run"] = names.value(data.size(), describeRun(run, *scene.problem));
        data << object;
        results.push_back(result);
        outcomes.push_back({result, guaranteeOf(run, *scene.problem)});
        exitCode = std::max(exitCode, exitCodeOf(result.status));
    }
    return {invocation.format == Format::Text
                ? describeComparison(scene, outcomes, limits, invocation.task)
                : writeData(data, QStringList{"run"} + resultFields(), invocation.format),
            exitCode, remarkOnMemory(results)};
}

} // namespace

Command compareCommand() {
    return {"compare", tr("Run several searches on one problem."),
            R"(compare romania --run ucs --run greedy --run astar,weight=2)",
            OptionList{runOption()} + searchOptions(), runCompare};
}

} // namespace searchlab
