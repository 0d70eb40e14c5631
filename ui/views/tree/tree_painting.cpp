#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_picture.hpp"

#include <QPainterPath>

// The part of a TreePicture that paints.
namespace searchlab {
namespace {

QColor tagColourOf(const NodeView& node, bool isOnBest, const Rules& rules) {
    if (node.limit) {
        return theme().ink;
    }
    if (hasTwoSides(rules.algorithm) && node.parent == noParent) {
        return colourOf(Role::Expanded, node.side);
    }
    return isOnBest ? theme().goal : theme().current;
}

bool isDead(const NodeView& node) {
    return node.role == Role::Unreached || node.role == Role::Replaced || node.role == Role::CutOff;
}

QPen outlineOf(const NodeView& node) {
    return {colourOf(node.role, node.side), 1.6, isDead(node) ? Qt::DashLine : Qt::SolidLine};
}

/// It grows to the right, from a disc at `centre`, for a number of more digits.
void drawOrderBadge(QPainter& painter, QPointF centre, const NodeView& node, const QFont& font) {
    const double radius = TreeMetrics::badgeRadius;
    const QString text = QString::number(node.order);
    const QRectF badge(centre - QPointF(radius, radius),
                       QSizeF(std::max(2 * radius, textWidth(text, font) + 4), 2 * radius));
    drawBox(painter, badge, node.side == Side::Forward ? radius : 2, colourOf(Role::Expanded, node.side));
    drawLine(painter, badge, text, font, theme().onAccent);
}

} // namespace

void TreePicture::paint(QPainter& painter, const QRectF& visible, const State& pointed) const {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const int parent = layout_.parents[index];
        if ((cellOf(index) | cellOf(parent < 0 ? index : parent)).intersects(visible)) {
            paintBranch(painter, index);
        }
    }
    paintMeeting(painter);
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (cellOf(index).intersects(visible)) {
            paintNode(painter, index, nodes_[index].state == pointed);
        }
    }
}

void TreePicture::paintRoot(QPainter& painter, const QRectF& box) const {
    if (const std::optional<NodeView> node = rootNode()) {
        paintBox(painter, *node, box, outlineOf(*node));
    }
}

/// It runs between the levels, and changes level in the lane between the two trees, so it crosses no node.
void TreePicture::paintMeeting(QPainter& painter) const {
    if (meeting_.size() < 2) {
        return;
    }
    double forwardEnd = -infinity;
    double backwardStart = infinity;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (nodes_[index].side == Side::Forward) {
            forwardEnd = std::max(forwardEnd, cellOf(index).right());
        } else {
            backwardStart = std::min(backwardStart, cellOf(index).left());
        }
    }
    const double lane = (forwardEnd + backwardStart) / 2;
    const QPointF from = forkOf(meeting_.front()) + QPointF(0, 2);
    const QPointF to = forkOf(meeting_.back()) + QPointF(0, 2);
    const QPointF drop(0, 5);
    const QPointF near(lane, from.y() + drop.y());
    const QPointF far(lane, to.y() + drop.y());
    painter.setPen(QPen(theme().goal, 3, Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{from, from + drop, near, far, to + drop, to});
    drawMeeting(painter, (near + far) / 2, 11);
}

void TreePicture::paintBranch(QPainter& painter, std::size_t index) const {
    const NodeView& node = nodes_[index];
    const QPointF end(boxOf(index).center().x(), boxOf(index).top());
    const QColor pathColour = routeColour(moment_);
    if (layout_.parents[index] < 0) {
        if (node.parent != noParent) {
            painter.setPen(QPen(pathColour, 3, Qt::DotLine)); // the path goes on above what is shown
            painter.drawLine(end, end - QPointF(0, metrics_.headroom));
        }
        return;
    }
    const QPointF start = forkOf(layout_.parents[index]);
    const QPointF bend(0, (end.y() - start.y()) * 0.45);
    QPainterPath branch(start);
    branch.cubicTo(start + bend, QPointF(end.x(), start.y()), end);
    const bool isSolution = onBest_[index] >= 0 && moment_.solution() != nullptr && !moment_.replay;
    if (onBest_[index] >= 0 && !isSolution) {
        painter.strokePath(branch, bestRoutePen(11));
    }
    painter.strokePath(branch, isOnPath_[index] || isSolution
                                   ? roundPen(pathColour, metrics_.isCompact ? 3 : 4)
                                   : outlineOf(node));
    if (metrics_.drawsStates && !metrics_.isCompact) {
        drawTag(painter, end - QPointF(0, tagOf(index).isEmpty() ? 12 : 12 + TreeMetrics::tagHeight),
                node.move, fontOfSize(13), theme().muted);
    }
}

void TreePicture::paintBox(QPainter& painter, const NodeView& node, const QRectF& box,
                           const QPen& outline) const {
    const bool isRound = !metrics_.drawsStates && node.role != Role::Waiting && node.role != Role::Unreached;
    drawBox(painter, box, isRound ? box.height() / 2 : 5, fillOf(node.role, node.side), outline);
    if (metrics_.drawsStates) {
        painter.setOpacity(node.role == Role::Unreached ? 0.55 : 1);
        states_.paint(painter, box.adjusted(2.5, 2.5, -2.5, -2.5), node.state);
        painter.setOpacity(1);
    } else {
        const QRectF inner = box.adjusted(5, 0, -5, 0);
        const QString name = nameOf(node);
        drawLine(painter, inner,
                 textWidth(name, metrics_.nameFont) <= inner.width()
                     ? name
                     : QFontMetricsF(metrics_.nameFont).elidedText(name, Qt::ElideRight, inner.width()),
                 metrics_.nameFont, isDead(node) ? theme().muted : theme().ink);
    }
}

void TreePicture::paintNode(QPainter& painter, std::size_t index, bool isPointed) const {
    const NodeView& node = nodes_[index];
    if (isPointed) {
        drawBox(painter, boxOf(index) + QMarginsF(5, 5, 5, 5), 10, haloColour());
    }
    QPen outline = outlineOf(node);
    if (std::cmp_equal(index, current_)) {
        const QColor ofStep = onBest_[index] >= 0 ? routeColour(moment_) : theme().current;
        outline = QPen(node.role == Role::Goal ? theme().goal : ofStep, 3.5);
    }
    paintBox(painter, node, boxOf(index), outline);
    paintScore(painter, index);
    paintBadges(painter, index);
}

void TreePicture::paintScore(QPainter& painter, std::size_t index) const {
    const NodeView& node = nodes_[index];
    const QRectF box = boxOf(index);
    const bool isJustBackedUp =
        node.isBackedUp && std::ranges::count(moment_.snapshot->backedUp, node.state, &NodeView::state) > 0;
    QFont font = metrics_.scoreFont;
    font.setStrikeOut(node.role == Role::Replaced);
    const QStringList lines = scoreLinesOf(node);
    const double height = metrics_.hasScoreBeside ? 15 : metrics_.scoreHeight;
    double top = metrics_.hasScoreBeside ? box.bottom() - lines.size() * height : box.bottom() + 2;
    for (const QString& line : lines) {
        const double width = textWidth(line, metrics_.scoreFont);
        drawLine(
            painter,
            {metrics_.hasScoreBeside ? box.right() + 4 : box.center().x() - width / 2, top, width, height},
            line, font, isJustBackedUp ? theme().current : colourOf(node.role, node.side));
        top += height;
    }
}

void TreePicture::paintBadges(QPainter& painter, std::size_t index) const {
    const NodeView& node = nodes_[index];
    const QRectF box = boxOf(index);
    const double radius = TreeMetrics::badgeRadius;
    const QString tag = tagOf(index);
    if (!tag.isEmpty()) {
        const QColor ink = tagColourOf(node, onBest_[index] >= 0, moment_.snapshot->rules);
        const QRectF patch = rectAround({box.center().x(), box.top() - TreeMetrics::tagHeight / 2 - 2},
                                        {textWidth(tag, metrics_.tagFont) + 10, TreeMetrics::tagHeight - 2});
        drawBox(painter, patch, 3, theme().card, QPen(ink, 1.2));
        drawLine(painter, patch, tag, metrics_.tagFont, ink);
    }
    // A badge makes way for the tag, and for the name of the move.
    const bool hasWordsAbove =
        !tag.isEmpty() || (metrics_.drawsStates && textWidth(node.move, fontOfSize(13)) > box.width() - 24);
    const QPointF corner = hasWordsAbove ? QPointF(6, 10) : QPointF(metrics_.isCompact ? 5 : 0, -3);
    if (node.role == Role::Expanded && node.order > 0 && node.order < 1000) {
        const double overhang = node.order < 100 ? 0 : 8;
        drawOrderBadge(painter,
                       metrics_.hasScoreBeside ? box.topRight() + QPointF(radius + 4, radius)
                                               : box.topLeft() + QPointF(-corner.x() - overhang, corner.y()),
                       node, metrics_.tagFont);
    }
    if (node.isReopened) {
        drawReopenedBadge(painter, metrics_.hasScoreBeside ? box.topLeft() : box.topRight() + corner,
                          0.85 * radius);
    }
}

} // namespace searchlab
