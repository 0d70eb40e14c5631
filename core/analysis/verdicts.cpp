#include "core/analysis/verdicts.hpp"

#include "core/problems/board/board_problem.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"
#include "core/python/script_fingerprint.hpp"

#include <QHashFunctions>

#include <deque>
#include <mutex>

namespace searchlab {
namespace {

std::size_t hashOfNumbers(const std::vector<int>& numbers, std::size_t seed) {
    return qHashRange(numbers.begin(), numbers.end(), seed);
}

/// A script sees only names, while the built-in heuristics read estimates and positions.
std::size_t fingerprintOfGraph(const GraphProblem& problem, bool isForScript) {
    std::size_t hash = hashOfNumbers(problem.goals(), 0);
    for (const Graph::Place& place : problem.graph().places()) {
        hash = isForScript
                   ? qHashMulti(hash, place.name)
                   : qHashMulti(hash, place.estimate.value_or(0), place.position.x(), place.position.y());
    }
    for (const Graph::Edge& edge : problem.graph().edges()) {
        hash = qHashMulti(hash, edge.from, edge.to, edge.cost, edge.oneWay);
    }
    return hash;
}

/// Of everything but the start. Empty for a kind of problem whose verdicts cannot be kept.
std::optional<std::size_t> fingerprintOfProblem(const Problem& problem, bool isForScript) {
    if (const auto* board = dynamic_cast<const BoardProblem*>(&problem)) {
        return hashOfNumbers(board->goal().cells, qHash(board->movesKey()));
    }
    if (const auto* drive = dynamic_cast<const GridProblem*>(&problem)) {
        const Grid& grid = drive->grid();
        return qHashMulti(qHashBits(grid.costs().data(), grid.costs().size()), grid.width(), drive->to(),
                          drive->hasDiagonals());
    }
    const auto* route = dynamic_cast<const GraphProblem*>(&problem);
    return route != nullptr ? std::optional(fingerprintOfGraph(*route, isForScript)) : std::nullopt;
}

/// What a verdict rests on. Fingerprints keep it small, and keep no problem alive.
struct Grounds {
    Grounds(const RunSpec& run, const Problem& on)
        : problem(fingerprintOfProblem(on, run.script.has_value())),
          heuristic(run.script ? fingerprintOf(*run.script) : qHash(on.heuristicNamed(run.heuristic).name)) {}

    bool operator==(const Grounds&) const = default;

    std::optional<std::size_t> problem;
    std::size_t heuristic;
};

struct Ledger {
    std::mutex mutex;
    std::deque<std::pair<Grounds, Promise>> verdicts;
};

Ledger& ledger() {
    static Ledger one;
    return one;
}

void replaceVerdict(const Grounds& grounds, std::optional<Promise> verdict) {
    const std::scoped_lock lock(ledger().mutex);
    auto& verdicts = ledger().verdicts;
    std::erase_if(verdicts, [&](const auto& each) { return each.first == grounds; });
    if (verdict && grounds.problem) {
        verdicts.emplace_back(grounds, *verdict);
    }
    if (verdicts.size() > mostVerdictsKept) {
        verdicts.pop_front();
    }
}

} // namespace

void recordVerdict(const RunSpec& run, const Problem& problem, Promise verdict) {
    replaceVerdict({run, problem}, verdict);
}

void forgetVerdict(const RunSpec& run, const Problem& problem) {
    replaceVerdict({run, problem}, std::nullopt);
}

std::optional<Promise> recordedVerdict(const RunSpec& run, const Problem& problem) {
    const Grounds grounds(run, problem);
    const std::scoped_lock lock(ledger().mutex);
    const auto& verdicts = ledger().verdicts;
    const auto found = std::ranges::find(verdicts, grounds, &std::pair<Grounds, Promise>::first);
    return found == verdicts.end() ? std::nullopt : std::optional(found->second);
}

Promise promiseOf(const RunSpec& run, const Problem& problem) {
    const Promise byDesign = heuristicOf(run, problem).promise;
    if (byDesign == Promise::Consistent) {
        return byDesign;
    }
    // One that overestimates on some problems may be proved safe on this one.
    const Promise audited = recordedVerdict(run, problem).value_or(Promise::Unknown);
    return audited == Promise::Unknown ? byDesign : audited;
}

} // namespace searchlab
