#include "ui/pages/compare/run_report.hpp"

#include "core/analysis/comparison.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/race_narration.hpp"
#include "ui/views/charts/bar_chart.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {
namespace {

void addEnding(RunReport& report, const Outcome& outcome, const std::vector<Outcome>& all,
               std::optional<double> shortest) {
    const Result& result = outcome.result;
    const double excess = excessOf(outcome, all, shortest);
    const bool isTooLong = excess > 0;
    report.hasEnded = true;
    report.brief = report.verdict = verdictOn(outcome, all, shortest);
    if (result.status != Status::Solved) {
        report.colour = result.status == Status::GaveUp ? &Theme::frontier : &Theme::current;
        return;
    }
    const CostFormat format = costFormatOf(all, shortest);
    report.cost = format(result.cost);
    report.briefer = isTooLong ? tr("cost %1 (+%2)").arg(report.cost, format(excess)) : QString();
    report.brief =
        isTooLong ? tr("cost %1, %2").arg(report.cost, report.verdict) : tr("cost %1").arg(report.cost);
    report.colour = isTooLong                             ? &Theme::current
                    : shortest || outcome.guarantee.holds ? &Theme::goal
                                                          : &Theme::muted;
}

QString spokenReport(const RunReport& report, const Snapshot& snapshot, const Problem& problem,
                     const CostFormat& format) {
    const QString headline = snapshot.outcome    ? headlineOf(snapshot.outcome->result, problem, format)
                             : snapshot.best     ? tr("Best so far: %1").arg(format(snapshot.best->cost))
                             : snapshot.repeated ? tr("Going in circles")
                             : snapshot.current  ? tr("Searching")
                                                 : tr("Ready");
    QStringList parts{headline,
                      tr("h at start") + ' ' + (snapshot.startH ? report.startH : tr("none")),
                      tr("expanded") + ' ' + report.expanded,
                      tr("generated") + ' ' + formatCount(snapshot.counters.generated),
                      nameOf(stockOf(snapshot.rules)) + ' ' + formatCount(snapshot.counters.frontier),
                      tr("max frontier") + ' ' + report.maxFrontier,
                      report.time,
                      report.verdict};
    parts.removeAll("");
    return parts.join(", ");
}

} // namespace

std::vector<RunReport> reportsOf(const Job& job, const Frame& frame) {
    std::vector<RunReport> reports;
    for (const QString& title : distinguishRuns(job.runs, *job.problem)) {
        reports.push_back({title});
    }
    if (!frame.snapshots) {
        return reports;
    }
    const std::vector<Outcome> outcomes = outcomesOf(frame);
    std::vector<double> estimates;
    double most = 0;
    for (const Snapshot& snapshot : *frame.snapshots) {
        estimates.push_back(snapshot.startH.value_or(infinity));
        most = std::max(most, static_cast<double>(snapshot.counters.expanded));
    }
    const CostFormat estimateFormat(std::move(estimates));
    const CostFormat costFormat = costFormatOf(outcomes, frame.shortestCost);
    const double reach = BarChart::reachOf(most, outcomes.size() < reports.size());

    for (std::size_t run = 0; run < reports.size(); ++run) {
        const Snapshot& snapshot = (*frame.snapshots)[run];
        RunReport& report = reports[run];
        report.startH = snapshot.startH ? estimateFormat(*snapshot.startH) : "–";
        report.expanded = formatCount(snapshot.counters.expanded);
        report.maxFrontier = formatCount(snapshot.counters.maxFrontier);
        report.share = static_cast<double>(snapshot.counters.expanded) / reach;
        if (snapshot.outcome) {
            report.time = markedIfPython(snapshot.outcome->timeText(), job.runs[run]);
            addEnding(report, *snapshot.outcome, outcomes, frame.shortestCost);
        } else if (snapshot.best) {
            report.cost = "≤ " + costFormat(snapshot.best->cost);
            report.brief = tr("best so far %1").arg(costFormat(snapshot.best->cost));
        } else if (snapshot.repeated) {
            report.brief = tr("going in circles");
            report.colour = &Theme::current;
        }
        report.briefer = report.briefer.isEmpty() ? report.brief : report.briefer;
        report.spoken = spokenReport(report, snapshot, *job.problem, costFormat);
    }
    return reports;
}

} // namespace searchlab
