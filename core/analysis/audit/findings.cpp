#include "core/analysis/audit/findings.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

QString countOfStates(std::uint64_t count, const Problem& problem) {
    switch (problem.traits().noun) {
    case Noun::Boards: return trn("%n board", "%n boards", count);
    case Noun::Cities: return trn("%n city", "%n cities", count);
    case Noun::Cells: return trn("%n cell", "%n cells", count);
    case Noun::GraphNodes: return trn("%n node", "%n nodes", count);
    case Noun::States: break;
    }
    return trn("%n state", "%n states", count);
}

QString describeCensus(const Census& census) {
    const QString states = countOfStates(census.size(), *census.problem);
    if (!census.isExhaustive) {
        return trn("%1: all within %n move of the goal, and a sample up to %2",
                   "%1: all within %n moves of the goal, and a sample up to %2", census.radius)
            .arg(states, formatCost(census.distances.back()));
    }
    // A board that cannot reach the goal is no board of the puzzle.
    const Problem& problem = *census.problem;
    const bool leavesSomeOut =
        problem.isMap() ? std::cmp_less(census.size(), problem.placeCount()) : problem.traits().namesStates;
    return (leavesSomeOut ? tr("the %1 that can reach the goal") : tr("all %1")).arg(states);
}

namespace {

Verdict plainAdmissibilityOf(const Audit& audit) {
    const Census& census = *audit.census;
    const QString states = countOfStates(census.size(), *census.problem);
    if (audit.overestimates > 0) {
        const QString reason =
            census.isExhaustive ? tr("It overestimates %1 of %2.") : tr("It overestimates %1 of %2 checked.");
        return {false, tr("Not admissible"), reason.arg(formatCount(audit.overestimates), states)};
    }
    if (census.isExhaustive) {
        return {true, tr("Admissible"), tr("It overestimates none of the %1.").arg(states)};
    }
    return {std::nullopt, tr("No overestimate found"),
            trn("None found in %n state. A sample is no proof.",
                "None found in %n states. A sample is no proof.", census.size())};
}

Verdict plainConsistencyOf(const Audit& audit) {
    const QString moves = trn("%n move", "%n moves", audit.census->moveCount());
    if (audit.inconsistentMoves > 0) {
        const QString reason =
            audit.isWrongAtGoal
                ? tr("h falls by more than the move costs on %1 of %2, and is not 0 at the goal.")
                : tr("h falls by more than the move costs on %1 of %2.");
        return {false, tr("Not consistent"), reason.arg(formatCount(audit.inconsistentMoves), moves)};
    }
    if (audit.isWrongAtGoal) {
        return {false, tr("Not consistent"), tr("h is not 0 at the goal.")};
    }
    if (audit.census->isExhaustive) {
        return {true, tr("Consistent"), tr("h falls by no more than the move costs on all %1.").arg(moves)};
    }
    return {std::nullopt, tr("No inconsistent move found"), tr("None found in %1.").arg(moves)};
}

Verdict hedged(const Verdict& verdict, const Audit& audit) {
    return audit.isInDoubt
               ? Verdict{std::nullopt, tr("%1, as it is called here").arg(verdict.headline), verdict.reason}
               : verdict;
}

} // namespace

Verdict admissibilityOf(const Audit& audit) {
    return hedged(plainAdmissibilityOf(audit), audit);
}

Verdict consistencyOf(const Audit& audit) {
    Verdict verdict = hedged(plainConsistencyOf(audit), audit);
    const Census& census = *audit.census;
    const bool hasDeadEnds = census.problem->traits().noun == Noun::GraphNodes &&
                             std::cmp_less(census.size(), census.problem->placeCount());
    if (hasDeadEnds && verdict.holds.value_or(false)) {
        verdict.reason += ' ' + tr("Edges that lead to no goal are left out; an exam counts them.");
    }
    return verdict;
}

Promise promiseOf(const Audit& audit) {
    if (!audit.isAdmissible().has_value()) {
        return Promise::Unknown;
    }
    return audit.overestimates > 0                ? Promise::Overestimates
           : audit.isConsistent().value_or(false) ? Promise::Consistent
                                                  : Promise::Admissible;
}

QString shortVerdict(std::optional<bool> holds) {
    return !holds ? tr("not refuted") : *holds ? tr("yes") : tr("no");
}

QString describeEstimate(const Audit& audit, std::size_t state) {
    const Census& census = *audit.census;
    const double distance = census.distances[state];
    const bool isOver = audit.isOverestimated(state);
    const double h = audit.estimates[state];
    const CostFormat format({h, distance});
    if (census.onward[state] == state) {
        return (isOver ? tr("h = %1, but this is the goal") : tr("h = %1, and this is the goal"))
            .arg(format(h));
    }
    if (census.problem->traits().countsMoves) {
        const auto moves = static_cast<std::uint64_t>(distance);
        return (isOver ? trn("h = %1, but %n move solves it", "h = %1, but %n moves solve it", moves)
                       : trn("h = %1, and %n move solves it", "h = %1, and %n moves solve it", moves))
            .arg(format(h));
    }
    return (isOver ? tr("h = %1, but the best route costs %2") : tr("h = %1, and the best route costs %2"))
        .arg(format(h), format(distance));
}

CostFormat costFormatOf(const Audit& audit, const BrokenMove& move) {
    const double before = audit.estimates[move.from];
    const double allowed = move.cost + audit.estimates[move.to];
    // Three numbers are rounded, so the digits must resolve a third of the excess.
    const double third = (before - allowed) / 3;
    return CostFormat({allowed, allowed + third, before - third, before});
}

QString describeBrokenMove(const Audit& audit, const BrokenMove& move) {
    const CostFormat format = costFormatOf(audit, move);
    return tr("h falls from %1 to %2, but the move costs %3")
        .arg(format(audit.estimates[move.from]), format(audit.estimates[move.to]), format(move.cost));
}

QString describeDetour(const Audit& audit, const DetourSearch& search) {
    if (!search.found) {
        return search.gaveUp
                   ? trn("A* still finds a shortest solution from the %n start tried before the searches "
                         "grew too long",
                         "A* still finds a shortest solution from the %n starts tried before the searches "
                         "grew too long",
                         search.starts)
                   : trn("A* still finds a shortest solution from the %n start tried",
                         "A* still finds a shortest solution from the %n starts tried", search.starts);
    }
    const double best = audit.census->distances[search.found->start];
    if (!audit.census->problem->traits().countsMoves) {
        const CostFormat format({search.found->cost, best});
        return tr("A* returns %1, but the best route costs %2").arg(format(search.found->cost), format(best));
    }
    return trn("A* returns %n move, but %1 will do", "A* returns %n moves, but %1 will do",
               static_cast<std::uint64_t>(search.found->cost))
        .arg(formatCost(best));
}

QString describeDominance(const QString& one, const QString& other, const Dominance& dominance,
                          const Problem& problem) {
    if (dominance.isDominated()) {
        return describeDominance(other, one, {dominance.lower, dominance.higher}, problem);
    }
    if (dominance.isEqual()) {
        return tr("%1 and %2 agree on every state checked.").arg(one, other);
    }
    const QString higher = countOfStates(dominance.higher, problem);
    if (dominance.dominates()) {
        return tr("%1 dominates %2 on the states checked: never lower, and higher on %3.")
            .arg(one, other, higher);
    }
    return tr("Neither dominates: %1 is higher on %2, and %3 on %4.")
        .arg(one, higher, other, formatCount(dominance.lower));
}

} // namespace searchlab
