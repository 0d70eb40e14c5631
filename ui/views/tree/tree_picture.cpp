#include "ui/views/tree/tree_picture.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"

#include <QPainterPath>

namespace searchlab {
namespace {

constexpr double scoreHeight = 18;
constexpr double tagHeight = 19;

QFont treeNameFont() {
    return fontOfSize(15, QFont::DemiBold);
}

QFont treeScoreFont() {
    return fontOfSize(14, QFont::DemiBold);
}

QFont treeTagFont() {
    return fontOfSize(13, QFont::DemiBold);
}

QColor tagColourOf(const NodeView& node, bool isOnBest, const Rules& rules) {
    if (node.limit) {
        return theme().ink;
    }
    if (hasTwoSides(rules.algorithm) && node.parent == noParent) {
        return colourOf(Role::Expanded, node.side);
    }
    return isOnBest ? theme().goal : theme().current;
}

} // namespace

TreePicture::TreePicture(Moment moment, StatePictureSource pictureOf) : moment_(std::move(moment)) {
    if (!moment_.snapshot || nodes().empty()) {
        return;
    }
    format_ = costFormatOf(*moment_.snapshot);
    layout_ = TreeLayout(nodes());
    states_ = pictureOf(moment_.problem);
    drawsStates_ = !states_.isText() && states_.fitsTrees;
    measureNodes();

    onBest_ = positionsOnBest();
    current_ = indexInFocus();
    isOnPath_.resize(nodes().size());
    for (int index = current_; index >= 0; index = layout_.parents[index]) {
        isOnPath_[index] = true;
    }
    const int centre = std::max(current_, 0);
    const std::optional<Incumbent>& best = moment_.snapshot->best;
    for (int index = 0; index < std::ssize(nodes()); ++index) {
        extent_ |= cellOf(index);
        const bool meets = best && best->meeting && std::cmp_equal(onBest_[index], *best->meeting);
        if (meets) {
            meeting_.push_back(index);
        }
        const bool isNews = meets && !moment_.replay && (best->isNew || moment_.solution() != nullptr);
        if (index == centre || layout_.parents[index] == centre || isNews) {
            focus_ |= cellOf(index);
        }
    }
    extent_.adjust(0, 0, 0, meeting_.size() > 1 ? 24 : 0);
    focus_.setTop(std::max(extent_.top(), focus_.top() - pitch_.height()));
}

void TreePicture::measureNodes() {
    const Rules& rules = moment_.snapshot->rules;
    const bool hasTags = keepsBest(rules) || rules.bound >= Bound::BestAlternative;
    tagRoom_ = hasTags ? tagHeight : 0;
    QString longestName;
    QString longestScore;
    for (const NodeView& node : nodes()) {
        const QString name = states_.isText() ? nameOf(node) : tr("start");
        const QString score = scoreOf(node, moment_.snapshot->rules, format_);
        longestName = name.size() > longestName.size() ? name : longestName;
        longestScore = score.size() > longestScore.size() ? score : longestScore;
    }
    boxSize_ = drawsStates_
                   ? states_.size + QSizeF(5, 5)
                   : QSizeF(std::clamp(textWidth(longestName, treeNameFont()) + 14, 44.0, 150.0), 28);
    pitch_ = {std::max(boxSize_.width(), textWidth(longestScore, treeScoreFont())) + 16,
              boxSize_.height() + scoreHeight + (drawsStates_ ? tagRoom_ : tagRoom_ / 2) +
                  (drawsStates_ ? 36 : 30)};
    if (rules.bound == Bound::BestAlternative) {
        pitch_.setWidth(std::max(pitch_.width(), 76.0)); // for a limit
    }
}

/// A tree may have a state many times, so a node counts only if its parent does, one move nearer the root.
std::vector<int> TreePicture::positionsOnBest() const {
    std::vector<int> positions(nodes().size(), -1);
    const std::optional<Incumbent>& best = moment_.snapshot->best;
    if (!best) {
        return positions;
    }
    const auto meeting = static_cast<int>(best->meeting.value_or(best->path.size()));
    for (std::size_t index = 0; index < nodes().size(); ++index) {
        const NodeView& node = nodes()[index];
        const int parent = layout_.parents[index];
        const int way = node.side == Side::Forward ? 1 : -1;
        const int position =
            parent >= 0 ? positions[parent] + way
                        : static_cast<int>(std::ranges::find(best->path, node.state) - best->path.begin());
        if ((parent < 0 || positions[parent] >= 0) && position >= 0 && position < std::ssize(best->path) &&
            way * (meeting - position) >= 0 && best->path[position] == node.state) {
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
        return indexOf(nodes(), std::ranges::find(nodes(), moment_.snapshot->current->id, &NodeView::id));
    }
    const std::size_t last = solution->path.size() - 1;
    if (const std::optional<Incumbent>& best = moment_.snapshot->best) {
        const auto position = static_cast<int>(moment_.replay.value_or(best->meeting.value_or(last)));
        return indexOf(onBest_, std::ranges::find(onBest_, position));
    }
    int index = indexOf(nodes(), std::ranges::find(nodes(), Role::Goal, &NodeView::role));
    for (std::size_t move = moment_.replay.value_or(last); move < last && index >= 0; ++move) {
        index = layout_.parents[index];
    }
    return index;
}

QString TreePicture::tagOf(std::size_t index) const {
    const Snapshot& snapshot = *moment_.snapshot;
    const NodeView& node = nodes()[index];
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
    return tagRoom_ > 0 && std::ranges::count(snapshot.cut, node.id, &NodeView::id) > 0 ? tr("cut")
                                                                                        : QString();
}

QString TreePicture::nameOf(const NodeView& node) const {
    return states_.isText()      ? moment_.problem->label(node.state)
           : node.move.isEmpty() ? tr("start")
                                 : node.move;
}

QRectF TreePicture::boxOf(std::size_t index) const {
    const QPointF spot = layout_.spots[index];
    return rectAround({spot.x() * pitch_.width(), spot.y() * pitch_.height()}, boxSize_);
}

QRectF TreePicture::cellOf(std::size_t index) const {
    const double side = (pitch_.width() - boxSize_.width()) / 2 + 6;
    return boxOf(index) + QMarginsF(side, 16 + tagRoom_ / 2, side, scoreHeight + 4);
}

const NodeView* TreePicture::nodeAt(QPointF point) const {
    for (std::size_t index = 0; index < layout_.spots.size(); ++index) {
        if (boxOf(index).contains(point)) {
            return &nodes()[index];
        }
    }
    return nullptr;
}

void TreePicture::paint(QPainter& painter, const QRectF& visible, const State& pointed) const {
    paintMeeting(painter);
    for (std::size_t index = 0; index < layout_.spots.size(); ++index) {
        const int parent = layout_.parents[index];
        if ((cellOf(index) | cellOf(parent < 0 ? index : parent)).intersects(visible)) {
            paintBranch(painter, index);
        }
    }
    for (std::size_t index = 0; index < layout_.spots.size(); ++index) {
        if (cellOf(index).intersects(visible)) {
            paintNode(painter, index, nodes()[index].state == pointed);
        }
    }
}

void TreePicture::paintMeeting(QPainter& painter) const {
    if (meeting_.size() < 2) {
        return;
    }
    // It hangs below both trees, so that it crosses as little as it can.
    const QPointF from =
        cellOf(meeting_.front()).center() + QPointF(0, cellOf(meeting_.front()).height() / 2);
    const QPointF to = cellOf(meeting_.back()).center() + QPointF(0, cellOf(meeting_.back()).height() / 2);
    const double low = extent_.bottom() - 10;
    painter.setPen(QPen(theme().goal, 3, Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{from, {from.x(), low}, {to.x(), low}, to});
    drawMeeting(painter, {(from.x() + to.x()) / 2, low - 1}, 12);
}

void TreePicture::paintBranch(QPainter& painter, std::size_t index) const {
    const NodeView& node = nodes()[index];
    const QPointF end(boxOf(index).center().x(), boxOf(index).top());
    const QColor pathColour = routeColour(moment_);
    if (layout_.parents[index] < 0) {
        if (node.parent != noParent) {
            painter.setPen(QPen(pathColour, 3, Qt::DotLine)); // the path goes on above what is shown
            painter.drawLine(end, end - QPointF(0, 16));
        }
        return;
    }
    const QRectF above = boxOf(layout_.parents[index]);
    const QPointF start(above.center().x(), above.bottom() + scoreHeight + 1);
    const QPointF bend(0, (end.y() - start.y()) * 0.45);
    QPainterPath branch(start);
    branch.cubicTo(start + bend, QPointF(end.x(), start.y()), end);
    const bool isSolution = onBest_[index] >= 0 && moment_.solution() != nullptr && !moment_.replay;
    if (onBest_[index] >= 0 && !isSolution) {
        painter.strokePath(branch, bestRoutePen(11));
    }
    painter.strokePath(branch, isOnPath_[index] || isSolution ? roundPen(pathColour, 4)
                                                              : QPen(colourOf(node.role, node.side), 1.6));
    if (drawsStates_) {
        drawTag(painter, end - QPointF(0, tagOf(index).isEmpty() ? 12 : 12 + tagHeight), node.move,
                fontOfSize(13), theme().muted);
    }
}

void TreePicture::paintNode(QPainter& painter, std::size_t index, bool isPointed) const {
    const NodeView& node = nodes()[index];
    const QRectF box = boxOf(index);
    const bool isDead = node.role == Role::Replaced || node.role == Role::CutOff;
    const bool isCurrent = static_cast<int>(index) == current_;
    const double corner = node.role == Role::Waiting || drawsStates_ ? 5 : 14;
    if (isPointed) {
        drawBox(painter, box + QMarginsF(6, 6, 6, 6), corner + 5, haloColour());
    }
    const QColor colour = colourOf(node.role, node.side);
    drawBox(painter, box, corner, fillOf(node.role, node.side),
            isCurrent && node.role != Role::Goal
                ? QPen(onBest_[index] >= 0 ? routeColour(moment_) : theme().current, 3.5)
                : QPen(colour, isCurrent ? 3.5 : 1.8, isDead ? Qt::DashLine : Qt::SolidLine));
    if (drawsStates_) {
        states_.paint(painter, box.adjusted(2.5, 2.5, -2.5, -2.5), node.state);
    } else {
        drawLine(painter, box.adjusted(5, 0, -5, 0), nameOf(node), treeNameFont(),
                 isDead ? theme().muted : theme().ink);
    }
    const bool isJustBackedUp =
        std::ranges::count(moment_.snapshot->backedUp, node.state, &NodeView::state) > 0 && node.isBackedUp;
    QFont font = treeScoreFont();
    font.setStrikeOut(node.role == Role::Replaced);
    drawLine(
        painter,
        rectAround({box.center().x(), box.bottom() + scoreHeight / 2 + 2}, {pitch_.width(), scoreHeight}),
        scoreOf(node, moment_.snapshot->rules, format_), font, isJustBackedUp ? theme().current : colour);
    paintBadges(painter, index);
}

void TreePicture::paintBadges(QPainter& painter, std::size_t index) const {
    const NodeView& node = nodes()[index];
    const QRectF box = boxOf(index);
    const QString tag = tagOf(index);
    if (!tag.isEmpty()) {
        const QColor ink = tagColourOf(node, onBest_[index] >= 0, moment_.snapshot->rules);
        const QRectF patch = rectAround({box.center().x(), box.top() - tagHeight / 2 - 2},
                                        {textWidth(tag, treeTagFont()) + 10, tagHeight - 2});
        drawBox(painter, patch, 3, theme().card, QPen(ink, 1.2));
        drawLine(painter, patch, tag, treeTagFont(), ink);
    }
    // A badge makes way for the tag, and for the name of the move.
    const bool hasWordsAbove =
        !tag.isEmpty() || (drawsStates_ && textWidth(node.move, fontOfSize(13)) > box.width() - 24);
    const QPointF lift(0, hasWordsAbove ? -10 : 3);
    if (node.role == Role::Expanded && node.order > 0 && node.order < 1000) {
        drawGlyph(painter, box.topLeft() - lift - QPointF(hasWordsAbove ? 5 : 0, 0), 10.5, Role::Expanded,
                  node.order, node.side);
    }
    if (node.isReopened) {
        drawReopenedBadge(painter, box.topRight() - lift, 10.5);
    }
}

} // namespace searchlab
