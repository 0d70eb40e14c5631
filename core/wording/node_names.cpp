#include "core/wording/node_names.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

QString labelInSentence(StateView state, const Problem& problem) {
    const QString label = problem.label(state);
    return !problem.isMap() && label.contains(',') ? '(' + label + ')' : label;
}

QString nameOfStart(const Problem& problem) {
    return problem.traits().namesStates ? isolated(labelInSentence(problem.start(), problem))
                                        : tr("the start board");
}

QString nameOfNode(const NodeView& node, const Problem& problem) {
    if (problem.traits().namesStates) {
        return isolated(labelInSentence(node.state, problem));
    }
    const auto moves = static_cast<std::uint64_t>(node.g);
    if (node.side == Side::Backward) {
        return moves == 0 ? tr("the goal board")
                          : trn("a board %n move from the goal", "a board %n moves from the goal", moves);
    }
    return moves == 0 ? nameOfStart(problem)
                      : trn("a board reached in %n move", "a board reached in %n moves", moves);
}

QString nameOfCurrent(const Snapshot& snapshot, const Problem& problem) {
    constexpr std::size_t mostMovesNamed = 5;
    if (problem.traits().namesStates || snapshot.current->side == Side::Backward ||
        snapshot.path.size() < 2 || snapshot.path.size() > mostMovesNamed + 1) {
        return nameOfNode(*snapshot.current, problem);
    }
    QStringList moves;
    for (const NodeView& node : std::span(snapshot.path).subspan(1)) {
        moves << node.move;
    }
    return tr("the board after %1").arg(moves.join(", "));
}

QString nameOfChild(const NodeView& child, const Problem& problem) {
    if (problem.traits().namesStates || child.move.isEmpty()) {
        return isolated(labelInSentence(child.state, problem));
    }
    return (child.side == Side::Forward ? tr("the board after %1") : tr("the board before %1"))
        .arg(child.move);
}

QString nameAmongChildren(const NodeView& child, const Problem& problem) {
    // Backward, a move on a map is named after the parent that it leads to.
    const bool isByMove = (problem.isMap() && child.side == Side::Forward) || !problem.traits().namesStates;
    return isByMove && !child.move.isEmpty() ? child.move : labelInSentence(child.state, problem);
}

} // namespace searchlab
