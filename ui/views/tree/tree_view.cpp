#include "ui/views/tree/tree_view.hpp"

#include "ui/views/node_style.hpp"

#include <QMouseEvent>

namespace searchlab {
namespace {

constexpr double smallestLegibleZoom = 0.8;
constexpr double largestNaturalZoom = 1.25;

/// The centre of a window of this length that is as near `wanted` as it can be without leaving the range.
double centreWithin(double wanted, double length, double low, double high) {
    return high - low <= length ? (low + high) / 2 : std::clamp(wanted, low + length / 2, high - length / 2);
}

LegendEntry boxEntry(const QString& name, Role role, Side side) {
    return {name, [=](QPainter& painter) {
                drawBox(painter, rectAround({}, {17, 13}), role == Role::Waiting ? 2 : 6.5,
                        fillOf(role, side),
                        QPen(colourOf(role, side), 1.4, role == Role::CutOff ? Qt::DashLine : Qt::SolidLine));
            }};
}

} // namespace

bool needsTree(const Moment& moment) {
    return moment.hasBegun() && !moment.snapshot->tree.empty() &&
           moment.snapshot->rules.bound == Bound::BestAlternative &&
           moment.snapshot->rules.priority == Priority::F;
}

TreeView::TreeView(StatePictureSource pictureOf) : pictureOf_(pictureOf) {
    setAccessibleName(tr("Search tree"));
}

const TreePicture& TreeView::picture() const {
    if (!picture_) {
        picture_.emplace(moment(), pictureOf_);
    }
    return *picture_;
}

std::vector<LegendEntry> TreeView::legend() const {
    return legendOfMarks(moment(), {boxEntry(tr("goal"), Role::Goal, Side::Forward)}, boxEntry);
}

ZoomView::Camera TreeView::naturalCamera() const {
    if (picture().isEmpty()) {
        return {};
    }
    const QRectF extent = picture().extent();
    const QRectF focus = picture().focus();
    const auto zoomToFit = [this](const QRectF& area) {
        return std::max(0.01, std::min(width() / area.width(), height() / area.height()));
    };
    // Seeing both sides of a search at once is worth smaller print.
    const bool fitsBothSides =
        hasTwoSides(moment().snapshot->rules.algorithm) && zoomToFit(extent) >= 0.48 * theme().scale;
    const double least = fitsBothSides ? 0
                                       : std::clamp(zoomToFit(focus), 0.55 * theme().scale,
                                                    smallestLegibleZoom * theme().scale);
    const double zoom = std::clamp(zoomToFit(extent), least, largestNaturalZoom * theme().scale);
    const QSizeF seen = QSizeF(size()) / zoom;
    // A short tree hangs from the top, so that it grows downward without moving.
    const double bottom = std::max(extent.bottom(), extent.top() + seen.height());
    return {{centreWithin(focus.center().x(), seen.width(), extent.left(), extent.right()),
             centreWithin(focus.center().y(), seen.height(), extent.top(), bottom)},
            zoom};
}

void TreeView::follow(const Moment& before) {
    if (before.snapshot == moment().snapshot && before.replay == moment().replay) {
        return;
    }
    picture_.reset();
    if (!moment().snapshot) {
        lastPainted_.reset();
        resetCamera();
    } else if (isSteeredByUser()) {
        const QRectF seen(toPlane({}), toPlane(rect().bottomRight()));
        if (!picture().isEmpty() && !seen.contains(picture().focus().center())) {
            steer({picture().focus().center(), camera().zoom});
        }
    } else if (moment().animates && moment().snapshot->treeIsWhole && lastPainted_ && isVisible()) {
        glideFrom(*lastPainted_);
    } else {
        resetCamera();
    }
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    if (picture().isEmpty()) {
        const Outcome* outcome = moment().snapshot ? moment().snapshot->outcome.get() : nullptr;
        if (outcome != nullptr && !outcome->result.whyUnsolvable.isEmpty()) {
            drawLine(painter, rect(), tr("There is nothing to search."), theme().font(15), theme().muted);
        }
        return;
    }
    lastPainted_ = camera();
    painter.translate(toScreen({}));
    painter.scale(lastPainted_->zoom, lastPainted_->zoom);
    picture().paint(painter, {toPlane({}), toPlane(rect().bottomRight())}, moment().pointed);
    if (!moment().hasBegun()) {
        painter.resetTransform();
        drawLine(painter, rect(), tr("The tree grows from here, step by step."), theme().font(15),
                 theme().muted);
    } else if (!moment().snapshot->treeIsWhole) {
        painter.resetTransform();
        const QRectF band(0, 0, width(), theme().px(18));
        painter.fillRect(band, theme().card);
        drawLine(painter, band, tr("Showing only the current path and its siblings"), theme().font(13),
                 theme().muted, Qt::AlignLeft);
    }
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const NodeView* node = picture().nodeAt(toPlane(event->position()));
    emit pointed(node != nullptr ? node->state : State{});
}

} // namespace searchlab
