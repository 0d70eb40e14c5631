#include "core/experiment/experiment_table.hpp"

#include "core/text/format.hpp"

#include <QLocale>

#include <cmath>

namespace searchlab {

std::optional<double> publishedFor(const Measurement& measurement, const ExperimentPlan& plan) {
    const auto& byRun = plan.published.generated;
    if (measurement.run >= byRun.size() || !byRun[measurement.run].contains(measurement.depth)) {
        return std::nullopt;
    }
    return byRun[measurement.run].at(measurement.depth);
}

QString formatMean(double mean) {
    return mean < 9.95 ? QString::number(mean, 'f', 1) : formatCount(std::llround(mean));
}

QString formatExcess(const Measurement& measurement) {
    const double excess = measurement.meanCost - measurement.depth;
    if (excess <= 0) {
        return "0";
    }
    return QString("+%1 (%2%)")
        .arg(formatCost(std::ceil(excess * 100 - 1e-6) / 100), formatMean(100 * excess / measurement.depth));
}

Table experimentTable(const Measurements& measurements, const QStringList& titles,
                      const ExperimentPlan& plan) {
    Table table{{{"depth", true},
                 {"run"},
                 {"solved", true},
                 {"expanded", true},
                 {"generated", true},
                 {"branching", true},
                 {"over optimum", true},
                 {"time", true}}};
    constexpr qsizetype publishedColumn = 5;
    const bool hasPublished = !plan.published.generated.empty();
    if (hasPublished) {
        table.columns.insert(table.columns.begin() + publishedColumn, {plan.published.source, true});
    }
    for (const Measurement& each : measurements) {
        const auto branching = each.branchingFactor();
        QStringList row{formatCount(each.depth), titles[static_cast<qsizetype>(each.run)],
                        formatCount(each.solved) +
                            (each.solved < each.samples ? " of " + formatCount(each.samples) : "")};
        row << (each.solved == 0 ? QStringList(5, "-")
                                 : QStringList{formatMean(each.meanExpanded), formatMean(each.meanGenerated),
                                               branching ? QString::number(*branching, 'f', 2) : "-",
                                               formatExcess(each), formatSeconds(each.meanSeconds)});
        if (hasPublished) {
            const auto published = publishedFor(each, plan);
            row.insert(publishedColumn, published ? formatMean(*published) : "-");
        }
        table.rows << row;
    }
    return table;
}

Table experimentData(const Measurements& measurements, const QStringList& titles,
                     const ExperimentPlan& plan) {
    Table table;
    for (const QString& field :
         QString("depth run samples solved limited mean_expanded mean_generated mean_cost "
                 "branching_factor mean_seconds published_generated")
             .split(' ')) {
        table.columns.push_back({field, field != "run"});
    }
    const auto exact = [](std::optional<double> value) {
        return value ? QString::number(std::round(*value * 1e9) / 1e9, 'f', QLocale::FloatingPointShortest)
                     : "";
    };
    for (const Measurement& each : measurements) {
        const auto mean = [&](double value) { return each.solved > 0 ? exact(value) : ""; };
        table.rows << QStringList{exact(each.depth),
                                  titles[static_cast<qsizetype>(each.run)],
                                  exact(each.samples),
                                  exact(each.solved),
                                  exact(each.limited),
                                  mean(each.meanExpanded),
                                  mean(each.meanGenerated),
                                  mean(each.meanCost),
                                  exact(each.branchingFactor()),
                                  mean(each.meanSeconds),
                                  exact(publishedFor(each, plan))};
    }
    return table;
}

QString limitNote(const Measurements& measurements) {
    std::uint64_t limited = 0;
    for (const Measurement& measurement : measurements) {
        limited += measurement.limited;
    }
    if (limited == 0) {
        return {};
    }
    return QString("%1 %2 stopped at a limit. The means leave %3 out, so they understate the work.")
        .arg(formatCount(limited), limited == 1 ? "search" : "searches", limited == 1 ? "it" : "them");
}

} // namespace searchlab
