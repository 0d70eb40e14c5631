#include "core/playback/frontier_moment.hpp"

#include "core/engine/problem_space.hpp"
#include "core/playback/timeline.hpp"

#include <ranges>

namespace searchlab {
namespace {

constexpr std::size_t mostCutShown = 1000;

} // namespace

FrontierMoment::FrontierMoment(const Problem& problem, const Rules& rules, const FrontierEngine& engine,
                               const Recording& recording, std::uint64_t step)
    : problem_(problem), rules_(rules), engine_(engine), recording_(recording), step_(step),
      record_(recording.stepAt(step)), nodeCount_(recording.nodeCountAt(step, engine)),
      firstNew_(nodeCount_) {
    if (!record_) {
        return;
    }
    // A search from both ends expands goals like any other node.
    if (record_->made.empty() && engine.facts(record_->taken).side == Side::Forward &&
        problem.isGoal(engine.state(record_->taken))) {
        goal_ = record_->taken;
    }
    for (const Recording::Made& event : record_->made) {
        firstNew_ -= makesNode(event.fate()) ? 1 : 0;
        if (event.fate() == Fate::Goal) {
            goal_ = nodeCount_ - 1;
        }
    }
}

void FrontierMoment::describe(const std::vector<NodeId>& frontierHead, const Detail& detail,
                              Snapshot& snapshot, MarkedStep& latestMarked) const {
    snapshot.counters = recording_.countersAt(step_, engine_);
    for (const NodeId node : frontierHead) {
        snapshot.frontier.push_back(view(node));
    }
    if (record_) {
        const NodeView& current = snapshot.current.emplace(viewWithMove(record_->taken));
        snapshot.successors = successors(current);
        for (const NodeId node : record_->cut.first(std::min(record_->cut.size(), mostCutShown))) {
            snapshot.cut.push_back(viewWithMove(node));
        }
        addBests(snapshot);
        snapshot.wasTied =
            isBestFirst(rules_.algorithm) &&
            std::ranges::any_of(snapshot.frontier, [&](const NodeView& other) {
                return !other.isNew && other.side == current.side && isSameCost(other.f, current.f);
            });
    }
    if (!detail.pictures) {
        return;
    }
    snapshot.expanded = latestExpanded(detail.listRows);
    if (record_) {
        snapshot.path = pathTo(record_->taken);
    }
    if (problem_.isMap()) {
        addMarks(snapshot, latestMarked);
    }
    snapshot.treeIsWhole = nodeCount_ <= detail.treeNodes;
    if (snapshot.treeIsWhole) {
        for (NodeId node = 0; node < nodeCount_; ++node) {
            snapshot.tree.push_back(viewWithMove(node));
        }
    } else if (detail.treeNodes > 0) {
        snapshot.tree = pathWithSiblings(snapshot.path, detail.treeNodes / partialTreeLevels + 2);
    }
}

Role FrontierMoment::roleOf(NodeId node, const NodeFacts& facts) const {
    if (node == goal_) {
        return Role::Goal;
    }
    if (recording_.isWaitingAt(step_, node, facts.standing)) {
        return Role::Waiting;
    }
    // During a replay the engine may be behind the recording, but never behind the step shown.
    if (facts.standing == Standing::Cut) {
        return Role::CutOff;
    }
    return facts.standing == Standing::Replaced ? Role::Replaced : Role::Expanded;
}

std::uint64_t FrontierMoment::orderOf(NodeId node, Role role) const {
    if (record_ && node == record_->taken) {
        return step_;
    }
    return role == Role::Expanded ? recording_.stepOfLeaving(node) : 0;
}

NodeView FrontierMoment::view(NodeId node) const {
    const NodeFacts facts = engine_.facts(node);
    const Role role = roleOf(node, facts);
    return {.id = node,
            .parent = facts.parent == noNode ? noParent : facts.parent,
            .state = engine_.state(node),
            .g = facts.g,
            .h = facts.h,
            .f = rules_.f(facts.g, facts.h),
            .role = role,
            .order = orderOf(node, role),
            .isNew = node >= firstNew_,
            .isReopened = recording_.isReopened(node),
            .side = facts.side,
            .rank = engine_.rank(node, facts, rules_)};
}

NodeView FrontierMoment::viewWithMove(NodeId node) const {
    NodeView shown = view(node);
    if (shown.parent != noParent) {
        const State parent = engine_.state(static_cast<NodeId>(shown.parent));
        shown.move = shown.side == Side::Forward ? problem_.moveBetween(parent, shown.state)
                                                 : problem_.moveBetween(shown.state, parent);
    }
    return shown;
}

std::vector<Successor> FrontierMoment::successors(const NodeView& parent) const {
    const std::vector<Transition> transitions = neighbours(problem_, parent.state, parent.side, rules_.order);
    std::vector<Successor> all;
    NodeId nextNew = firstNew_;
    for (const Recording::Made& event : record_->made) {
        const Transition& transition = transitions[all.size()];
        Successor& successor = all.emplace_back();
        successor.fate = event.fate();
        successor.node = makesNode(event.fate()) ? view(nextNew++)
                                                 : NodeView{.id = noParent,
                                                            .parent = parent.id,
                                                            .state = transition.state,
                                                            .g = parent.g + transition.cost,
                                                            .side = parent.side};
        successor.node.move = transition.move;
        if (event.rival != noNode) {
            successor.rival = view(event.rival);
        }
    }
    return all;
}

void FrontierMoment::addBests(Snapshot& snapshot) const {
    const std::span<const Recording::Best> earlier = recording_.bestsUpTo(step_ - 1);
    if (!earlier.empty()) {
        snapshot.best = incumbentOf(earlier.back());
    }
    const std::span<const Recording::Best> found = recording_.bestsUpTo(step_).subspan(earlier.size());
    if (!found.empty()) {
        snapshot.formerBest = snapshot.best;
    }
    for (const Recording::Best& best : found) {
        snapshot.best = incumbentOf(best);
        for (Successor& successor : snapshot.successors) {
            if (best.meets != noNode && (successor.node.id == best.node || successor.node.id == best.meets)) {
                successor.meeting = snapshot.best;
            }
        }
    }
}

Incumbent FrontierMoment::incumbentOf(const Recording::Best& best) const {
    Solution found = engine_.pathThrough(best.node, best.meets);
    Incumbent incumbent{found.cost, std::move(found.path), std::nullopt, best.step == step_, record_->bound};
    if (best.meets != noNode) {
        incumbent.meeting = engine_.pathThrough(best.node).path.size() - 1;
    }
    return incumbent;
}

std::vector<NodeView> FrontierMoment::latestExpanded(std::size_t count) const {
    std::vector<NodeView> latest;
    for (std::uint64_t step = step_ - std::min<std::uint64_t>(step_, count) + 1; step <= step_; ++step) {
        if (const auto record = recording_.stepAt(step); record && record->taken != goal_) {
            latest.push_back(view(record->taken));
            latest.back().order = step;
        }
    }
    return latest;
}

std::vector<NodeView> FrontierMoment::pathTo(NodeId node) const {
    std::vector<NodeView> path;
    for (; node != noNode && path.size() < pathNodesShown(problem_); node = engine_.facts(node).parent) {
        path.push_back(path.size() <= partialTreeLevels ? viewWithMove(node) : view(node));
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeView> FrontierMoment::pathWithSiblings(const std::vector<NodeView>& path,
                                                       std::size_t mostSiblings) const {
    if (path.empty()) {
        return {};
    }
    const std::span shown = std::span(path).last(std::min(path.size(), partialTreeLevels));
    std::vector<NodeView> tree{shown.front()};
    // The children of one node have consecutive ids.
    const auto addChildren = [&](std::uint64_t parent, NodeId child) {
        NodeId first = child;
        while (child - first < mostSiblings && engine_.facts(first - 1).parent == parent) {
            --first;
        }
        for (NodeId node = first;
             node < nodeCount_ && node <= child + mostSiblings && engine_.facts(node).parent == parent;
             ++node) {
            tree.push_back(viewWithMove(node));
        }
    };
    for (const NodeView& node : shown.subspan(1)) {
        addChildren(node.parent, static_cast<NodeId>(node.id));
    }
    if (firstNew_ < nodeCount_) {
        addChildren(shown.back().id, firstNew_);
    }
    return tree;
}

} // namespace searchlab
