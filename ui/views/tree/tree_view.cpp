#include "ui/views/tree/tree_view.hpp"

#include "core/text/tr.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/tree_legend.hpp"

#include <QMouseEvent>

namespace searchlab {
namespace {

constexpr std::size_t mostRoomyNodes = 120;
constexpr double bandMargin = 12; // round the root's stand-in, on the plane

/// The centre of a window of this length that is as near `wanted` as it can be without leaving the range.
double centreWithin(double wanted, double length, double low, double high) {
    return high - low <= length ? (low + high) / 2 : std::clamp(wanted, low + length / 2, high - length / 2);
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

std::vector<LegendEntry> TreeView::legend() const {
    return legendOfTree(moment());
}

double TreeView::noteHeight() const {
    return moment().hasBegun() && !moment().snapshot->treeIsWhole ? theme().px(18) : 0;
}

const TreeView::Framing& TreeView::framing() const {
    if (framing_ && framing_->size == size() && framing_->scale == theme().scale) {
        return *framing_;
    }
    const QSizeF room = QSizeF(width(), height() - noteHeight()).expandedTo({1, 1});
    const auto zoomToFit = [&](const TreePicture& tree) {
        return tree.isEmpty()
                   ? 1
                   : std::min(room.width() / tree.extent().width(), room.height() / tree.extent().height());
    };
    // At a zoom of 1 the smallest print has 13 pixels.
    const double least = std::max(1.0, 0.8 * theme().scale);
    const double largest =
        std::max({least, 1.25 * theme().scale, std::min(width() / 560.0, height() / 360.0)});
    const bool mayBeRoomy = !moment().snapshot || moment().snapshot->tree.size() <= mostRoomyNodes;
    TreePicture tree(moment(), pictureOf_, mayBeRoomy ? TreeDensity::Roomy : TreeDensity::Compact);
    if (mayBeRoomy && zoomToFit(tree) < least) {
        // Scores beside the boards save height and cost width, so a broad tree gains nothing.
        if (TreePicture compact(moment(), pictureOf_, TreeDensity::Compact);
            zoomToFit(compact) > zoomToFit(tree)) {
            tree = std::move(compact);
        }
    }
    const double zoom = std::clamp(zoomToFit(tree), least, largest);
    tree.spreadOver(room.height() / zoom - 4);
    framing_ = {std::move(tree), size(), theme().scale, {{}, zoom}};
    if (!framing_->picture.isEmpty()) {
        aim(*framing_, room / zoom);
    }
    return *framing_;
}

void TreeView::aim(Framing& framing, QSizeF room) const {
    const TreePicture& tree = framing.picture;
    const QRectF extent = tree.extent();
    const QRectF both = tree.focus() | tree.root();
    const bool holdsRoot =
        !tree.root().isNull() && both.width() <= room.width() + 0.5 && both.height() <= room.height() + 0.5;
    const QRectF wanted = holdsRoot ? both : tree.focus();
    // A short tree hangs from the top, so that it grows downward without moving.
    double top = extent.top();
    if (!holdsRoot) {
        const double band = tree.sizeOfRoot().height() + bandMargin;
        if (!tree.sizeOfRoot().isEmpty() && band + 0.7 * wanted.height() <= room.height()) {
            framing.cut = tree.forkBelow(wanted.bottom() - room.height() + band);
            top = framing.cut->y() + 2 - band; // past the outlines of the level above
        } else {
            const double bottom = std::max(extent.bottom(), extent.top() + room.height());
            top = centreWithin(wanted.center().y(), room.height(), extent.top(), bottom) - room.height() / 2;
        }
    }
    framing.camera.centre = {centreWithin(wanted.center().x(), room.width(), extent.left(), extent.right()),
                             top + height() / framing.camera.zoom / 2};
}

/// The band goes once the user moves the camera, to see what was under it.
double TreeView::bandHeight() const {
    return framing().cut && !isSteeredByUser()
               ? (picture().sizeOfRoot().height() + bandMargin) * naturalCamera().zoom
               : 0;
}

void TreeView::paintBand(QPainter& painter) const {
    const double zoom = naturalCamera().zoom;
    const QSizeF room = QSizeF(width(), bandHeight()) / zoom;
    const QSizeF size = picture().sizeOfRoot();
    const double half = std::min(size.width() / 2 + 2, room.width() / 2);
    const double x = std::clamp(toScreen(*framing().cut).x() / zoom, half, room.width() - half);
    const QRectF box({x - size.width() / 2, 1}, size);
    painter.scale(zoom, zoom);
    painter.fillRect(QRectF({}, room), theme().card);
    painter.setPen(QPen(theme().border, 1, Qt::DashLine));
    painter.drawLine(QLineF(0, room.height() - 4, room.width(), room.height() - 4));
    painter.setPen(QPen(routeColour(moment()), 2, Qt::DotLine, Qt::FlatCap));
    painter.drawLine(QLineF(x, box.bottom(), x, room.height()));
    picture().paintRoot(painter, box);

    const std::optional<int> depth = picture().depth();
    const bool isOnRight = x < room.width() / 2;
    painter.setFont(fontOfSize(13));
    painter.setPen(theme().muted);
    painter.drawText(isOnRight ? QRectF(box.topRight() + QPointF(8, 0), QPointF(room.width(), box.bottom()))
                               : QRectF(QPointF(0, box.top()), box.bottomLeft() - QPointF(8, 0)),
                     Qt::TextWordWrap | Qt::TextDontClip | Qt::AlignVCenter |
                         (isOnRight ? Qt::AlignLeft : Qt::AlignRight),
                     depth ? trn("the root, %n level above", "the root, %n levels above", *depth)
                           : tr("the root, far above"));
    painter.resetTransform();
}

void TreeView::follow(const Moment& before) {
    if (before.snapshot == moment().snapshot && before.replay == moment().replay) {
        return;
    }
    framing_.reset();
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
    painter.resetTransform();
    if (bandHeight() > 0) {
        paintBand(painter);
    }
    if (!moment().hasBegun()) {
        drawLine(painter, rect(), tr("The tree grows from here, step by step."), theme().font(15),
                 theme().muted);
    } else if (noteHeight() > 0) {
        const QRectF band(0, height() - noteHeight(), width(), noteHeight());
        painter.fillRect(band, theme().card);
        drawLine(painter, band, tr("Showing only the current path and its siblings"), theme().font(13),
                 theme().muted, Qt::AlignLeft);
    }
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    ZoomView::mouseMoveEvent(event);
    const NodeView* node =
        event->position().y() < bandHeight() ? nullptr : picture().nodeAt(toPlane(event->position()));
    emit pointed(node != nullptr ? node->state : State{});
}

} // namespace searchlab
