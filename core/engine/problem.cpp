#include "core/engine/problem.hpp"

#include "core/engine/listing.hpp"
#include "core/engine/run_spec.hpp"
#include "core/search/random.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/numbers.hpp"
#include "core/text/tr.hpp"

#include <QHashFunctions>

#include <algorithm>

namespace searchlab {

std::vector<State> Problem::goalStates() const {
    const StateList& states = reachable().states;
    std::vector<State> goals;
    for (std::size_t index = 0; index < states.size(); ++index) {
        if (isGoal(states[index])) {
            goals.push_back(copyOf(states[index]));
        }
    }
    return goals;
}

std::vector<Transition> Problem::predecessors(StateView state) const {
    const ReachableStates& listed = reachable();
    const auto index = listed.states.find(state);
    if (!index) {
        return {};
    }
    std::vector<Transition> all;
    for (const std::uint32_t source : listed.sources[*index]) {
        for (const Transition& move : successors(listed.states[source], Order::Forward)) {
            if (std::ranges::equal(move.state, state)) {
                all.push_back({move.move, copyOf(listed.states[source]), move.cost});
            }
        }
    }
    return all;
}

bool Problem::hasEqualCosts() const {
    try {
        return traits().countsMoves || reachable().hasEqualCosts;
    } catch (const InputError&) {
        return false; // too many states to tell, so nothing is promised
    }
}

std::vector<HeuristicEntry> Problem::heuristics() const {
    return {zeroHeuristic(), listedDistance()};
}

HeuristicEntry Problem::listedDistance() {
    return trueDistanceHeuristic([](const Problem& problem, const Task& task) {
        return makeHeuristic(
            [table = problem.goalDistances(task)](StateView state) { return table->from(state); });
    });
}

RunSpec Problem::shortestRun() const {
    const std::vector<HeuristicEntry> entries = heuristics();
    const auto safe = std::ranges::find(entries, Promise::Consistent, &HeuristicEntry::promise);
    return safe == entries.end() ? RunSpec{Algorithm::Ucs} : RunSpec{Algorithm::AStar, safe->name};
}

bool Problem::precedes(StateView a, StateView b) const {
    return foldedNamePrecedes(text(a).toCaseFolded(), text(b).toCaseFolded());
}

ProblemPtr Problem::randomVariant(Random& random) const {
    constexpr int mostMovesAway = 12;
    State state = start();
    for (int left = random.between(1, mostMovesAway); left > 0; --left) {
        if (const std::vector<Transition> moves = successors(state, Order::Forward); !moves.empty()) {
            state = random.pick(moves).state;
        }
    }
    return withStart(state);
}

State Problem::scramble(int depth, Random& random, const Task& task) const {
    const int deepest = deepestScramble(task);
    if (deepest < 0) {
        throw InputError(tr("No state can reach the goal, so there is none at depth %1.").arg(depth));
    }
    if (depth > deepest) {
        throw InputError(trn("No state needs more than %n move, so there is none at depth %1.",
                             "No state needs more than %n moves, so there is none at depth %1.", deepest)
                             .arg(formatCount(depth)));
    }
    return goalDistances(task)->randomStateAt(depth, random);
}

int Problem::deepestScramble(const Task& task) const {
    return goalDistances(task)->greatestDepth();
}

State Problem::randomState(Random& random) const {
    if (deepestScramble({}) < 0) {
        throw InputError(tr("No state can reach the goal."));
    }
    return goalDistances({})->randomState(random);
}

ProblemDescription Problem::description() const {
    const Instance stated = instance();
    return {QString("%1 %2").arg(kind(), stated.subject).trimmed(),
            stated.goal.isEmpty() ? tr("a goal") : stated.goal};
}

QString Problem::labelsOfGoals() const {
    QStringList labels;
    for (const State& goal : goalStates()) {
        labels << isolated(label(goal));
    }
    return joinAlternatives(labels);
}

State Problem::stateNamed(const QString& name) const {
    const StateList& states = reachable().states;
    const QStringList words = wordsOf(name);
    std::optional<State> alike;
    for (std::size_t index = 0; index < states.size(); ++index) {
        const StateView state = states[index];
        if (text(state) == name.trimmed()) {
            return copyOf(state);
        }
        if (!alike && (wordsOf(text(state)) == words || wordsOf(label(state)) == words)) {
            alike = copyOf(state);
        }
    }
    if (!alike) {
        throw InputError(tr("The start leads to no state “%1”. States are written like %2.")
                             .arg(isolated(name.trimmed().left(60)), isolated(text(start()))));
    }
    return *alike;
}

std::size_t Problem::fingerprint(bool /*isForScript*/) const {
    return qHash(QStringList{kind(), instance().subject, instance().goal, text(start())}.join('\n'));
}

QString Problem::moveBetween(StateView from, StateView to) const {
    std::optional<Transition> cheapest;
    for (Transition& move : successors(from, Order::Forward)) {
        if (std::ranges::equal(move.state, to) && (!cheapest || move.cost < cheapest->cost)) {
            cheapest = std::move(move);
        }
    }
    return cheapest ? cheapest->move : QString();
}

HeuristicEntry Problem::heuristicNamed(const QString& name) const {
    const std::vector<HeuristicEntry> entries = heuristics();
    QStringList names;
    for (const HeuristicEntry& entry : entries) {
        names << entry.name;
    }
    return entries[indexOfName(name.isEmpty() ? defaultHeuristic() : name, names,
                               tr("There is no heuristic “%1”."))];
}

const ReachableStates& Problem::reachable() const {
    return *reachable_.get(*this);
}

std::shared_ptr<const GoalDistances> Problem::goalDistances(const Task& task) const {
    return goalDistances_.get(*this, task);
}

} // namespace searchlab
