#pragma once

#include "core/playback/snapshot.hpp"

// Why a node is not the one that a search takes next.
namespace searchlab {

struct Judgement {
    enum class Kind {
        Right,
        Tie, ///< only the tie rule speaks against it
        Wrong,
    };

    Kind kind = Kind::Right;
    QString reason;
};

class Timeline;

/// A snapshot that lists the whole frontier, or the whole path of a deepening search.
Snapshot wholeSnapshot(Timeline& timeline, std::uint64_t step, Detail detail = {});

/// One step, as the choice that the search faced.
struct ChoicePoint {
    const Problem& problem;
    const Snapshot& before; ///< with its whole frontier
    const Snapshot& after;
    std::span<const NodeView> taken; ///< by the steps before this one
    std::function<QString(const State&)> nameOf;
};

/// The reason has the numbers, but names the node that is due only in a tie, so that there can be another
/// try. Where a state waits twice, `node` says which is meant; without it, the first in line is.
Judgement judgeChoice(const ChoicePoint& step, const State& chosen, std::optional<std::uint64_t> node = {});

/// The same for a step that is one call of a recursive search, but for the node that is due. Needs the trees.
Judgement judgeCall(const ChoicePoint& step, const State& chosen);
/// The nodes that such a search holds beside its path, the lowest f first.
std::vector<NodeView> heldNodes(const Snapshot& step);

/// Going on from the node that a climber took in this step to a successor, or staying at that node itself.
Judgement judgeClimb(const Snapshot& step, const NodeView& chosen, const Problem& problem);

/// Whether a step makes just the node that it visits, and not all successors of that node.
inline bool makesSuccessorsSingly(const Rules& rules) {
    return keepsOnlyPath(rules.algorithm) && rules.bound != Bound::BestAlternative;
}

/// A name that needs no card: "Arad", "[123 / 456 / 78_]".
QString lastingName(const Problem& problem, const State& state);

/// What the search takes the lowest of: "g", "g + 2 × h".
QString formulaOfF(const Rules& rules);

/// The step that took the node with this id, or 0.
std::size_t stepThatTook(std::uint64_t node, std::span<const NodeView> taken);

} // namespace searchlab
