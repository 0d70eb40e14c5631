#include "core/analysis/audit/findings.hpp"

#include "core/text/format.hpp"

namespace searchlab {
namespace {

QString movesSolveIt(double distance) {
    const auto moves = static_cast<std::uint64_t>(distance);
    return countOf(moves, "move") + (moves == 1 ? " solves it" : " solve it");
}

} // namespace

QString countOfStates(std::uint64_t count, const Problem& problem) {
    if (problem.kind() == "romania") {
        return formatCount(count) + (count == 1 ? " city" : " cities");
    }
    return countOf(count, !problem.isMap() ? "board" : problem.kind() == "grid" ? "cell" : "node");
}

QString describeCensus(const Census& census) {
    const QString states = countOfStates(census.size(), *census.problem);
    if (!census.isExhaustive) {
        return QString("%1: all within %2 of the goal, and a sample up to %3")
            .arg(states, countOf(census.radius, "move"), formatCost(census.distances.back()));
    }
    const bool leavesSomeOut = std::cmp_less(census.size(), census.problem->placeCount());
    return leavesSomeOut ? "the " + states + " that can reach the goal" : "all " + states;
}

Verdict admissibilityOf(const Audit& audit) {
    const QString states = countOfStates(audit.census->size(), *audit.census->problem);
    if (audit.overestimates > 0) {
        return {
            false, "Not admissible",
            QString("It overestimates %1 of %2%3.")
                .arg(formatCount(audit.overestimates), states, audit.census->isExhaustive ? "" : " checked")};
    }
    if (audit.census->isExhaustive) {
        return {true, "Admissible", "It overestimates none of the " + states + '.'};
    }
    return {std::nullopt, "No overestimate found",
            "None found in " + countOf(audit.census->size(), "state") + ". A sample is no proof."};
}

Verdict consistencyOf(const Audit& audit) {
    const QString moves = countOf(audit.census->moveCount(), "move");
    if (audit.inconsistentMoves > 0) {
        return {false, "Not consistent",
                QString("h falls by more than the move costs on %1 of %2%3.")
                    .arg(formatCount(audit.inconsistentMoves), moves,
                         audit.isWrongAtGoal ? ", and is not 0 at the goal" : "")};
    }
    if (audit.isWrongAtGoal) {
        return {false, "Not consistent", "h is not 0 at the goal."};
    }
    if (audit.census->isExhaustive) {
        return {true, "Consistent", "h falls by no more than the move costs on all " + moves + '.'};
    }
    return {std::nullopt, "No inconsistent move found", "None found in " + moves + '.'};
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
    return !holds ? "not refuted" : *holds ? "yes" : "no";
}

QString describeEstimate(const Audit& audit, std::size_t state) {
    const Census& census = *audit.census;
    const double distance = census.distances[state];
    const bool isOver = audit.isOverestimated(state);
    const double h = audit.estimates[state];
    const CostFormat format({h, distance});
    const QString opening = "h = " + format(h) + (isOver ? ", but " : ", and ");
    if (census.onward[state] == state) {
        return opening + "this is the goal";
    }
    if (!census.problem->isMap()) {
        return opening + movesSolveIt(distance);
    }
    return opening + "the best route costs " + format(distance);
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
    return QString("h falls from %1 to %2, but the move costs %3")
        .arg(format(audit.estimates[move.from]), format(audit.estimates[move.to]), format(move.cost));
}

QString describeDetour(const Audit& audit, const DetourSearch& search) {
    if (!search.found) {
        return QString("A* still finds a shortest solution from the %1 tried%2")
            .arg(countOf(search.starts, "start"), search.gaveUp ? " before the searches grew too long" : "");
    }
    const double best = audit.census->distances[search.found->start];
    if (audit.census->problem->isMap()) {
        const CostFormat format({search.found->cost, best});
        return QString("A* returns %1, but the best route costs %2")
            .arg(format(search.found->cost), format(best));
    }
    return QString("A* returns %1, but %2 will do")
        .arg(formatCost(search.found->cost) + " moves", formatCost(best));
}

QString describeDominance(const QString& one, const QString& other, const Dominance& dominance,
                          const Problem& problem) {
    if (dominance.isDominated()) {
        return describeDominance(other, one, {dominance.lower, dominance.higher}, problem);
    }
    if (dominance.isEqual()) {
        return QString("%1 and %2 agree on every state checked.").arg(one, other);
    }
    const QString higher = countOfStates(dominance.higher, problem);
    if (dominance.dominates()) {
        return QString("%1 dominates %2 on the states checked: never lower, and higher on %3.")
            .arg(one, other, higher);
    }
    return QString("Neither dominates: %1 is higher on %2, and %3 on %4.")
        .arg(one, higher, other, formatCount(dominance.lower));
}

} // namespace searchlab
