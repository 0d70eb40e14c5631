#include "core/analysis/audit/ranges.hpp"

#include "core/engine/solve.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

double trueDistanceOf(const Problem& problem, const State& state, const Task& task) {
    const ProblemPtr fromThere = problem.withStart(state);
    const Result result = unlessOutOfMemory(solve(*fromThere, fromThere->shortestRun(), {}, task));
    if (isLimit(result.status)) {
        throw InputError(
            tr("The true distance of %1 takes too much memory to find.").arg(problem.label(state)));
    }
    return result.status == Status::Solved ? result.cost : infinity;
}

QString labelIn(const Problem& problem, const State& state) {
    return isolated(problem.label(state));
}

} // namespace

Ranges rangesOf(const Problem& problem, const Heuristic& heuristic, const State& state, const Task& task) {
    Ranges ranges{state, heuristic.estimate(state), problem.isGoal(state)};
    ranges.admissible.high = trueDistanceOf(problem, state, task);
    Interval& consistent = ranges.consistent;
    consistent.high = ranges.isGoal ? 0 : infinity;
    for (const Transition& out : problem.successors(state, Order::Forward)) {
        const double h = heuristic.estimate(out.state);
        if (out.state != state && isCheaper(out.cost + h, consistent.high)) {
            consistent.high = out.cost + h;
            ranges.ceiling = {state, out.state, out.cost, ranges.h, h};
        }
    }
    for (const Transition& in : problem.predecessors(state)) {
        const double h = heuristic.estimate(in.state);
        if (in.state != state && isCheaper(consistent.low + in.cost, h)) {
            consistent.low = h - in.cost;
            ranges.floor = {in.state, state, in.cost, h, ranges.h};
        }
    }
    return ranges;
}

EstimateFaults faultsOnMap(const Problem& map, const Heuristic& heuristic) {
    const HeuristicPtr distances = map.heuristicNamed("perfect").make(map, {});
    EstimateFaults faults;
    for (int place = 0; place < map.placeCount(); ++place) {
        const State state{place};
        const double h = heuristic.estimate(state);
        if (const double distance = distances->estimate(state); isCheaper(distance, h)) {
            faults.overestimates.push_back({state, h, distance});
            if (map.isGoal(state)) {
                faults.wrongGoals.push_back(state);
            }
        }
        for (const Transition& out : map.successors(state, Order::Forward)) {
            if (EstimatedEdge edge{state, out.state, out.cost, h, heuristic.estimate(out.state)};
                edge.isBroken()) {
                faults.brokenEdges.push_back(std::move(edge));
            }
        }
    }
    return faults;
}

QString describeInterval(const Interval& interval) {
    const CostFormat format({interval.low, interval.high});
    const QString low = ungrouped(format(interval.low));
    return interval.isEmpty()          ? tr("none")
           : interval.high == infinity ? tr("%1 or more").arg(low)
           : isSameCost(interval.low, interval.high)
               ? tr("only %1").arg(low)
               : tr("%1 to %2").arg(low, ungrouped(format(interval.high)));
}

QString explainAdmissibleRange(const Ranges& ranges, const Problem& problem) {
    const QString name = labelIn(problem, ranges.state);
    return ranges.isGoal ? tr("%1 is a goal, so its true distance is 0.").arg(name)
           : ranges.admissible.high == infinity
               ? tr("No goal can be reached from %1, so no h is too high.").arg(name)
               : tr("From %1 the cheapest way to a goal costs %2.")
                     .arg(name, formatCost(ranges.admissible.high));
}

QString explainConsistentRange(const Ranges& ranges, const Problem& problem) {
    const QString name = labelIn(problem, ranges.state);
    const CostFormat format({ranges.consistent.low, ranges.consistent.high});
    QString low = tr("No edge into %1 needs more than 0.").arg(name);
    if (const auto& edge = ranges.floor) {
        low = tr("%1 → %2 needs at least %3 − %4 = %5.")
                  .arg(labelIn(problem, edge->from), name, format(edge->hFrom), format(edge->cost),
                       format(ranges.consistent.low));
    }
    if (const auto& edge = ranges.ceiling) {
        return low + ' ' +
               tr("%1 → %2 allows at most %3 + %4 = %5.")
                   .arg(name, labelIn(problem, edge->to), format(edge->cost), format(edge->hTo),
                        format(ranges.consistent.high));
    }
    return low + ' ' + (ranges.isGoal ? tr("A goal must have 0.") : tr("No edge out of it sets a limit."));
}

QString describeOverestimate(const EstimateFaults::Overestimate& fault, const Problem& problem) {
    const CostFormat format({fault.h, fault.distance});
    return tr("h(%1) = %2, but its true distance is %3")
        .arg(labelIn(problem, fault.state), format(fault.h), format(fault.distance));
}

QString describeBrokenEdge(const EstimatedEdge& edge, const Problem& problem) {
    const CostFormat format({edge.hFrom, edge.cost + edge.hTo});
    return tr("on %1 → %2, h falls from %3 to %4, but the edge costs %5")
        .arg(labelIn(problem, edge.from), labelIn(problem, edge.to), format(edge.hFrom), format(edge.hTo),
             format(edge.cost));
}

} // namespace searchlab
