#include "core/analysis/experiment/experiment_table.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <QLocale>

#include <cmath>

namespace searchlab {
namespace {

QString formatMean(double mean) {
    return mean < 9.95 ? QString::number(mean, 'f', 1) : formatCount(std::llround(mean));
}

QString formatExcess(const Measurement& measurement) {
    const double excess = measurement.meanCost - measurement.depth;
    if (excess <= 0) {
        return "0";
    }
    // A slight excess must not read as none.
    return QString("+%1 (%2%)")
        .arg(formatCost(std::ceil(excess * 100 - 1e-6) / 100),
             formatMean(std::max(0.1, 100 * excess / measurement.depth)));
}

QString formatFigure(std::optional<double> figure, Quantity quantity) {
    return !figure                           ? "-"
           : quantity == Quantity::Branching ? QString::number(*figure, 'f', 2)
                                             : formatMean(*figure);
}

QString formatQuantity(const Measurement& measurement, Quantity quantity) {
    if (measurement.solved == 0) {
        return "-";
    }
    switch (quantity) {
    case Quantity::Generated: return formatMean(measurement.meanGenerated);
    case Quantity::Expanded: return formatMean(measurement.meanExpanded);
    case Quantity::Branching: return formatFigure(measurement.branchingFactor(), quantity);
    case Quantity::Time: return formatSeconds(measurement.meanSeconds);
    case Quantity::Excess: break;
    }
    return formatExcess(measurement);
}

/// Null if there are none.
const std::map<int, double>* publishedFigures(const ExperimentPlan& plan, std::size_t run,
                                              Quantity quantity) {
    if (run >= plan.published.columns.size() ||
        (quantity != Quantity::Generated && quantity != Quantity::Branching)) {
        return nullptr;
    }
    const Published::Column& column = plan.published.columns[run];
    const auto& figures = quantity == Quantity::Generated ? column.generated : column.branching;
    return figures.empty() ? nullptr : &figures;
}

} // namespace

std::optional<double> publishedFor(const Measurement& measurement, const ExperimentPlan& plan,
                                   Quantity quantity) {
    const auto* figures = publishedFigures(plan, measurement.run, quantity);
    if (figures == nullptr || !figures->contains(measurement.depth)) {
        return std::nullopt;
    }
    return figures->at(measurement.depth);
}

DepthTable depthTable(const Measurements& measurements, const QStringList& titles, const ExperimentPlan& plan,
                      Quantity quantity) {
    DepthTable shown{{{{tr("depth"), false, "depth"}}}, {std::nullopt}};
    for (qsizetype run = 0; run < titles.size(); ++run) {
        shown.table.columns.push_back({titles[run], true});
        shown.runs.emplace_back(run);
        if (publishedFigures(plan, run, quantity) != nullptr) {
            shown.table.columns.push_back({plan.published.source, true});
            shown.runs.emplace_back();
        }
    }
    for (const Measurement& each : measurements) {
        QStringList& row = each.run == 0 ? shown.table.rows.emplace_back(QStringList{formatCount(each.depth)})
                                         : shown.table.rows.last();
        const QString figure = formatQuantity(each, quantity);
        row << (each.solved < each.samples
                    ? tr("%1 (%2 of %3)").arg(figure).arg(each.solved).arg(each.samples)
                    : figure);
        if (publishedFigures(plan, each.run, quantity) != nullptr) {
            row << formatFigure(publishedFor(each, plan, quantity), quantity);
        }
    }
    return shown;
}

Table experimentTable(const Measurements& measurements, const QStringList& titles,
                      const ExperimentPlan& plan) {
    Table table{{{tr("depth"), true, "depth"},
                 {tr("run"), false, "run"},
                 {tr("solved"), true, "solved"},
                 {tr("expanded"), true, "expanded"},
                 {tr("generated"), true, "generated"},
                 {tr("branching"), true, "branching"},
                 {tr("over optimum"), true, R"(over optimum)"},
                 {tr("time"), true, "time"}}};
    constexpr qsizetype publishedColumn = 5;
    const bool hasPublished = std::ranges::any_of(
        measurements, [&](const Measurement& each) { return publishedFor(each, plan).has_value(); });
    if (hasPublished) {
        table.columns.insert(table.columns.begin() + publishedColumn, {plan.published.source, true});
    }
    for (const Measurement& each : measurements) {
        QStringList row{formatCount(each.depth), titles[static_cast<qsizetype>(each.run)],
                        each.solved < each.samples
                            ? tr("%1 of %2").arg(formatCount(each.solved), formatCount(each.samples))
                            : formatCount(each.solved)};
        for (const Quantity quantity : {Quantity::Expanded, Quantity::Generated, Quantity::Branching,
                                        Quantity::Excess, Quantity::Time}) {
            row << formatQuantity(each, quantity);
        }
        if (hasPublished) {
            row.insert(publishedColumn, formatFigure(publishedFor(each, plan), Quantity::Generated));
        }
        table.rows << row;
    }
    return table;
}

Table experimentData(const Measurements& measurements, const QStringList& titles,
                     const ExperimentPlan& plan) {
    Table table;
    for (const QString& field :
         QStringList{"depth", "run", "samples", "solved", "limited", "mean_expanded", "mean_generated",
                     "mean_cost", "branching_factor", "mean_seconds", "published_generated"}) {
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
    std::uint64_t outOfMemory = 0;
    std::uint64_t gaveUp = 0;
    for (const Measurement& measurement : measurements) {
        limited += measurement.limited;
        outOfMemory += measurement.outOfMemory;
        gaveUp += measurement.samples - measurement.solved - measurement.limited;
    }
    QStringList notes;
    if (limited > 0) {
        notes << trn("%n search stopped at a limit. The means leave it out, so they understate the work.",
                     "%n searches stopped at a limit. The means leave them out, so they understate the work.",
                     limited);
    }
    if (outOfMemory > 0) {
        notes << tr("In %1, the machine ran out of memory.").arg(formatCount(outOfMemory));
    }
    if (gaveUp > 0) {
        notes << trn("%n search gave up. The means leave it out.",
                     "%n searches gave up. The means leave them out.", gaveUp);
    }
    return notes.join(' ');
}

} // namespace searchlab
