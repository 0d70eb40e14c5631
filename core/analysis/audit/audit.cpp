#include "core/analysis/audit/audit.hpp"

#include "core/text/tr.hpp"

namespace searchlab {
namespace {

constexpr std::size_t mostBrokenMovesKept = 20'000;

std::vector<double> estimateEach(const StateList& states, const Heuristic& heuristic, const Task& task) {
    // Small enough for steady progress, and large enough to hide the cost of talking to Python.
    constexpr std::size_t batch = 2048;
    std::vector<double> estimates(states.size());
    for (std::size_t first = 0; first < states.size(); first += batch) {
        task.report(tr("Asking the heuristic"),
                    static_cast<double>(first) / static_cast<double>(states.size()));
        const std::size_t count = std::min(batch, states.size() - first);
        heuristic.estimateAll(states.slice(first, count), std::span(estimates).subspan(first, count));
    }
    return estimates;
}

void checkMovesInto(std::size_t state, Audit& audit) {
    const Census& census = *audit.census;
    for (std::size_t move = census.firstMove[state]; move < census.firstMove[state + 1]; ++move) {
        const std::size_t source = census.moveSources[move];
        if (exceeds(audit.estimates[source], census.moveCost(move) + audit.estimates[state]) &&
            audit.inconsistentMoves++ < mostBrokenMovesKept) {
            audit.brokenMoves.push_back({source, state, census.moveCost(move)});
        }
    }
}

} // namespace

std::uint64_t bytesOfAudit(const Census& census) {
    return std::uint64_t{sizeof(double)} * census.states.size() +
           sizeof(BrokenMove) * std::min(census.moveCount(), mostBrokenMovesKept);
}

Audit auditHeuristic(const CensusPtr& census, const Heuristic& heuristic, const Task& task) {
    Audit audit{census, estimateEach(census->states, heuristic, task)};
    audit.isInDoubt = heuristic.isInDoubt();
    double total = 0;
    for (std::size_t state = 0; state < census->size(); ++state) {
        total += audit.estimates[state];
        if (audit.isOverestimated(state)) {
            ++audit.overestimates;
            audit.counterexample = audit.counterexample.value_or(state);
            audit.isWrongAtGoal = audit.isWrongAtGoal || census->onward[state] == state;
        }
        checkMovesInto(state, audit);
    }
    audit.meanH = total / std::max(1.0, static_cast<double>(census->size()));
    return audit;
}

Dominance dominanceOf(const Audit& one, const Audit& other) {
    Dominance dominance;
    for (std::size_t state = 0; state < one.census->size(); ++state) {
        dominance.higher += exceeds(one.estimates[state], other.estimates[state]) ? 1 : 0;
        dominance.lower += exceeds(other.estimates[state], one.estimates[state]) ? 1 : 0;
    }
    return dominance;
}

} // namespace searchlab
