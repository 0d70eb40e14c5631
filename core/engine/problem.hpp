#pragma once

#include "core/engine/heuristic.hpp"
#include "core/engine/lazy.hpp"
#include "core/engine/traits.hpp"

#include <optional>

// A problem is five functions: its kind, a start, a goal test, successors, and a state as text. All else here
// has a default that is right for any problem; one that knows better, or is too large to list, overrides it.
// PlainProblem is the base to derive a new one from.
namespace searchlab {

class Engine;
class GoalDistances;
class Problem;
class Random;
struct ReachableStates;
struct RunSpec;

using ProblemPtr = std::shared_ptr<const Problem>;

struct Transition {
    QString move;
    State state;
    double cost = 1;
};

/// It never changes, so threads share it freely, and an edit makes a new one. Its states have one length.
class Problem {
public:
    virtual ~Problem() = default;

    /// Its word on the command line: "romania", "tiles", "jugs".
    virtual QString kind() const = 0;
    virtual State start() const = 0;
    virtual bool isGoal(StateView state) const = 0;
    virtual std::vector<Transition> successors(StateView state, Order order) const = 0;
    /// The state as scripts read it.
    virtual QString text(StateView state) const = 0;

    // The shape of the space. Defaults list what the start leads to, and throw an InputError if it is vast.

    virtual std::vector<State> goalStates() const;
    /// The states from which one move leads here, each with that move. By default, nearest the start first.
    virtual std::vector<Transition> predecessors(StateView state) const;
    virtual bool hasEqualCosts() const;
    /// On a map, how many places there are; a state is then the index of one.
    virtual int placeCount() const { return 0; }
    /// Why no search is needed to know that the goal is out of reach.
    virtual std::optional<QString> whyUnsolvable() const { return std::nullopt; }

    // Searching it.

    /// By default, `zero` and `perfect`.
    virtual std::vector<HeuristicEntry> heuristics() const;
    virtual QString defaultHeuristic() const { return heuristics().front().name; }
    /// The quickest run that is sure to find a shortest solution.
    virtual RunSpec shortestRun() const;
    /// Alphabetical order, for ties.
    virtual bool precedes(StateView a, StateView b) const;
    /// The heuristic is null for an uninformed search. The problem must outlive the engine.
    virtual std::unique_ptr<Engine> makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const;

    // Problems like it. The same seed always gives the same one.

    virtual ProblemPtr withStart(const State& start) const = 0;
    /// For another exercise. It may be solved already, or have no solution.
    virtual ProblemPtr randomVariant(Random& random) const;
    /// A state whose shortest solution has exactly `depth` moves. Throws an InputError if there is none.
    virtual State scramble(int depth, Random& random, const Task& task) const;
    virtual int deepestScramble(const Task& task) const;
    /// Any state that can reach a goal, each as likely as the others. Throws an InputError if there is none.
    virtual State randomState(Random& random) const;

    // Showing and keeping it.

    virtual Traits traits() const { return {}; }
    virtual ProblemDescription description() const;
    virtual Instance instance() const { return {}; }
    /// The state as a table shows it.
    virtual QString label(StateView state) const { return text(state); }
    /// The state as a terminal shows it, perhaps on several lines.
    virtual QString diagram(StateView state) const { return text(state); }
    /// The state with this text or label, whatever its case and punctuation. Throws an InputError.
    virtual State stateNamed(const QString& name) const;
    /// Differs between two problems if an audit of such a heuristic could.
    virtual std::size_t fingerprint(bool isForScript) const;
    virtual SharedData sharedData() const { return {}; }

    bool isMap() const { return placeCount() > 0; }
    Ties defaultTies() const { return traits().ties; }
    Duplicates defaultDeepeningDuplicates() const { return traits().deepeningDuplicates; }
    /// The name of the move between two neighbouring states.
    virtual QString moveBetween(StateView from, StateView to) const;
    /// The default for an empty name. Throws an InputError for an unknown one.
    HeuristicEntry heuristicNamed(const QString& name) const;

protected:
    /// The true distance, looked up in a list of the states that can reach a goal.
    static HeuristicEntry listedDistance();
    /// "G or H"
    QString labelsOfGoals() const;

private:
    const ReachableStates& reachable() const;
    std::shared_ptr<const GoalDistances> goalDistances(const Task& task) const;

    Lazy<ReachableStates> reachable_;
    Lazy<GoalDistances> goalDistances_;
};

} // namespace searchlab
