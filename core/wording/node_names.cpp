#include "core/wording/node_names.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

QString nameOfStart(const Problem& problem) {
    return problem.traits().namesStates ? isolated(problem.label(problem.start())) : tr("the start board");
}

QString nameOfNode(const NodeView& node, const Problem& problem) {
    if (problem.traits().namesStates) {
        return isolated(problem.label(node.state));
    }
    const auto moves = static_cast<std::uint64_t>(node.g);
    return moves == 0 ? nameOfStart(problem)
                      : trn("a board reached in %n move", "a board reached in %n moves", moves);
}

QString nameOfCurrent(const Snapshot& snapshot, const Problem& problem) {
    constexpr std::size_t mostMovesNamed = 5;
    if (problem.traits().namesStates || snapshot.path.size() < 2 ||
        snapshot.path.size() > mostMovesNamed + 1) {
        return nameOfNode(*snapshot.current, problem);
    }
    QStringList moves;
    for (const NodeView& node : std::span(snapshot.path).subspan(1)) {
        moves << node.move;
    }
    return tr("the board after %1").arg(moves.join(", "));
}

QString nameOfChild(const NodeView& child, const Problem& problem) {
    return problem.traits().namesStates || child.move.isEmpty() ? isolated(problem.label(child.state))
                                                                : tr("the board after %1").arg(child.move);
}

QString nameAmongChildren(const NodeView& child, const Problem& problem) {
    const bool isByMove = problem.isMap() || !problem.traits().namesStates;
    return isByMove && !child.move.isEmpty() ? child.move : problem.label(child.state);
}

} // namespace searchlab
