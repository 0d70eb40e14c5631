#pragma once

#include "core/analysis/audit/census.hpp"

#include <algorithm>

namespace searchlab {

/// Whether `a` is the greater by more than rounding, which grows along a path of thousands of diagonals.
/// The allowance stops growing at a millionth, until the cost's own 14 digits are coarser than that.
constexpr bool exceeds(double a, double b) {
    return a - b > std::clamp(1e-12 * b, 5e-10, std::max(1e-6, 1e-14 * b));
}

/// A move along which h falls by more than the move costs. The states are numbers in the census.
struct BrokenMove {
    std::size_t from = 0;
    std::size_t to = 0;
    double cost = 1;
};

/// One heuristic, checked on every state of a census.
struct Audit {
    bool isOverestimated(std::size_t state) const {
        return exceeds(estimates[state], census->distances[state]);
    }
    /// Empty where a sample found nothing.
    std::optional<bool> isAdmissible() const { return verdict(overestimates == 0); }
    std::optional<bool> isConsistent() const { return verdict(inconsistentMoves == 0 && !isWrongAtGoal); }

    CensusPtr census;
    std::vector<double> estimates; ///< by state
    double meanH = 0;

    std::uint64_t overestimates = 0;
    std::uint64_t inconsistentMoves = 0;
    bool isWrongAtGoal = false;
    bool isInDoubt = false;                    ///< as the heuristic says
    std::optional<std::size_t> counterexample; ///< the overestimated state nearest the goal
    std::vector<BrokenMove> brokenMoves;       ///< the first thousands, nearest the goal first

private:
    std::optional<bool> verdict(bool isClean) const {
        return isClean && !census->isExhaustive ? std::nullopt : std::optional(isClean);
    }
};

/// What one audit of this census counts for against the memory limit.
std::uint64_t bytesOfAudit(const Census& census);

Audit auditHeuristic(const CensusPtr& census, const Heuristic& heuristic, const Task& task = {});

/// On how many states one heuristic is above and below another.
struct Dominance {
    std::uint64_t higher = 0;
    std::uint64_t lower = 0;

    bool dominates() const { return higher > 0 && lower == 0; }
    bool isDominated() const { return lower > 0 && higher == 0; }
    bool isEqual() const { return higher == 0 && lower == 0; }
};

/// The audits must share a census.
Dominance dominanceOf(const Audit& one, const Audit& other);

} // namespace searchlab
