#include "core/teaching/check/faults.hpp"

#include "core/engine/solve.hpp"

namespace searchlab {
namespace {

using Key = Discipline::Key;
using Better = Discipline::Better;

struct Suspect {
    Discipline discipline;
    Fault fault;
};

Fault cheaperPathFault(int markingLine) {
    if (markingLine > 0) {
        return {"seen-when-pushed", tr("it marks a state as seen when it is pushed"),
                tr("A cheaper path that turns up later is then skipped. Mark a state when it is popped."),
                markingLine};
    }
    return {"cheaper-path-ignored", tr("it ignores a cheaper path to a state that is waiting"),
            tr("A state that was seen when pushed must be pushed again, or get its new priority, when a "
               "cheaper path to it turns up.")};
}

std::vector<Suspect> suspectsOf(Algorithm algorithm, int markingLine) {
    const Key own = rightDisciplines(algorithm).front().key;
    const bool isByCost = own == Key::G || own == Key::F;
    std::vector<Suspect> suspects;
    const auto suspect = [&](bool applies, Key key, const Fault& fault) {
        if (applies && key != own) {
            suspects.push_back({{.key = key}, fault});
            suspects.push_back({{.key = key, .duplicates = Duplicates::Reopen}, fault});
            suspects.push_back({{.key = key, .better = Better::IsIgnored}, fault});
        }
    };
    if (isByCost) {
        suspects.push_back({{.key = own, .mayEndOnMaking = true, .mustEndOnMaking = true},
                            {"goal-tested-early", tr("it tests for the goal too early"),
                             tr("Test a node when it is popped, not when it is pushed: a cheaper path may "
                                "still be waiting.")}});
        suspects.push_back({{.key = own, .better = Better::IsIgnored}, cheaperPathFault(markingLine)});
        suspects.push_back(
            {{.key = own, .better = Better::IsIgnoredButToGoal}, cheaperPathFault(markingLine)});
        suspects.push_back({{.key = own, .better = Better::KeepsItsPlace}, cheaperPathFault(0)});
    }
    suspect(own == Key::F, Key::SummedH,
            {"h-added-up", tr("it adds h up along the path"),
             tr("A child’s g is its parent’s g plus the move’s cost. Do not build on the parent’s f, which "
                "has h in it.")});
    suspect(isByCost, Key::LastCost,
            {"g-not-added-up", tr("it does not add g up"),
             tr("Its g is only the last move’s cost. Add the parent’s g to that.")});
    suspect(own >= Key::H, Key::G,
            {"h-unused", tr("it does not use h"),
             tr("Its order is that of uniform-cost search. Put h into the priority.")});
    suspect(own == Key::F, Key::H,
            {"g-unused", tr("it does not use g"),
             tr("Its order is that of greedy search. The priority is g + h.")});
    suspect(own == Key::F, Key::ParentsH,
            {"parents-h", tr("it uses the parent’s h"),
             tr("A child’s priority has the h of the child’s own state.")});
    suspect(own == Key::H, Key::F,
            {"g-used", tr("it adds g to h"), tr("Its order is that of A*. Greedy search goes by h alone.")});
    suspect(own < Key::G, Key::G,
            {"costs-used", tr("it goes by the costs"), tr("Its order is that of uniform-cost search.")});
    suspect(true, Key::Newest,
            {"stack-for-queue", tr("it uses a stack for a queue"),
             own == Key::Depth
                 ? tr("It takes the newest node. Take the oldest, as with popleft() or pop(0).")
                 : tr("It takes the newest node. Take the one of lowest priority, as with heapq.")});
    const Fault countsMoves{"costs-unused", tr("it does not use the moves’ costs"),
                            tr("It counts every move as 1, or takes the oldest node. That is right only "
                               "where all moves cost the same.")};
    suspect(own == Key::Newest, Key::Depth,
            {"queue-for-stack", tr("it uses a queue for a stack"),
             tr("It takes the oldest node. Take the newest, as with pop().")});
    suspect(own == Key::G, Key::Depth, countsMoves);
    suspect(own == Key::F, Key::MovesAndH, countsMoves);
    suspect(
        own >= Key::H, Key::Depth,
        {"priority-unused", tr("it does not go by its priorities"),
         tr("Its order is that of breadth-first search. Take the node of lowest priority, as with heapq.")});
    return suspects;
}

Fault faultOfOrder(const Trial& counterexample, std::span<const Trial> others, Algorithm algorithm,
                   int markingLine) {
    const auto fits = [](const Trial& trial, const Discipline& discipline) {
        const Ruling ruling = ruleOn(trial, discipline);
        return ruling.hasRightOrder() || ruling.slip >= Ruling::Slip::Endless;
    };
    Fault likeliest;
    std::size_t most = others.size() * 9 / 10;
    for (const bool alsoEndsEarly : {false, true}) {
        for (Suspect& suspect : suspectsOf(algorithm, markingLine)) {
            suspect.discipline.mayEndOnMaking = suspect.discipline.mayEndOnMaking || alsoEndsEarly;
            if (most < others.size() && fits(counterexample, suspect.discipline)) {
                const auto count = static_cast<std::size_t>(std::ranges::count_if(
                    others, [&](const Trial& trial) { return fits(trial, suspect.discipline); }));
                likeliest = count > most ? suspect.fault : likeliest;
                most = std::max(most, count);
            }
        }
    }
    return likeliest;
}

Fault faultOfEndless(const SearchTrace& trace, const Ruling& ruling, bool hasPath) {
    const bool circles = ruling.step <= trace.order.size() || trace.passesGoal;
    const QString advice = circles
                               ? tr("Remember which states have been expanded, and do not expand them again.")
                           : hasPath ? tr("Look at the loop that builds the path.")
                                     : tr("Stop once the frontier is empty.");
    return {hasPath ? "no-end" : "no-end-without-path",
            hasPath ? tr("it may never end") : tr("it does not end when there is no path"), advice,
            circles ? 0 : trace.line};
}

bool returnsItsOrder(const Trial& trial) {
    const SearchTrace& trace = trial.trace;
    return trace.path.empty() ||
           (trace.isWatched && std::ranges::mismatch(trace.order, trace.path).in1 == trace.order.end());
}

} // namespace

Fault nameFault(const Trial& counterexample, const Ruling& ruling, std::span<const Trial> others,
                Algorithm algorithm, int markingLine) {
    const SearchTrace& trace = counterexample.trace;
    const bool hasPath = solve(*counterexample.problem, RunSpec{Algorithm::Bfs}).status == Status::Solved;
    // A longer path is most often the result of a wrong order, which other graphs then show.
    if (ruling.slip >= Ruling::Slip::LongerPath && trace.isWatched &&
        std::ranges::any_of(others,
                            [&](const Trial& trial) { return !ruleOn(trial, algorithm).hasRightOrder(); })) {
        if (Fault fault = faultOfOrder(counterexample, others, algorithm, markingLine);
            !fault.name.isEmpty()) {
            return fault;
        }
    }
    switch (ruling.slip) {
    case Ruling::Slip::Crash:
        return trace.crashedOnTie ? Fault{"crash-on-tie", tr("it crashes on a tie"), {}, trace.line}
               : hasPath          ? Fault{"crash", tr("it crashes"), {}, trace.line}
                                  : Fault{"crash-without-path", tr("it crashes when there is no path"),
                                 tr("Return None once the frontier is empty."), trace.line};
    case Ruling::Slip::Endless: return faultOfEndless(trace, ruling, hasPath);
    case Ruling::Slip::GivesUp: return {"gives-up", tr("it can miss a path that is there")};
    case Ruling::Slip::BrokenPath:
    case Ruling::Slip::LongerPath:
        if (std::ranges::all_of(others, returnsItsOrder)) {
            return {"wrong-path", tr("it returns the order of expansion for a path"),
                    tr("For the path, keep each node’s parent, and follow those back from the goal.")};
        }
        if (!hasPath) {
            return {"wrong-path", tr("it returns a path where there is none"),
                    tr("Return None once the frontier is empty.")};
        }
        return {"wrong-path", tr("it returns a wrong path"),
                trace.isWatched ? tr("Look at how it keeps each node’s parent, and builds the path.")
                                : QString()};
    case Ruling::Slip::WrongCost: return {"wrong-cost", tr("it returns a wrong cost")};
    default: return faultOfOrder(counterexample, others, algorithm, markingLine);
    }
}

} // namespace searchlab
