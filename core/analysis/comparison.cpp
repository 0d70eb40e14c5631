#include "core/analysis/comparison.hpp"

#include "core/analysis/shortest.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

constexpr double secondsToJudge = 10;

bool isSolved(const Outcome& outcome) {
    return outcome.result.status == Status::Solved;
}

bool callsPython(const RunSpec& run) {
    return run.search || (run.script && usesHeuristic(run.algorithm));
}

} // namespace

QString verdictOn(const Outcome& outcome, const std::vector<Outcome>& all, std::optional<double> shortest) {
    switch (outcome.result.status) {
    case Status::ExpansionLimit: return tr("expansion limit");
    case Status::TimeLimit: return tr("time limit");
    case Status::MemoryLimit: return tr("memory limit");
    case Status::OutOfMemory: return tr("out of memory");
    case Status::NoSolution: return tr("no solution");
    case Status::GaveUp: return tr("gave up");
    case Status::Searching:
    case Status::Solved: break;
    }
    if (const double excess = excessOf(outcome, all, shortest); excess > 0) {
        return (shortest ? tr("not shortest: +%1") : tr("not shortest: +%1 or more"))
            .arg(ungrouped(costFormatOf(all, shortest)(excess)));
    }
    if (outcome.guarantee.holds) {
        return tr("shortest");
    }
    if (!shortest) {
        return tr("may not be shortest");
    }
    return outcome.guarantee.isUndecided ? tr("shortest this time") : tr("shortest, by luck");
}

std::optional<double> shortestCostAmong(const std::vector<Outcome>& outcomes, const Problem& problem,
                                        const Task& task, std::size_t maxBytes) {
    for (const Outcome& outcome : outcomes) {
        if (isSolved(outcome) && outcome.guarantee.holds) {
            return outcome.result.cost;
        }
    }
    return std::ranges::any_of(outcomes, isSolved)
               ? shortestCost(problem, {.maxSeconds = secondsToJudge, .maxBytes = maxBytes}, task)
               : std::nullopt;
}

double excessOf(const Outcome& outcome, const std::vector<Outcome>& all, std::optional<double> shortest) {
    double best = shortest.value_or(infinity);
    for (const Outcome& other : all) {
        best = isSolved(other) ? std::min(best, other.result.cost) : best;
    }
    return isSolved(outcome) && isCheaper(best, outcome.result.cost) ? outcome.result.cost - best : 0;
}

CostFormat costFormatOf(const std::vector<Outcome>& outcomes, std::optional<double> shortest) {
    std::vector<double> costs{shortest.value_or(infinity)};
    for (const Outcome& outcome : outcomes) {
        costs.push_back(isSolved(outcome) ? outcome.result.cost : infinity);
    }
    return CostFormat(std::move(costs));
}

Table comparisonTable(const QStringList& titles, const std::vector<RunSpec>& runs,
                      const std::vector<Outcome>& outcomes, std::optional<double> shortest) {
    const CostFormat format = costFormatOf(outcomes, shortest);
    Table table{{{tr("run"), false, "run"},
                 {tr("cost"), true, "cost"},
                 {tr("expanded"), true, "expanded"},
                 {tr("generated"), true, "generated"},
                 {tr("frontier"), true, "frontier"},
                 {tr("max frontier"), true, R"(max frontier)"},
                 {tr("time"), true, "time"},
                 {tr("answer"), false, "answer"}}};
    for (const Outcome& outcome : outcomes) {
        const Result& result = outcome.result;
        table.rows << QStringList{titles[table.rows.size()],
                                  isSolved(outcome) ? format(result.cost) : "-",
                                  formatCount(result.counters.expanded),
                                  formatCount(result.counters.generated),
                                  formatCount(result.counters.frontier),
                                  formatCount(result.counters.maxFrontier),
                                  markedIfPython(outcome.timeText(), runs[table.rows.size()]),
                                  verdictOn(outcome, outcomes, shortest)};
    }
    return table;
}

QString markedIfPython(const QString& text, const RunSpec& run) {
    return callsPython(run) ? tr("%1 (Python)").arg(text) : text;
}

QString timingNote(const std::vector<RunSpec>& runs) {
    const bool isMixed = std::ranges::any_of(runs, callsPython) && !std::ranges::all_of(runs, callsPython);
    return isMixed ? tr("Python is timed against C++ here, so judge the runs by their nodes.") : QString();
}

} // namespace searchlab
