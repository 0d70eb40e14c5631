#include "core/playback/path_cursor.hpp"

#include "core/playback/timeline.hpp"

#include <ranges>

namespace searchlab {
namespace {

Role roleAfter(Visit visit) {
    constexpr std::array roles{Role::Expanded, Role::CutOff, Role::Goal, Role::Waiting};
    return roles[static_cast<std::size_t>(visit)];
}

std::optional<Incumbent> incumbentOf(const PathEngine& engine) {
    Solution best = engine.solution();
    return best.path.empty() ? std::nullopt : std::optional<Incumbent>({best.cost, std::move(best.path)});
}

} // namespace

void markPlacesOnPath(Snapshot& snapshot, const Problem& problem) {
    if (!problem.isMap()) {
        return;
    }
    snapshot.marks = {};
    snapshot.marks.resize(problem.placeCount());
    for (const std::vector<NodeView>* nodes : {&snapshot.tree, &snapshot.path}) {
        for (const NodeView& node : *nodes) {
            const auto parent = std::ranges::find(*nodes, node.parent, &NodeView::id);
            Mark& shown = snapshot.marks[node.state[0]];
            // Off the path, a node that was cut or waits never hides one that was expanded.
            if (nodes == &snapshot.tree && shown.role == Role::Expanded &&
                (node.role == Role::CutOff || node.role == Role::Waiting)) {
                continue;
            }
            // The path does not know when its nodes were visited, but the tree may.
            const std::uint64_t order = node.order == 0 && shown.g == node.g ? shown.order : node.order;
            shown = {node.role, parent == nodes->end() ? -1 : parent->state[0], node.g, node.h, order};
        }
    }
}

PathCursor::PathCursor(const Problem& problem, const PreparedRun& run, std::unique_ptr<PathEngine> engine)
    : problem_(problem), run_(run), engine_(std::move(engine)), idAtDepth_(engine_->pathLength()) {}

bool PathCursor::canWatch(std::uint64_t first, std::uint64_t last) const {
    return first <= step() && step() <= last && step() - visits_.size() <= first;
}

void PathCursor::watchUntil(std::uint64_t last, std::size_t visitsWanted) {
    while (step() < last) {
        before_ = step() + 1 == last ? engine_->checkpoint() : nullptr;
        watchStep();
    }
    while (visits_.size() > visitsWanted) {
        visits_.pop_front();
    }
}

void PathCursor::watchStep() {
    events_.clear();
    engine_->step(events_);
    const std::size_t depth = std::ranges::find(events_, Event::Kind::Taken, &Event::kind)->node;
    idAtDepth_.resize(depth + 1);
    idAtDepth_[depth] = step();
    NodeView& node = visits_.emplace_back(pathNode(*engine_, depth));
    node.id = node.order = step();
    node.parent = depth == 0 ? noParent : idAtDepth_[depth - 1];
    node.role = roleAfter(visit());
}

Visit PathCursor::visit() const {
    const auto happened = [this](Event::Kind kind) {
        return std::ranges::count(events_, kind, &Event::kind) > 0;
    };
    if (events_.empty() || engine_->status() == Status::ExpansionLimit) {
        return Visit::Stopped;
    }
    return happened(Event::Kind::Cut)         ? Visit::CutOff
           : happened(Event::Kind::BestSoFar) ? Visit::Goal
                                              : Visit::Expanded;
}

NodeView PathCursor::viewOf(PathEngine::PathNode node, const State* parent) const {
    const QString move = parent == nullptr ? QString() : problem_.moveBetween(*parent, node.state);
    return {.state = std::move(node.state),
            .move = move,
            .g = node.g,
            .h = node.h,
            .f = node.f,
            .isBackedUp = isCheaper(run_.rules.f(node.g, node.h), node.f),
            .limit = node.limit};
}

/// Its id is its depth.
NodeView PathCursor::pathNode(const PathEngine& engine, std::size_t depth) const {
    const State parent = depth == 0 ? State() : engine.pathNode(depth - 1).state;
    NodeView node = viewOf(engine.pathNode(depth), depth == 0 ? nullptr : &parent);
    node.id = depth;
    node.parent = depth == 0 ? noParent : depth - 1;
    node.role = Role::Expanded;
    return node;
}

std::vector<NodeView> PathCursor::path(std::size_t mostNodes) const {
    const std::size_t length = engine_->pathLength();
    std::vector<NodeView> nodes;
    for (std::size_t depth = length - std::min(length, mostNodes); depth < length; ++depth) {
        nodes.push_back(pathNode(*engine_, depth));
    }
    if (!nodes.empty()) {
        nodes.back().role = roleAfter(visit());
    }
    return nodes;
}

/// Whether the duplicate rule keeps a child at this depth off the engine's path.
bool PathCursor::isSkipped(const State& state, std::size_t depth, const PathEngine& engine) const {
    if (run_.rules.duplicates == Duplicates::Parent) {
        return depth >= 2 && engine.pathNode(depth - 2).state == state;
    }
    for (std::size_t above = depth; run_.rules.duplicates == Duplicates::Path && above > 0; --above) {
        if (engine.pathNode(above - 1).state == state) {
            return true;
        }
    }
    return false;
}

/// Where successors come one at a time, those between two visits in depth-first order fell to the duplicate
/// rule.
std::vector<Successor> PathCursor::skippedSuccessors() const {
    const Fate fate = run_.rules.duplicates == Duplicates::Parent ? Fate::NotMade : Fate::OnPath;
    const std::size_t oldLength = before_->pathLength();
    const std::size_t newDepth = engine_->pathLength() - 1;
    const std::size_t deepest =
        visits_[visits_.size() - 2].role == Role::Expanded ? oldLength : oldLength - 1;
    std::vector<Successor> skipped;
    for (std::size_t depth = deepest; depth >= std::max<std::size_t>(1, newDepth); --depth) {
        const State parent = before_->pathNode(depth - 1).state;
        const auto siblings = problem_.successors(parent, run_.rules.order);
        auto sibling =
            depth == oldLength
                ? siblings.begin()
                : std::ranges::find(siblings, before_->pathNode(depth).state, &Transition::state) + 1;
        for (; sibling != siblings.end() && isSkipped(sibling->state, depth, *before_); ++sibling) {
            // Field by field: g++ 12 frees a nested aggregate twice if a later one throws.
            Successor& successor = skipped.emplace_back();
            successor.node = {.id = noParent, .state = sibling->state};
            successor.fate = fate;
            successor.parent = depth == oldLength ? State() : parent;
        }
    }
    return skipped;
}

/// Those that were kept get the ids that follow the path's.
std::vector<Successor> PathCursor::madeSuccessors(const NodeView& parent) const {
    const std::vector<Transition> moves = problem_.successors(parent.state, run_.rules.order);
    std::uint64_t nextId = engine_->pathLength();
    const std::vector<NodeView> kept = childrenShown(parent, nullptr, nextId);
    auto child = kept.begin();
    std::vector<Successor> successors;
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::Made) {
            const Transition& move = moves[successors.size()];
            const NodeView dropped{noParent, parent.id, move.state, move.move, parent.g + move.cost};
            successors.push_back({makesNode(event.fate) ? *child++ : dropped, event.fate});
        }
    }
    return successors;
}

void PathCursor::describe(const Detail& detail, Snapshot& snapshot) const {
    snapshot.counters = engine_->counters();
    snapshot.frontier = path(detail.listRows);
    std::ranges::reverse(snapshot.frontier);
    if (step() > 0) {
        const std::size_t depth = engine_->pathLength() - 1;
        snapshot.round = {engine_->round(), engine_->bound(), depth, visit()};
        snapshot.current = visits_.back();
        if (engine_->keptBelow(depth)) {
            snapshot.current = path(1).back();
            snapshot.current->order = step();
            snapshot.successors = madeSuccessors(*snapshot.current);
        } else if (step() > 1) {
            snapshot.successors = skippedSuccessors();
        }
    }
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::BackedUp) {
            NodeView& node = snapshot.backedUp.emplace_back(pathNode(*before_, event.node));
            node.f = event.value;
            node.isBackedUp = true;
        }
    }
    if (run_.rules.bound == Bound::BestSolution) {
        snapshot.best = incumbentOf(*engine_);
    }
    if (snapshot.best && visit() == Visit::Goal) {
        snapshot.best->isNew = true;
        snapshot.formerBest = incumbentOf(*before_);
    }
    if (detail.pictures) {
        addPictures(detail, snapshot);
    }
}

void PathCursor::addPictures(const Detail& detail, Snapshot& snapshot) const {
    std::ranges::copy_if(visits_, std::back_inserter(snapshot.expanded),
                         [](const NodeView& node) { return node.role == Role::Expanded; });
    if (snapshot.expanded.size() > detail.listRows) {
        snapshot.expanded.erase(snapshot.expanded.begin(),
                                snapshot.expanded.end() - static_cast<std::ptrdiff_t>(detail.listRows));
    }

    const std::vector<NodeView> nodes = path(pathNodesShown(problem_));
    const auto root = std::ranges::find(visits_ | std::views::reverse, noParent, &NodeView::parent);
    const bool forgets = engine_->keptBelow(0).has_value(); // then the tree is only what it still has
    if (step() == 0) {
        snapshot.tree = nodes;
    } else if (root.base() != visits_.begin() && !forgets) {
        snapshot.tree.assign(std::prev(root.base()), visits_.end());
        snapshot.path = nodes;
    } else {
        snapshot.tree = pathWithSiblings(nodes);
        snapshot.treeIsWhole = forgets && nodes.size() <= partialTreeLevels;
        snapshot.path = nodes;
        snapshot.current->id = nodes.back().id;
        snapshot.current->parent = nodes.back().parent;
    }
    markPlacesOnPath(snapshot, problem_);
}

/// Nothing if it cannot be told any more, since the bound has fallen past the node.
std::optional<Role> PathCursor::roleOfEarlierSibling(std::size_t depth, double f) const {
    const double bound = engine_->bound();
    if (isByDepth(run_.rules.bound)) {
        return static_cast<double>(depth) >= bound ? Role::CutOff : Role::Expanded;
    }
    if (run_.rules.bound != Bound::BestSolution) {
        return isCheaper(bound, f) ? Role::CutOff : Role::Expanded;
    }
    if (isCheaper(f, bound)) {
        return Role::Expanded;
    }
    return isCheaper(f, run_.rules.limit) ? std::nullopt : std::optional(Role::CutOff);
}

/// The children of a node of the path, among them the `next` on it. Where they come one at a time, the later
/// ones have not been made yet.
std::vector<NodeView> PathCursor::childrenShown(const NodeView& parent, const NodeView* next,
                                                std::uint64_t& nextId) const {
    std::vector<NodeView> children;
    const auto add = [&](PathEngine::PathNode child, Role role) {
        NodeView& node = children.emplace_back(viewOf(std::move(child), &parent.state));
        node.id = nextId++;
        node.parent = parent.id;
        node.role = role;
        node.isNew = next == nullptr;
    };
    if (const auto kept = engine_->keptBelow(parent.id)) {
        for (const PathEngine::PathNode& child : *kept) {
            if (child.isOnPath && next != nullptr) {
                children.push_back(*next);
            } else {
                add(child, Role::Waiting);
            }
        }
    } else if (next != nullptr) {
        const Rules& rules = run_.rules;
        for (const Transition& move : problem_.successors(parent.state, rules.order)) {
            if (move.state == next->state) {
                break;
            }
            if (isSkipped(move.state, next->id, *engine_)) {
                continue;
            }
            const double h = run_.heuristic ? run_.heuristic->estimate(move.state) : 0;
            const double g = parent.g + move.cost;
            if (const std::optional<Role> role = roleOfEarlierSibling(next->id, rules.f(g, h))) {
                add({move.state, g, h, rules.f(g, h)}, *role);
            }
        }
        children.push_back(*next);
    }
    return children;
}

std::vector<NodeView> PathCursor::pathWithSiblings(const std::vector<NodeView>& path) const {
    const std::span shown = std::span(path).last(std::min(path.size(), partialTreeLevels));
    std::uint64_t nextId = engine_->pathLength();
    const std::vector<NodeView> newest = childrenShown(shown.back(), nullptr, nextId);
    std::vector<NodeView> tree{shown.front()};
    for (std::size_t level = 1; level < shown.size(); ++level) {
        std::ranges::move(childrenShown(shown[level - 1], &shown[level], nextId), std::back_inserter(tree));
    }
    tree.insert(tree.end(), newest.begin(), newest.end());
    return tree;
}

} // namespace searchlab
