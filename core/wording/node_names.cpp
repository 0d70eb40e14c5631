#include "core/wording/node_names.hpp"

#include "core/problems/board/board_problem.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

bool isOfCells(const Problem& problem) {
    return problem.traits().noun == Noun::Cells;
}

QString ownName(StateView state, const Problem& problem) {
    const QString label = isolated(labelInSentence(state, problem));
    return isOfCells(problem) ? tr("cell %1").arg(label) : label;
}

QString describeBoard(const NodeView& node) {
    const auto moves = static_cast<std::uint64_t>(node.g);
    if (node.side == Side::Backward) {
        return moves == 0 ? tr("the goal board")
                          : trn("a board %n move from the goal", "a board %n moves from the goal", moves);
    }
    return moves == 0 ? tr("the start board")
                      : trn("a board reached in %n move", "a board reached in %n moves", moves);
}

QString describeBoardsByMoves(const QStringList& moves, Side side, const Problem& problem) {
    const bool isOne = moves.size() == 1;
    const QString forward = isOne ? tr("the board made by %1") : tr("the boards made by %1");
    const QString backward =
        isOne ? tr("the board that leads here by %1") : tr("the boards that lead here by %1");
    return (side == Side::Forward ? forward : backward).arg(describeMoves(joinAlternatives(moves), problem));
}

Part partOf(const Successor& child) {
    if (child.fate == Fate::Goal) {
        return Part::Goal;
    }
    return !makesNode(child.fate)             ? Part::Dropped
           : child.node.side == Side::Forward ? Part::Waiting
                                              : Part::WaitingBackward;
}

} // namespace

bool describesNodes(const Problem& problem) {
    return !problem.traits().namesStates || isOfCells(problem);
}

QString describeMoves(const QString& moves, const Problem& problem) {
    const auto* board = dynamic_cast<const BoardProblem*>(&problem);
    return board == nullptr                     ? moves
           : board->lowestNumber() == blankTile ? tr("moving the blank %1").arg(moves)
                                                : tr("turning %1").arg(moves);
}

QString labelInSentence(StateView state, const Problem& problem) {
    const QString label = problem.label(state);
    const bool hasBrackets = QStringView(u"([{").contains(label.left(1));
    return !problem.isMap() && label.contains(',') && !hasBrackets ? '(' + label + ')' : label;
}

QString nameOfStart(const Problem& problem) {
    return nameOfNode({.state = problem.start()}, problem, Part::Waiting);
}

QString nameOfNode(const NodeView& node, const Problem& problem, Part part) {
    return mention(problem.traits().namesStates ? ownName(node.state, problem) : describeBoard(node), part,
                   {node.state});
}

QString nameOfCurrent(const Snapshot& snapshot, const Problem& problem) {
    constexpr std::size_t mostMovesNamed = 5;
    const NodeView& current = *snapshot.current;
    const Part part = current.role == Role::Goal ? Part::Goal : Part::Current;
    if (problem.traits().namesStates || current.side == Side::Backward || snapshot.path.size() < 2 ||
        snapshot.path.size() > mostMovesNamed + 1) {
        return nameOfNode(current, problem, part);
    }
    QStringList moves;
    for (const NodeView& node : std::span(snapshot.path).subspan(1)) {
        moves << node.move;
    }
    const QString way = describeMoves(moves.join(tr(", then ", "between moves")), problem);
    return mention(tr("the board reached by %1").arg(way), part, {current.state});
}

QString nameOfChild(const NodeView& child, const Problem& problem, Part part) {
    if (problem.traits().namesStates) {
        return nameOfNode(child, problem, part);
    }
    if (child.move.isEmpty()) { // it was skipped before it had a move or a g
        return mention(isolated(labelInSentence(child.state, problem)), part, {child.state});
    }
    return mention(describeBoardsByMoves({child.move}, child.side, problem), part, {child.state});
}

QString nameOfChildren(const std::vector<const Successor*>& children, const Problem& problem) {
    constexpr qsizetype mostNamed = 8;
    const Successor& first = *children.front();
    const Part part = partOf(first);
    QStringList names;
    QStringList moves;
    std::vector<State> states;
    for (const Successor* child : children) {
        names << nameOfChild(child->node, problem, part);
        moves << child->node.move;
        states.push_back(child->node.state);
    }
    if (!problem.traits().namesStates && !moves.contains("")) {
        return mention(describeBoardsByMoves(moves, first.node.side, problem), part, states);
    }
    // A direction is easier to find than a pair of numbers, if it is from the cell of this step.
    if (isOfCells(problem) && first.node.side == Side::Forward && first.parent.empty() &&
        !moves.contains("")) {
        const QString text = moves.size() == 1 ? tr("the cell one step %1") : tr("the cells one step %1");
        return mention(text.arg(joinWords(moves)), part, states);
    }
    return joinWords(names, mostNamed);
}

} // namespace searchlab
