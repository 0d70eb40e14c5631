#include "app/cli/report.hpp"
#include "core/analysis/comparison.hpp"
#include "core/analysis/experiment/experiment_table.hpp"
#include "core/engine/vocabulary.hpp"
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

/// Runs from a lesson have no names of their own, and may differ only in their rules.
QString describeExperiment(const Experiment& experiment, const Measurements& measurements,
                           QStringList titles) {
    if (titles.removeDuplicates() > 0) {
        titles = distinguishRuns(experiment.runs, *experiment.problem);
    }
    QString rules;
    for (qsizetype index = 0; index < titles.size(); ++index) {
        const RunSpec& run = experiment.runs[index];
        rules += markedIfPython(titles[index], run) + ": " +
                 describeRules(resolveRules(run, *experiment.problem)) + '\n';
    }
    QStringList parts{
        QString("Means over %1 at each depth, seed %2.\n%3")
            .arg(countOf(experiment.plan.samples, "board"), QString::number(experiment.plan.seed), rules),
        experimentTable(measurements, titles, experiment.plan).toText()};
    for (const QString& note : {limitNote(measurements), timingNote(experiment.runs)}) {
        if (!note.isEmpty()) {
            parts << note + '\n';
        }
    }
    return parts.join('\n');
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
    while (titles.size() < std::ssize(scene.runs)) {
        titles << describeRun(scene.runs[titles.size()], *scene.problem);
    }
    if (invocation.format == Format::Text) {
        return {describeExperiment(experiment, measurements, titles), exitCode};
    }
    const Table data = experimentData(measurements, titles, experiment.plan);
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
