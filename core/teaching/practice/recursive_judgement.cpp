#include "core/teaching/practice/judgement.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

QString whyLeft(const NodeView& node, const QString& name) {
    const double limit = node.limit.value_or(infinity);
    const CostFormat format({node.f, limit});
    return node.f == infinity
               ? tr("The search backs out of %1, below which there is nothing to go on to.").arg(name)
               : tr("The search backs out of %1: the lowest f below it, %2, is over its limit of %3.")
                     .arg(name, format(node.f), format(limit));
}

Judgement judgeSibling(const ChoicePoint& step, const NodeView& node) {
    const NodeView& due = *step.after.current;
    const CostFormat format({due.f, node.f});
    const QString name = step.nameOf(node.state);
    if (isSameCost(node.f, due.f)) {
        return {Judgement::Kind::Tie,
                tr("%1 and %2 both have f = %3, and a tie goes to the first successor, which is %2.")
                    .arg(name, step.nameOf(due.state), format(due.f))};
    }
    const QString value =
        node.isBackedUp ? tr("For %1, f has been raised to %2.").arg(name, format(node.f))
                        : tr("For %1, f is %2.").arg(name, writeF(node.g, node.h, step.after.rules, format));
    return {Judgement::Kind::Wrong, tr("The search goes to the successor with the lowest f: %1 against %2.")
                                            .arg(format(due.f), format(node.f)) +
                                        ' ' + value};
}

} // namespace

Judgement judgeCall(const ChoicePoint& step, const State& chosen) {
    const auto wrong = [](const QString& reason) { return Judgement{Judgement::Kind::Wrong, reason}; };
    const std::vector<NodeView>& left = step.after.backedUp;
    const NodeView& due = *step.after.current;
    const NodeView& parent = step.after.frontier[1];
    if (const auto node = std::ranges::find(left, chosen, &NodeView::state); node != left.end()) {
        return wrong(whyLeft(*node, step.nameOf(chosen)));
    }
    const auto sibling = std::ranges::find_if(step.after.tree, [&](const NodeView& each) {
        return each.state == chosen && each.parent == parent.id;
    });
    if (sibling != step.after.tree.end()) {
        return judgeSibling(step, *sibling);
    }
    const std::vector<NodeView> held = heldNodes(step.before);
    const auto node = std::ranges::find(held, chosen, &NodeView::state);
    if (node == held.end() && std::ranges::count(step.before.frontier, chosen, &NodeView::state) > 0) {
        return wrong(tr("%1 is on the path already, and going back up to a node is not a step.")
                         .arg(step.nameOf(chosen)));
    }
    // The tree of a long path lacks its upper levels.
    const auto holder = std::ranges::find_if(step.before.frontier, [&](const NodeView& each) {
        return node != held.end() ? each.id == node->parent
                                  : std::ranges::count(step.problem.successors(each.state, Order::Forward),
                                                       chosen, &Transition::state) > 0;
    });
    if (holder == step.before.frontier.end()) {
        return wrong(tr("%1 is not in memory, which holds only the successors of the nodes on the path.")
                         .arg(step.nameOf(chosen)));
    }
    if (const auto above = std::ranges::find(left, holder->id, &NodeView::id); above != left.end()) {
        return wrong(whyLeft(*above, step.nameOf(above->state)));
    }
    const double limit = parent.limit.value_or(infinity);
    const CostFormat format({due.f, limit});
    return wrong(
        tr("%1 must wait. The search stays below %2, where a successor's f = %3 is within the limit of %4.")
            .arg(step.nameOf(chosen), step.nameOf(parent.state), format(due.f), format(limit)));
}

std::vector<NodeView> heldNodes(const Snapshot& step) {
    std::vector<NodeView> held;
    std::ranges::copy_if(step.tree, std::back_inserter(held),
                         [](const NodeView& node) { return node.role == Role::Waiting; });
    std::ranges::stable_sort(held, {}, &NodeView::f);
    return held;
}

} // namespace searchlab
