#include "app/cli/report.hpp"
#include "core/analysis/comparison.hpp"
#include "core/analysis/experiment/experiment_table.hpp"
#include "core/engine/vocabulary.hpp"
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
    const int samples = experiment.plan.samples;
    const QString heading = experiment.problem->traits().namesStates
                                ? trn("Means over %n start at each depth, seed %1.",
                                      "Means over %n starts at each depth, seed %1.", samples)
                                : trn("Means over %n board at each depth, seed %1.",
                                      "Means over %n boards at each depth, seed %1.", samples);
    QStringList parts{heading.arg(experiment.plan.seed) + '\n' + rules,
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
    if (!scene.problem->traits().hasExperiments) {
        throw InputError(tr("Experiments need boards, or another puzzle with few enough states to list: try "
                            "tiles 3x3 or twiddle 3x3."));
    }
    scene.experiment = readPlan(options, scene.experiment.value_or(ExperimentPlan{}));
    const Experiment experiment = *experimentOf(scene, invocation.arguments.limits());
    const Measurements measurements = runExperiment(experiment, invocation.task);
    const QString note = limitNote(measurements);
    ExitCode exitCode = Done;
    for (const Measurement& each : measurements) {
        exitCode = std::max(exitCode, each.limited > 0             ? LimitReached
                                      : each.solved < each.samples ? Negative
                                                                   : Done);
    }

    QStringList titles = options.values("run");
    while (titles.size() < std::ssize(scene.runs)) {
        titles << describeRun(scene.runs[titles.size()], *scene.problem);
    }
    if (invocation.format == Format::Text) {
        return {describeExperiment(experiment, measurements, titles), exitCode};
    }
    const Table data = experimentData(measurements, titles, experiment.plan);
    QJsonArray rows = jsonOfTable(data);
    for (auto row : rows) {
        row = withCalling(row.toObject(), scene.runs.at(std::max<qsizetype>(
                                              0, titles.indexOf(row.toObject()["run"].toString()))));
    }
    return {invocation.format == Format::Csv ? data.toCsv() : writeData(rows, {}, Format::Json), exitCode,
            note};
}

} // namespace

Command experimentCommand() {
    return {"experiment", tr("Average several searches over many starts at each solution length."),
            R"(experiment tiles 3x3 --run bfs --run astar:manhattan --depths 6-28:2)",
            OptionList{runOption(),
                       {"depths", "LIST", tr("solution lengths: 6,8,10 or 2-12, or 6-28:2 for every second")},
                       {"samples", "N", tr("starts at each depth; 100 by default")},
                       {"seed", "S", tr("the same seed gives the same starts; 1 by default")}} +
                searchOptions(),
            runExperimentCommand};
}

} // namespace searchlab
