#include "ui/views/tree/tree_picture.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/views/node_style.hpp"

#include <QPainterPath>

namespace searchlab {
namespace {

constexpr double scoreHeight = 18;

QFont treeNameFont() {
    return fontOfSize(15, QFont::DemiBold);
}

QFont treeScoreFont() {
    return fontOfSize(14, QFont::DemiBold);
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
    QString longestName;
    QString longestScore;
    for (const NodeView& node : nodes()) {
        const QString name = states_.isText() ? nameOf(node) : tr("start");
        const QString score = scoreOf(node.g, node.h, moment_.snapshot->rules, format_);
        longestName = name.size() > longestName.size() ? name : longestName;
        longestScore = score.size() > longestScore.size() ? score : longestScore;
    }
    boxSize_ = drawsStates_
                   ? states_.size + QSizeF(5, 5)
                   : QSizeF(std::clamp(textWidth(longestName, treeNameFont()) + 14, 44.0, 112.0), 28);
    pitch_ = {std::max(boxSize_.width(), textWidth(longestScore, treeScoreFont())) + 16,
              boxSize_.height() + scoreHeight + (drawsStates_ ? 36 : 30)};

    current_ = indexInLimelight();
    isOnPath_.resize(nodes().size());
    for (int index = current_; index >= 0; index = layout_.parents[index]) {
        isOnPath_[index] = true;
    }
    const int centre = std::max(current_, 0);
    for (int index = 0; index < std::ssize(nodes()); ++index) {
        extent_ |= cellOf(index);
        if (index == centre || layout_.parents[index] == centre) {
            focus_ |= cellOf(index);
        }
    }
    focus_.setTop(std::max(extent_.top(), focus_.top() - pitch_.height()));
}

int TreePicture::indexInLimelight() const {
    if (!moment_.hasBegun()) {
        return -1;
    }
    const Result* solution = moment_.solution();
    const auto node = solution != nullptr
                          ? std::ranges::find(nodes(), Role::Goal, &NodeView::role)
                          : std::ranges::find(nodes(), moment_.snapshot->current->id, &NodeView::id);
    int index = node == nodes().end() ? -1 : static_cast<int>(node - nodes().begin());
    if (solution != nullptr && moment_.replay) {
        for (std::size_t move = *moment_.replay + 1; move < solution->path.size() && index >= 0; ++move) {
            index = layout_.parents[index];
        }
    }
    return index;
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
    return boxOf(index) + QMarginsF(side, 16, side, scoreHeight + 4);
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
    painter.strokePath(branch, isOnPath_[index] ? roundPen(pathColour, 4) : QPen(colourOf(node.role), 1.6));
    if (drawsStates_) {
        drawTag(painter, end - QPointF(0, 12), node.move, fontOfSize(13), theme().muted);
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
    drawBox(painter, box, corner, fillOf(node.role),
            isCurrent && node.role != Role::Goal
                ? QPen(theme().current, 3.5)
                : QPen(colourOf(node.role), isCurrent ? 3.5 : 1.8, isDead ? Qt::DashLine : Qt::SolidLine));
    if (drawsStates_) {
        states_.paint(painter, box.adjusted(2.5, 2.5, -2.5, -2.5), node.state);
    } else {
        drawLine(painter, box.adjusted(5, 0, -5, 0), nameOf(node), treeNameFont(),
                 isDead ? theme().muted : theme().ink);
    }
    QFont font = treeScoreFont();
    font.setStrikeOut(node.role == Role::Replaced);
    drawLine(
        painter,
        rectAround({box.center().x(), box.bottom() + scoreHeight / 2 + 2}, {pitch_.width(), scoreHeight}),
        scoreOf(node.g, node.h, moment_.snapshot->rules, format_), font, colourOf(node.role));
    if (node.role == Role::Expanded && node.order > 0 && node.order < 1000) {
        drawGlyph(painter, box.topLeft() - QPointF(0, 3), 10.5, Role::Expanded, node.order);
    }
    if (node.isReopened) {
        drawReopenedBadge(painter, box.topRight() - QPointF(0, 3), 10.5);
    }
}

} // namespace searchlab
