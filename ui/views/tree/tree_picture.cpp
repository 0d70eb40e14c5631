#include "ui/views/tree/tree_picture.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"

namespace searchlab {

TreePicture::TreePicture(Moment moment, StatePictureSource pictureOf, TreeDensity density)
    : moment_(std::move(moment)) {
    if (!moment_.snapshot || moment_.snapshot->tree.empty()) {
        return;
    }
    const Snapshot& snapshot = *moment_.snapshot;
    nodes_ = snapshot.tree;
    addDropped();
    format_ = costFormatOf(snapshot);
    states_ = pictureOf(moment_.problem);
    metrics_ = {density, states_,
                keepsBest(snapshot.rules) || snapshot.rules.bound >= Bound::BestAlternative};
    layout_ = TreeLayout(nodes_); // for its parents, on which the tags and so the widths depend

    onBest_ = positionsOnBest();
    current_ = indexInFocus();
    isOnPath_.resize(nodes_.size());
    for (int index = current_; index >= 0; index = layout_.parents[index]) {
        isOnPath_[index] = true;
    }
    for (int index = 0; index < std::ssize(nodes_) && snapshot.best && snapshot.best->meeting; ++index) {
        if (std::cmp_equal(onBest_[index], *snapshot.best->meeting)) {
            meeting_.push_back(index);
        }
    }
    reaches_ = measureNodes();
    layout_ = TreeLayout(nodes_, reaches_, 18);
    spreadOver(0);
}

void TreePicture::addDropped() {
    const Snapshot& snapshot = *moment_.snapshot;
    if (!snapshot.current || moment_.solution() != nullptr ||
        std::ranges::count(snapshot.tree, snapshot.current->id, &NodeView::id) == 0) {
        return;
    }
    for (const Successor& successor : snapshot.successors) {
        if (makesNode(successor.fate) || successor.fate == Fate::NotMade ||
            successor.node.parent != snapshot.current->id) {
            continue;
        }
        // The search did not ask for its h, but has the same state elsewhere.
        const auto twin = std::ranges::find(snapshot.path, successor.node.state, &NodeView::state);
        if (successor.rival || twin != snapshot.path.end()) {
            NodeView& node = nodes_.emplace_back(successor.node);
            node.h = successor.rival ? successor.rival->h : twin->h;
            node.role = Role::Unreached;
            node.id = noParent - nodes_.size();
        }
    }
}

std::vector<TreeLayout::Reach> TreePicture::measureNodes() {
    std::vector<TreeLayout::Reach> reaches;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeView& node = nodes_[index];
        const double box = boxWidths_.emplace_back(metrics_.boxWidthFor(nameOf(node)));
        double score = 0;
        for (const QString& line : scoreLinesOf(node)) {
            score = std::max(score, textWidth(line, metrics_.scoreFont));
        }
        const QString tag = tagOf(index);
        const double half = std::max(box, tag.isEmpty() ? 0 : textWidth(tag, metrics_.tagFont) + 10) / 2;
        const double badge =
            node.role == Role::Expanded && metrics_.isCompact ? box / 2 + (node.order < 100 ? 13 : 21) : 0;
        reaches.push_back(
            metrics_.hasScoreBeside
                ? TreeLayout::Reach{half, std::max(half, box / 2 + 4 + std::max(score, 25.0))}
                : TreeLayout::Reach{std::max({half, score / 2, badge}), std::max(half, score / 2)});
        reaches.back().left += metrics_.spacing / 2;
        reaches.back().right += metrics_.spacing / 2;
    }
    if (!metrics_.isCompact) {
        std::ranges::fill(boxWidths_, std::ranges::max(boxWidths_));
        const double widest =
            std::ranges::max(reaches, {}, &TreeLayout::Reach::left).left + (metrics_.drawsStates ? 3 : 0);
        std::ranges::fill(reaches, TreeLayout::Reach{widest, widest});
    }
    return reaches;
}

void TreePicture::spreadOver(double height) {
    if (isEmpty()) {
        return;
    }
    gap_ = metrics_.leastGap;
    measureExtent();
    if (const double gaps = std::ranges::max(layout_.spots, {}, &QPointF::y).y();
        gaps > 0 && height > extent_.height()) {
        gap_ = std::min(metrics_.mostGap, gap_ + (height - extent_.height()) / gaps);
        measureExtent();
    }
}

void TreePicture::measureExtent() {
    const int centre = std::max(current_, 0);
    const std::optional<Incumbent>& best = moment_.snapshot->best;
    const bool isMeetingNews = best && !moment_.replay && (best->isNew || moment_.solution() != nullptr);
    extent_ = focus_ = {};
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const bool meets = std::ranges::count(meeting_, index) > 0;
        const QRectF cell = cellOf(index).adjusted(0, 0, 0, meets ? 16 : 0);
        extent_ |= cell;
        if (index == centre || layout_.parents[index] == centre || (meets && isMeetingNews)) {
            focus_ |= cell;
        }
    }
    extent_.adjust(metrics_.isCompact ? 0 : -8, 0, 0, 0); // for a badge
    focus_.setTop(std::max(extent_.top(), focus_.top() - metrics_.nodeHeight() - gap_));
}

/// A tree may have a state many times, so a node counts only if its parent does, one move nearer the root.
std::vector<int> TreePicture::positionsOnBest() const {
    std::vector<int> positions(nodes_.size(), -1);
    const std::optional<Incumbent>& best = moment_.snapshot->best;
    if (!best) {
        return positions;
    }
    const auto meeting = static_cast<int>(best->meeting.value_or(best->path.size()));
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const NodeView& node = nodes_[index];
        const int parent = layout_.parents[index];
        const int way = node.side == Side::Forward ? 1 : -1;
        const int position =
            parent >= 0 ? positions[parent] + way
                        : static_cast<int>(std::ranges::find(best->path, node.state) - best->path.begin());
        if ((parent < 0 || positions[parent] >= 0) && position >= 0 && position < std::ssize(best->path) &&
            way * (meeting - position) >= 0 && best->path[position] == node.state &&
            node.role != Role::Unreached) {
            positions[index] = position;
        }
    }
    return positions;
}

int TreePicture::indexInFocus() const {
    if (!moment_.hasBegun()) {
        return -1;
    }
    const auto indexOf = [](const auto& range, auto found) {
        return found == range.end() ? -1 : static_cast<int>(found - range.begin());
    };
    const Result* solution = moment_.solution();
    if (solution == nullptr) {
        return indexOf(nodes_, std::ranges::find(nodes_, moment_.snapshot->current->id, &NodeView::id));
    }
    const std::size_t last = solution->path.size() - 1;
    if (const std::optional<Incumbent>& best = moment_.snapshot->best) {
        const auto position = static_cast<int>(moment_.replay.value_or(best->meeting.value_or(last)));
        return indexOf(onBest_, std::ranges::find(onBest_, position));
    }
    int index = indexOf(nodes_, std::ranges::find(nodes_, Role::Goal, &NodeView::role));
    for (std::size_t move = moment_.replay.value_or(last); move < last && index >= 0; ++move) {
        index = layout_.parents[index];
    }
    return index;
}

QString TreePicture::tagOf(std::size_t index) const {
    const Snapshot& snapshot = *moment_.snapshot;
    const NodeView& node = nodes_[index];
    if (node.limit) {
        return tr("limit %1").arg(format_(*node.limit));
    }
    if (std::ranges::count(meeting_, static_cast<int>(index)) > 0) {
        return tr("they meet");
    }
    if (hasTwoSides(snapshot.rules.algorithm) && node.parent == noParent) {
        return node.side == Side::Forward ? tr("forward") : tr("backward");
    }
    if (snapshot.best && !snapshot.best->meeting && onBest_[index] + 1 == std::ssize(snapshot.best->path)) {
        return tr("best");
    }
    if (snapshot.rules.bound == Bound::CurrentH) {
        const bool isStuck = snapshot.outcome && snapshot.outcome->result.status == Status::GaveUp;
        return isStuck && std::cmp_equal(index, current_) ? tr("stuck") : QString();
    }
    return snapshot.rules.bound != Bound::None && std::ranges::count(snapshot.cut, node.id, &NodeView::id) > 0
               ? tr("cut")
               : QString();
}

QString TreePicture::nameOf(const NodeView& node) const {
    return states_.isText()      ? moment_.problem->label(node.state)
           : node.move.isEmpty() ? tr("start")
                                 : node.move;
}

QStringList TreePicture::scoreLinesOf(const NodeView& node) const {
    const QString score = scoreOf(node, moment_.snapshot->rules, format_);
    const qsizetype cut = score.indexOf(node.isBackedUp ? u'→' : u'=');
    return metrics_.hasScoreBeside && cut > 1 ? QStringList{score.left(cut).trimmed(), score.mid(cut)}
                                              : QStringList{score};
}

QRectF TreePicture::boxOf(std::size_t index) const {
    const QPointF spot = layout_.spots[index];
    return rectAround({spot.x(), spot.y() * (metrics_.nodeHeight() + gap_)},
                      {boxWidths_[index], metrics_.boxSize.height()});
}

QRectF TreePicture::cellOf(std::size_t index) const {
    const QRectF box = boxOf(index);
    return {QPointF(box.center().x() - reaches_[index].left, box.top() - metrics_.headroom),
            QPointF(box.center().x() + reaches_[index].right, forkOf(index).y() + 3)};
}

QPointF TreePicture::forkOf(std::size_t index) const {
    return {boxOf(index).center().x(), boxOf(index).top() + metrics_.nodeHeight()};
}

int TreePicture::topOfPath() const {
    int top = std::max(current_, 0);
    while (layout_.parents[top] >= 0) {
        top = layout_.parents[top];
    }
    return top;
}

QRectF TreePicture::root() const {
    return nodes_[topOfPath()].parent == noParent ? cellOf(topOfPath()) : QRectF();
}

std::optional<NodeView> TreePicture::rootNode() const {
    const NodeView& top = nodes_[topOfPath()];
    if (top.parent == noParent) {
        return top;
    }
    return top.side == Side::Forward
               ? std::optional(NodeView{.state = moment_.problem->start(), .role = Role::Expanded})
               : std::nullopt;
}

QSizeF TreePicture::sizeOfRoot() const {
    const std::optional<NodeView> node = rootNode();
    return node ? QSizeF(metrics_.boxWidthFor(nameOf(*node)), metrics_.boxSize.height()) : QSizeF();
}

std::optional<int> TreePicture::depth() const {
    if (current_ >= 0 && !root().isNull()) {
        return qRound(layout_.spots[current_].y());
    }
    const std::vector<NodeView>& path = moment_.snapshot->path;
    const bool isWhole = !path.empty() && path.front().parent == noParent && !moment_.replay;
    return isWhole ? std::optional(static_cast<int>(path.size()) - 1) : std::nullopt;
}

QPointF TreePicture::forkBelow(double y) const {
    int index = current_ < 0 ? 0 : layout_.parents[current_] < 0 ? current_ : layout_.parents[current_];
    while (layout_.parents[index] >= 0 && forkOf(layout_.parents[index]).y() >= y) {
        index = layout_.parents[index];
    }
    return forkOf(index);
}

const NodeView* TreePicture::nodeAt(QPointF point) const {
    for (std::size_t index = 0; index < layout_.spots.size(); ++index) {
        if (boxOf(index).contains(point)) {
            return &nodes_[index];
        }
    }
    return nullptr;
}

} // namespace searchlab
