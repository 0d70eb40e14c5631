#include "core/io/experiment_plan.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/input_error.hpp"

#include <QRegularExpression>

namespace searchlab {

QString Published::subjectOf(const RunSpec& run, const Problem& problem) {
    return problem.description().title + ' ' + describeRun(run, problem);
}

Published Published::linedUpWith(const std::vector<RunSpec>& runs, const Problem& problem) const {
    Published lined{source};
    for (const RunSpec& run : runs) {
        const auto found = std::ranges::find(columns, subjectOf(run, problem), &Column::subject);
        lined.columns.push_back(found == columns.end() ? Column{} : *found);
    }
    return lined;
}

ExperimentPlan usualPlanFor(const Problem& problem) {
    return {parseDepths(problem.traits().usualDepths)};
}

std::vector<int> parseDepths(const QString& text) {
    static const QRegularExpression rangeMark(R"(\s*(-|–|\.\.+|to)\s*)");
    static const QRegularExpression stepMark(R"(\s*(:|by|step)\s*)");
    static const QRegularExpression separator(R"([,;\s]+)");
    static const QRegularExpression form(R"(^(\d{1,3})(?:-(\d{1,3})(?::([1-9]\d?))?)?$)");
    std::vector<int> depths;
    for (const QString& part :
         text.toLower().replace(rangeMark, "-").replace(stepMark, ":").split(separator, Qt::SkipEmptyParts)) {
        const auto match = form.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (!match.hasMatch() || last < first) {
            throw InputError(
                tr("“%1” is no depth or rising range. Write depths like 6,8,10 or 2-12 or 6-28:2.")
                    .arg(part));
        }
        for (int depth = first; depth <= last; depth += std::max(1, match.captured(3).toInt())) {
            if (std::ranges::find(depths, depth) == depths.end()) {
                depths.push_back(depth);
            }
        }
    }
    if (depths.empty()) {
        throw InputError(tr("Give at least one depth, like 6,8,10 or 2-12 or 6-28:2."));
    }
    return depths;
}

QString depthsText(const std::vector<int>& depths) {
    const int step = depths.size() > 3 ? depths[1] - depths[0] : 0;
    if (step > 0 &&
        std::ranges::adjacent_find(depths, [step](int a, int b) { return b - a != step; }) == depths.end()) {
        return QString("%1-%2").arg(depths.front()).arg(depths.back()) +
               (step > 1 ? ':' + QString::number(step) : "");
    }
    QStringList numbers;
    for (const int depth : depths) {
        numbers << QString::number(depth);
    }
    return numbers.join(',');
}

ExperimentPlan readPlan(const Options& options, ExperimentPlan base) {
    if (options.has("depths")) {
        base.depths = parseDepths(options.values("depths").join(','));
    }
    base.samples =
        static_cast<int>(options.wholeNumber("samples", base.samples, 1, ExperimentPlan::mostSamples));
    base.seed = options.wholeNumber("seed", base.seed);
    return base;
}

} // namespace searchlab
