#include "core/analysis/audit/detour.hpp"

#include "core/engine/solve.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

constexpr std::size_t mostStartsOfAKind = 1000;

std::vector<std::size_t> startsToTry(const Audit& audit) {
    const Census& census = *audit.census;
    std::vector<std::size_t> starts;
    for (std::size_t state = 0; state < census.size() && starts.size() < mostStartsOfAKind; ++state) {
        if (audit.isOverestimated(state)) {
            starts.push_back(state);
        }
    }
    std::vector<std::size_t> before;
    for (const std::size_t state : starts) {
        for (std::size_t move = census.firstMove[state]; move < census.firstMove[state + 1]; ++move) {
            if (const std::size_t source = census.moveSources[move];
                source < census.size() && !audit.isOverestimated(source)) {
                before.push_back(source);
            }
        }
    }
    std::ranges::sort(before);
    before.erase(std::ranges::unique(before).begin(), before.end());
    before.resize(std::min(before.size(), mostStartsOfAKind));
    starts.insert(starts.end(), before.begin(), before.end());
    return starts;
}

/// A* cannot go wrong from a start with a shortest solution on which no later state is overestimated.
std::vector<bool> safeStarts(const Audit& audit) {
    const Census& census = *audit.census;
    std::vector<bool> isSafe(census.states.size());
    for (std::size_t state = 0; state < census.size(); ++state) {
        isSafe[state] = isSafe[state] || census.onward[state] == state;
        if (!isSafe[state] || audit.isOverestimated(state)) {
            continue;
        }
        for (std::size_t move = census.firstMove[state]; move < census.firstMove[state + 1]; ++move) {
            const std::size_t source = census.moveSources[move];
            if (source < census.size() &&
                !exceeds(census.moveCost(move) + census.distances[state], census.distances[source])) {
                isSafe[source] = true;
            }
        }
    }
    return isSafe;
}

/// How many nodes all the searches may expand. Beyond a sample, a script would be asked about each anew.
std::uint64_t detourBudget(const Census& census, const Heuristic& heuristic) {
    if (census.isExhaustive) {
        return 5'000'000;
    }
    return (heuristic.isScript() ? 400'000 : 16'000'000) / census.states.width();
}

} // namespace

DetourSearch findDetour(const Audit& audit, const HeuristicPtr& heuristic, const Task& task,
                        std::size_t maxBytes) {
    const Census& census = *audit.census;
    const std::vector<std::size_t> starts = startsToTry(audit);
    if (starts.empty()) {
        return {};
    }
    const std::vector<bool> isSafe = safeStarts(audit);
    const PreparedRun astar{resolveRules({}, *census.problem), heuristic};
    Limits limits{.maxExpanded = detourBudget(census, *heuristic), .maxBytes = maxBytes};
    DetourSearch search;
    for (const std::size_t start : starts) {
        if (!isSafe[start]) {
            task.report(tr("Looking for a start where A* goes wrong"),
                        static_cast<double>(search.starts) / static_cast<double>(starts.size()));
            const Result result = unlessOutOfMemory(
                solve(*census.problem->withStart(census.state(start)), astar, limits, {task.stop}));
            if (result.status != Status::Solved) {
                search.gaveUp = true;
                break;
            }
            if (exceeds(result.cost, census.distances[start])) {
                search.found = {start, result.cost};
                break;
            }
            limits.maxExpanded -= std::min(limits.maxExpanded, result.counters.expanded);
        }
        ++search.starts;
    }
    return search;
}

} // namespace searchlab
