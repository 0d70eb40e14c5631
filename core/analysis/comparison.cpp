#include "core/analysis/comparison.hpp"

#include "core/analysis/shortest.hpp"
#include "core/text/format.hpp"

namespace searchlab {
namespace {

constexpr double secondsToJudge = 10;

bool isSolved(const Outcome& outcome) {
    return outcome.result.status == Status::Solved;
}

bool callsPython(const RunSpec& run) {
    return run.script && usesHeuristic(run.algorithm);
}

QString verdictOn(const Outcome& outcome, const std::vector<Outcome>& all, std::optional<double> shortest) {
    switch (outcome.result.status) {
    case Status::ExpansionLimit: return "expansion limit";
    case Status::TimeLimit: return "time limit";
    case Status::MemoryLimit: return "memory limit";
    case Status::OutOfMemory: return "out of memory";
    case Status::NoSolution: return "no solution";
    case Status::GaveUp: return "gave up";
    case Status::Searching:
    case Status::Solved: break;
    }
    if (const double excess = excessOf(outcome, all, shortest); excess > 0) {
        return "not shortest: +" + ungrouped(costFormatOf(all, shortest)(excess)) +
               (shortest ? "" : " or more");
    }
    if (outcome.guarantee.holds) {
        return "shortest";
    }
    if (!shortest) {
        return "may not be shortest";
    }
    return outcome.guarantee.isUndecided ? "shortest this time" : "shortest, by luck";
}

} // namespace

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
    Table table{{{"run"},
                 {"cost", true},
                 {"expanded", true},
                 {"generated", true},
                 {"frontier", true},
                 {"max frontier", true},
                 {"time", true},
                 {"answer"}}};
    for (const Outcome& outcome : outcomes) {
        const Result& result = outcome.result;
        table.rows << QStringList{titles[table.rows.size()],
                                  isSolved(outcome) ? format(result.cost) : "-",
                                  formatCount(result.counters.expanded),
                                  formatCount(result.counters.generated),
                                  formatCount(result.counters.frontier),
                                  formatCount(result.counters.maxFrontier),
                                  markedIfPython(formatSeconds(result.seconds), runs[table.rows.size()]),
                                  verdictOn(outcome, outcomes, shortest)};
    }
    return table;
}

QString markedIfPython(const QString& text, const RunSpec& run) {
    return callsPython(run) ? text + " (Python)" : text;
}

QString timingNote(const std::vector<RunSpec>& runs) {
    const bool isMixed = std::ranges::any_of(runs, callsPython) && !std::ranges::all_of(runs, callsPython);
    return isMixed ? "Python is timed against C++ here, so judge the heuristics by their nodes." : QString();
}

} // namespace searchlab
