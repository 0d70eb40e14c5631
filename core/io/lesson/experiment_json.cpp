#include "core/io/lesson/experiment_json.hpp"

#include "core/io/json.hpp"
#include "core/io/reading.hpp"
#include "core/text/input_error.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

std::map<int, double> figuresFromJson(const QJsonValue& value) {
    std::map<int, double> byDepth;
    const QJsonObject object = value.toObject();
    bool isRight = value.isObject() || value.isUndefined();
    for (auto figure = object.begin(); isRight && figure != object.end(); ++figure) {
        byDepth[figure.key().toInt(&isRight)] = figure->toDouble();
        isRight = isRight && figure->toDouble(-1) >= 0;
    }
    if (!isRight) {
        throw InputError(tr("Figures are numbers by depth, as in %1.").arg(R"({"6": 128, "8": 368})"));
    }
    return byDepth;
}

QString figuresAsJson(const std::map<int, double>& byDepth) {
    JsonFields fields;
    for (const auto& [depth, figure] : byDepth) {
        fields.emplace_back(QString::number(depth), exactNumber(figure));
    }
    return fields.isEmpty() ? QString() : jsonLine(fields);
}

Published publishedFromJson(const QJsonValue& value, const Scene& scene) {
    const QJsonObject object = checkedObject(value, {"source", "runs"});
    const QJsonArray runs = object["runs"].toArray();
    if (std::cmp_not_equal(runs.size(), scene.runs.size())) {
        throw InputError(tr("“runs” must have an entry for each run of the scene; {} will do."));
    }
    Published published{object["source"].toString("published")};
    for (const auto& run : runs) {
        const QJsonObject figures = checkedObject(run, {"generated", "branching"});
        published.columns.push_back(
            {Published::subjectOf(scene.runs[published.columns.size()], *scene.problem),
             figuresFromJson(figures["generated"]), figuresFromJson(figures["branching"])});
    }
    return published;
}

QString publishedAsJson(const Published& published) {
    QStringList runs;
    bool hasFigures = false;
    for (const Published::Column& column : published.columns) {
        const bool isEmpty = column.generated.empty() && column.branching.empty();
        hasFigures = hasFigures || !isEmpty;
        runs << (isEmpty ? "{}"
                         : jsonObject({{"generated", figuresAsJson(column.generated)},
                                       {"branching", figuresAsJson(column.branching)}}));
    }
    return hasFigures ? jsonObject({{"source", jsonString(published.source)}, {"runs", jsonList(runs)}})
                      : QString();
}

} // namespace

ExperimentPlan experimentFromJson(const QJsonValue& value, const Scene& scene) {
    if (!scene.problem->traits().hasExperiments) {
        throw InputError(tr("Experiments need boards."));
    }
    const QJsonObject object = checkedObject(value, {"depths", "samples", "seed", "published"});
    ExperimentPlan plan = readPlan(optionsOf(object, object.keys()), usualPlanFor(*scene.problem));
    if (object.contains("published")) {
        plan.published =
            readingAt("published", [&] { return publishedFromJson(object["published"], scene); });
    }
    return plan;
}

QString experimentAsJson(const Scene& scene) {
    if (!scene.experiment) {
        return {};
    }
    const ExperimentPlan& plan = *scene.experiment;
    // As text, a seed keeps the digits that a JSON number would lose.
    const QString seed = QString::number(plan.seed);
    return jsonObject(
        {{"depths", jsonString(depthsText(plan.depths))},
         {"samples", QString::number(plan.samples)},
         {"seed", seed.size() > 15 ? jsonString(seed) : seed},
         {"published", publishedAsJson(plan.published.linedUpWith(scene.runs, *scene.problem))}});
}

} // namespace searchlab
