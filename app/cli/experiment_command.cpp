#include "app/cli/report.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/experiment/experiment_table.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

QJsonArray jsonOfTable(const Table& table) {
    QJsonArray records;
    for (const QStringList& row : table.rows) {
        QJsonObject record;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString& cell = row[column];
            record[table.columns[column].title] = !table.columns[column].isNumeric ? QJsonValue(cell)
                                                  : cell.isEmpty()                 ? QJsonValue()
                                                                                   : cell.toDouble();
        }
        records << record;
    }
    return records;
}

Answer runExperimentCommand(const Invocation& invocation) {
    Scene scene = invocation.arguments.scene();
    const Options& options = invocation.arguments.options();
    if (scene.problem->isMap()) {
        throw InputError("Experiments need boards: try tiles 3x3 or twiddle 3x3.");
    }
    scene.experiment = readPlan(options, scene.experiment.value_or(ExperimentPlan{}));
    const Experiment experiment = *experimentOf(scene, invocation.arguments.limits());
    const Measurements measurements = runExperiment(experiment, invocation.task);
    const QString note = limitNote(measurements);
    const ExitCode exitCode = note.isEmpty() ? Done : LimitReached;

    QStringList titles = options.values("run");
    QString rules;
    for (qsizetype index = 0; index < std::ssize(scene.runs); ++index) {
        if (index == titles.size()) {
            titles << describeRun(scene.runs[index], *scene.problem);
        }
        rules += titles[index] + ": " + describeRules(resolveRules(scene.runs[index], *scene.problem)) + '\n';
    }
    const ExperimentPlan& plan = experiment.plan;
    if (invocation.format == Format::Text) {
        return {QString("Means over %1 at each depth, seed %2.\n%3\n%4%5")
                    .arg(countOf(plan.samples, "board"), QString::number(plan.seed), rules,
                         experimentTable(measurements, titles, plan).toText(),
                         note.isEmpty() ? "" : '\n' + note + '\n'),
                exitCode};
    }
    const Table data = experimentData(measurements, titles, plan);
    return {invocation.format == Format::Csv ? data.toCsv() : writeData(jsonOfTable(data), {}, Format::Json),
            exitCode, note};
}

} // namespace

Command experimentCommand() {
    return {"experiment", "Average several searches over many boards at each solution length.",
            "experiment tiles 3x3 --run bfs --run astar:manhattan --depths 6-28:2",
            OptionList{runOption(),
                       {"depths", "LIST", "solution lengths: 6,8,10 or 2-12, or 6-28:2 for every second"},
                       {"samples", "N", "boards at each depth; 100 by default"},
                       {"seed", "S", "the same seed gives the same boards; 1 by default"}} +
                searchOptions(),
            runExperimentCommand};
}

} // namespace searchlab
