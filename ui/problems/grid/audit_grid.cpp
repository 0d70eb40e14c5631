#include "ui/problems/grid/audit_grid.hpp"

#include "core/problems/grid/grid_problem.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMouseEvent>

namespace searchlab {
namespace {

enum Shade : std::uint8_t { WallShade, CutOffShade, SafeShade, OverShade, GoalShade };

} // namespace

AuditGrid::AuditGrid(std::function<void(const State&)> pick) : pick_(std::move(pick)) {
    setAccessibleName(tr("Audited grid"));
}

const Grid* AuditGrid::grid() const {
    const auto* problem = audit_ ? dynamic_cast<const GridProblem*>(audit_->census->problem.get()) : nullptr;
    return problem == nullptr ? nullptr : &problem->grid();
}

void AuditGrid::setAudit(std::shared_ptr<const Audit> audit) {
    if (audit != audit_) {
        audit_ = std::move(audit);
        cells_ = grid() == nullptr ? QImage() : drawCells();
        update();
    }
}

QImage AuditGrid::drawCells() const {
    const Grid& cells = *grid();
    QImage image(cells.width(), cells.height(), QImage::Format_Indexed8);
    const auto shade = [&](int cell, Shade value) { image.scanLine(cells.y(cell))[cells.x(cell)] = value; };
    for (int cell = 0; cell < cells.size(); ++cell) {
        shade(cell, cells.isWall(cell) ? WallShade : CutOffShade);
    }
    for (std::size_t state = 0; state < audit_->census->size(); ++state) {
        shade(audit_->census->states[state][0], audit_->isOverestimated(state) ? OverShade
                                                : state == 0                   ? GoalShade
                                                                               : SafeShade);
    }
    return image;
}

QRectF AuditGrid::frame() const {
    return rectAround(QRectF(rect()).center(), QSizeF(cells_.size()).scaled(size(), Qt::KeepAspectRatio));
}

void AuditGrid::paintEvent(QPaintEvent* /*event*/) {
    if (cells_.isNull()) {
        return;
    }
    SmoothPainter painter(this);
    cells_.setColorTable({theme().muted.rgb(), theme().well.rgb(), theme().expandedFill.rgb(),
                          blend(theme().card, theme().current, 0.6).rgb(), theme().goal.rgb()});
    const QRectF area = frame();
    painter.drawImage(area, cells_);
    const double pitch = area.width() / cells_.width();
    if (pitch < 6) {
        return; // strokes would only smear the cells
    }
    const auto centreOf = [&](std::size_t state) {
        return area.topLeft() +
               (QPointF(grid()->point(audit_->census->states[state][0])) + QPointF(0.5, 0.5)) * pitch;
    };
    QList<QLineF> strokes;
    for (const BrokenMove& move : audit_->brokenMoves) {
        const QLineF whole(centreOf(move.from), centreOf(move.to));
        strokes << QLineF(whole.pointAt(0.25), whole.pointAt(0.75));
    }
    painter.setPen(QPen(theme().ink, std::max(1.0, pitch / 16)));
    painter.drawLines(strokes);
}

void AuditGrid::mousePressEvent(QMouseEvent* event) {
    if (cells_.isNull() || !frame().contains(event->position())) {
        return;
    }
    const QPointF place = (event->position() - frame().topLeft()) * cells_.width() / frame().width();
    const QPoint point(static_cast<int>(place.x()), static_cast<int>(place.y()));
    if (const auto state = audit_->census->states.find(State{grid()->cellAt(point)});
        state && grid()->contains(point)) {
        pick_(audit_->census->state(*state));
    }
}

AuditView makeGridAudit(const std::function<void(const State&)>& pick) {
    auto* view = new AuditGrid(pick);
    return {view, tr("Overestimated cells in vermilion, inconsistent moves as strokes"),
            [view](const ProblemPtr&, const std::shared_ptr<const Audit>& audit) { view->setAudit(audit); }};
}

} // namespace searchlab
