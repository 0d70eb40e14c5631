#pragma once

#include "core/engine/heuristic.hpp"
#include "core/search/rules.hpp"

#include <optional>

namespace searchlab {

class Engine;

struct Transition {
    QString move;
    State state;
    double cost = 1;
};

/// A problem as everything outside the search loop sees it. It never changes, so threads share it freely,
/// and an edit makes a new one.
class Problem {
public:
    virtual ~Problem() = default;

    /// Its word on the command line: "romania", "tiles", "twiddle".
    virtual QString kind() const = 0;
    virtual State start() const = 0;
    virtual bool isGoal(StateView state) const = 0;
    virtual std::shared_ptr<const Problem> withStart(const State& start) const = 0;

    virtual std::vector<Transition> successors(StateView state, Order order) const = 0;
    /// The states from which one move leads here, each with that move.
    virtual std::vector<Transition> predecessors(StateView state) const = 0;

    /// The state as scripts read it.
    virtual QString text(StateView state) const = 0;
    /// The state as a table shows it.
    virtual QString label(StateView state) const { return text(state); }

    /// On a map, how many places there are; a state is then the index of one. 0 for boards.
    virtual int placeCount() const { return 0; }
    virtual bool hasEqualCosts() const = 0;
    /// Why no search is needed to know that the goal is out of reach.
    virtual std::optional<QString> whyUnsolvable() const { return std::nullopt; }

    virtual std::vector<HeuristicEntry> heuristics() const = 0;
    virtual QString defaultHeuristic() const = 0;
    virtual Ties defaultTies() const = 0;
    /// The duplicate rule of ids and idastar.
    virtual Duplicates defaultDeepeningDuplicates() const = 0;

    /// The heuristic is null for an uninformed search. The engine may outlive the problem.
    virtual std::unique_ptr<Engine> makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const = 0;

    bool isMap() const { return placeCount() > 0; }
    /// The name of the move between two neighbouring states.
    QString moveBetween(StateView from, StateView to) const;
    /// The default for an empty name. Throws an InputError for an unknown one.
    HeuristicEntry heuristicNamed(const QString& name) const;
};

using ProblemPtr = std::shared_ptr<const Problem>;

} // namespace searchlab
