#include "core/playback/deepening_timeline.hpp"

#include <ranges>

namespace searchlab {
namespace {

constexpr std::size_t mostCheckpoints = 4096;

Role roleAfter(Visit visit) {
    switch (visit) {
    case Visit::Expanded: return Role::Expanded;
    case Visit::CutOff: return Role::CutOff;
    case Visit::Goal: return Role::Goal;
    case Visit::Stopped: break;
    }
    return Role::Waiting;
}

/// Whether the duplicate rule keeps a child at this depth off the path, whose ids are depths.
bool isSkipped(const State& state, std::size_t depth, const std::vector<NodeView>& path,
               Duplicates duplicates) {
    return duplicates != Duplicates::None && std::ranges::any_of(path, [&](const NodeView& node) {
               return node.state == state &&
                      (duplicates == Duplicates::Path ? node.id < depth : node.id + 2 == depth);
           });
}

std::uint64_t stepOf(const std::unique_ptr<DeepeningEngine>& engine) {
    return engine->counters().steps;
}

} // namespace

DeepeningTimeline::DeepeningTimeline(Setting setting)
    : Timeline(std::move(setting)),
      lead_(startParallelEngine(*this->setting().problem, this->setting().run, this->setting().limits)) {
    checkpoints_.push_back(lead_->lead().clone());
}

void DeepeningTimeline::workToward(std::uint64_t step, std::size_t otherBytes) {
    breakGround(*lead_, step, otherBytes, [this](std::uint64_t count) { takeSteps(count); });
}

void DeepeningTimeline::takeSteps(std::uint64_t count) {
    while (count > 0 && lead_->status() == Status::Searching) {
        const std::uint64_t stride = lead_->counters().steps < setting().recordedSteps ? 1 : count;
        lead_->advance(stride);
        count -= stride;
        if (lead_->status() == Status::Searching) {
            plot(lead_->counters(), lead_->lead().lastF());
        }
    }
    keepCheckpoint();
}

/// Copies of a path without end would soon outweigh the search, so they get a quarter of the limit.
void DeepeningTimeline::keepCheckpoint() {
    if (lead_->status() != Status::Searching ||
        lead_->counters().steps < stepOf(checkpoints_.back()) + checkpointSpacing_) {
        return;
    }
    checkpoints_.push_back(lead_->lead().clone());
    checkpointBytes_ += checkpoints_.back()->bytesByNextCheck();
    while (checkpoints_.size() > mostCheckpoints ||
           (checkpoints_.size() > 1 && checkpointBytes_ > setting().limits.maxBytes / 4)) {
        checkpointSpacing_ *= 2;
        bool dropped = true;
        std::erase_if(checkpoints_, [&](const auto& checkpoint) {
            dropped = !dropped;
            checkpointBytes_ -= dropped ? checkpoint->bytesByNextCheck() : 0;
            return dropped;
        });
    }
}

void DeepeningTimeline::moveCursorTo(std::uint64_t step, std::size_t visitsWanted) {
    const std::uint64_t watchFrom = step - std::min<std::uint64_t>(step, visitsWanted);
    if (!cursor_ || stepOf(cursor_) > step || stepOf(cursor_) < watchFrom ||
        stepOf(cursor_) - visits_.size() > watchFrom) {
        cursor_ = (*std::prev(std::ranges::upper_bound(checkpoints_, watchFrom, {}, stepOf)))->clone();
        cursor_->advance(watchFrom - stepOf(cursor_));
        visits_.clear();
        skipped_.clear();
        idAtDepth_.assign(cursor_->counters().frontier, 0);
    }
    while (stepOf(cursor_) < step) {
        const auto before = stepOf(cursor_) + 1 == step && step > 1 ? cursor_->clone() : nullptr;
        watchStep();
        skipped_ = before ? skippedSince(*before) : std::vector<Successor>{};
    }
    while (visits_.size() > visitsWanted) {
        visits_.pop_front();
    }
}

void DeepeningTimeline::watchStep() {
    cursor_->advance(1);
    const std::size_t depth = cursor_->counters().frontier - 1;
    idAtDepth_.resize(depth + 1);
    idAtDepth_[depth] = stepOf(cursor_);
    NodeView& visit = visits_.emplace_back(pathNode(depth));
    visit.id = visit.order = stepOf(cursor_);
    visit.parent = depth == 0 ? noParent : idAtDepth_[depth - 1];
}

/// Every successor that lies between two visits, in depth-first order, fell to the duplicate rule.
std::vector<Successor> DeepeningTimeline::skippedSince(const DeepeningEngine& before) const {
    const Rules& rules = setting().run.rules;
    const Fate fate = rules.duplicates == Duplicates::Parent ? Fate::NotMade : Fate::OnPath;
    const std::size_t oldLength = before.counters().frontier;
    const std::size_t newDepth = cursor_->counters().frontier - 1;
    const std::size_t deepest = before.lastVisit() == Visit::Expanded ? oldLength : oldLength - 1;
    std::vector<Successor> skipped;
    for (std::size_t depth = deepest; depth >= std::max<std::size_t>(1, newDepth); --depth) {
        const auto siblings = setting().problem->successors(before.pathNode(depth - 1).state, rules.order);
        const auto find = [&](const DeepeningEngine& engine) {
            return std::ranges::find(siblings, engine.pathNode(depth).state, &Transition::state);
        };
        const auto first = depth == oldLength ? siblings.begin() : std::next(find(before));
        const auto last = depth == newDepth ? find(*cursor_) : siblings.end();
        for (const Transition& sibling : std::ranges::subrange(first, last)) {
            skipped.push_back({{.id = noParent, .state = sibling.state}, fate});
        }
    }
    return skipped;
}

/// Its id is its depth.
NodeView DeepeningTimeline::pathNode(std::size_t depth) const {
    DeepeningEngine::PathNode node = cursor_->pathNode(depth);
    const bool isLast = depth + 1 == cursor_->counters().frontier;
    const QString move =
        depth == 0 ? "" : setting().problem->moveBetween(cursor_->pathNode(depth - 1).state, node.state);
    return {.id = depth,
            .parent = depth == 0 ? noParent : depth - 1,
            .state = std::move(node.state),
            .move = move,
            .g = node.g,
            .h = node.h,
            .f = setting().run.rules.f(node.g, node.h),
            .role = isLast ? roleAfter(cursor_->lastVisit()) : Role::Expanded};
}

std::vector<NodeView> DeepeningTimeline::path(std::size_t mostNodes) const {
    const std::size_t length = cursor_->counters().frontier;
    std::vector<NodeView> nodes;
    for (std::size_t depth = length - std::min(length, mostNodes); depth < length; ++depth) {
        nodes.push_back(pathNode(depth));
    }
    return nodes;
}

void DeepeningTimeline::describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) {
    try {
        moveCursorTo(step, detail.pictures ? std::max<std::size_t>(detail.treeNodes, 400) : 1);
    } catch (const std::bad_alloc&) {
        cursor_.reset(); // it may be partway through a step
        throw;
    }
    snapshot.counters = cursor_->counters();
    snapshot.frontier = path(detail.listRows);
    std::ranges::reverse(snapshot.frontier);
    if (step > 0) {
        snapshot.current = visits_.back();
        snapshot.round = {cursor_->round(), cursor_->bound(), snapshot.counters.frontier - 1,
                          cursor_->lastVisit()};
        snapshot.successors = skipped_;
    }
    if (detail.pictures) {
        addPictures(detail, snapshot);
    }
}

void DeepeningTimeline::addPictures(const Detail& detail, Snapshot& snapshot) const {
    std::ranges::copy_if(visits_, std::back_inserter(snapshot.expanded),
                         [](const NodeView& visit) { return visit.role == Role::Expanded; });
    if (snapshot.expanded.size() > detail.listRows) {
        snapshot.expanded.erase(snapshot.expanded.begin(),
                                snapshot.expanded.end() - static_cast<std::ptrdiff_t>(detail.listRows));
    }

    const std::vector<NodeView> nodes = path(pathNodesShown(*setting().problem));
    const auto root = std::ranges::find(visits_ | std::views::reverse, noParent, &NodeView::parent);
    snapshot.treeIsWhole = root.base() != visits_.begin() || visits_.empty();
    if (visits_.empty()) {
        snapshot.tree = nodes;
    } else if (snapshot.treeIsWhole) {
        snapshot.tree.assign(std::prev(root.base()), visits_.end());
        snapshot.path = nodes;
    } else {
        snapshot.tree = pathWithSiblings(nodes);
        snapshot.path = nodes;
        snapshot.current->id = nodes.back().id;
        snapshot.current->parent = nodes.back().parent;
    }

    if (setting().problem->isMap()) {
        snapshot.marks.resize(setting().problem->placeCount());
        const auto mark = [&](const NodeView& node, const std::vector<NodeView>& family) {
            const auto parent = std::ranges::find(family, node.parent, &NodeView::id);
            snapshot.marks[node.state[0]] = {node.role, parent == family.end() ? -1 : parent->state[0],
                                             node.g, node.h};
        };
        for (const NodeView& node : snapshot.tree) {
            mark(node, snapshot.tree);
        }
        for (const NodeView& node : nodes) {
            mark(node, nodes);
        }
    }
}

/// Siblings that come later have not been made yet, so only the earlier ones appear.
std::vector<NodeView> DeepeningTimeline::pathWithSiblings(const std::vector<NodeView>& path) const {
    const Rules& rules = setting().run.rules;
    const std::span shown = std::span(path).last(std::min(path.size(), partialTreeLevels));
    std::vector<NodeView> tree{shown.front()};
    std::uint64_t nextId = path.back().id + 1;
    for (std::size_t level = 1; level < shown.size(); ++level) {
        const NodeView& parent = shown[level - 1];
        for (const Transition& transition : setting().problem->successors(parent.state, rules.order)) {
            if (transition.state == shown[level].state) {
                break;
            }
            if (!isSkipped(transition.state, shown[level].id, path, rules.duplicates)) {
                const double g = parent.g + transition.cost;
                const double h =
                    setting().run.heuristic ? setting().run.heuristic->estimate(transition.state) : 0;
                const bool wasCutOff = rules.algorithm == Algorithm::Ids
                                           ? static_cast<double>(shown[level].id) >= cursor_->bound()
                                           : isCheaper(cursor_->bound(), rules.f(g, h));
                tree.push_back({nextId++, parent.id, transition.state, transition.move, g, h, rules.f(g, h),
                                wasCutOff ? Role::CutOff : Role::Expanded});
            }
        }
        tree.push_back(shown[level]);
    }
    return tree;
}

} // namespace searchlab
