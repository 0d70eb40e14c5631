#pragma once

#include "core/engine/problem.hpp"
#include "core/search/state_list.hpp"

#include <set>

namespace searchlab {

/// How a search chooses, but for its ties. Some of these are right, and some are classic faults.
struct Discipline {
    /// Of which the lowest is taken.
    enum class Key {
        Depth,
        Newest,
        G,
        H,
        F,
        SummedH,   ///< the parent's f, the move's cost and h
        LastCost,  ///< the move's cost in place of g
        MovesAndH, ///< f with the number of moves for g
        ParentsH,  ///< f with the parent's h
    };
    /// What becomes of a better path to a state that waits.
    enum class Better { Replaces, IsIgnored, IsIgnoredButToGoal, KeepsItsPlace };

    /// Exactly that search.
    static Discipline of(const Rules& rules);

    Key key = Key::F;
    Duplicates duplicates = Duplicates::Closed;
    Better better = Better::Replaces;
    double weight = 1;
    bool mayEndOnMaking = false;  ///< the goal need not wait for its turn
    bool mustEndOnMaking = false; ///< it waits for one expansion at most
    bool allowsRepeats = true;    ///< a state may be expanded again at any time, to no effect
};

/// Follows a search that someone else runs, and says what that may do next, whichever way it breaks ties.
class Referee {
public:
    struct Entry {
        State state;
        double g = 0;
        double h = 0;
        double key = 0;
        std::uint32_t depth = 0;
    };

    /// The heuristic may be null. Both must outlive it.
    Referee(const Problem& problem, const Heuristic* heuristic, const Discipline& discipline);

    /// One of those that may be next. Empty if only dead ends wait.
    std::optional<Entry> next() const;
    /// The state's best node on the frontier.
    std::optional<Entry> waiting(const State& state) const;
    /// The best goal on the frontier.
    std::optional<Entry> goal() const;

    bool mayExpand(const State& state) const;
    bool mayEndOn(const Entry& goal) const;
    /// Only what it may.
    void expand(const State& state);

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        std::uint32_t state;
        std::uint32_t parent;
        std::uint32_t depth;
        double g;
        double key;
    };

    struct History {
        double h = 0;
        std::vector<std::uint32_t> waiting;
        std::uint32_t best = none;
        bool wasExpanded = false;
    };

    std::uint32_t numberOf(const State& state);
    Entry entryOf(std::uint32_t node) const;
    std::uint32_t firstWaiting(const History& history) const;
    bool isNext(double key) const;
    double keyOf(const Node& child, double cost) const;
    bool isBetter(const Node& child, const Node& rival) const;
    bool isOnPath(std::uint32_t state, std::uint32_t node) const;
    void offer(Node child);
    void add(const Node& node);
    void remove(std::uint32_t node);

    const Problem& problem_;
    const Heuristic* heuristic_;
    Discipline discipline_;
    StateList states_;
    std::vector<History> histories_;
    std::vector<Node> nodes_;
    std::set<std::pair<double, std::uint32_t>> frontier_;
    std::vector<std::uint32_t> goals_; ///< states
    std::uint64_t steps_ = 0;
    bool isOverdue_ = false; ///< see mustEndOnMaking
};

} // namespace searchlab
