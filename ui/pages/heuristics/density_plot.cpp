#include "ui/pages/heuristics/density_plot.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/search/cost.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace searchlab {
namespace {

constexpr double axisTextSize = 13;

QPoint directionOfKey(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

DensityPlot::DensityPlot() {
    setAccessibleName(tr("Estimate against true distance"));
    setFocusPolicy(Qt::StrongFocus);
}

void DensityPlot::setDensity(std::shared_ptr<const Density> density, ProblemPtr problem) {
    if (density != density_) {
        density_ = std::move(density);
        problem_ = std::move(problem);
        chosen_ = nullptr;
        setAccessibleDescription({});
        update();
    }
}

QRectF DensityPlot::plotArea() const {
    const double line = theme().px(1.25 * axisTextSize);
    const double tickWidth =
        textWidth(formatCost(std::ceil(density_->greatestH())), theme().font(axisTextSize));
    return QRectF(rect()).adjusted(tickWidth + 2.2 * line, 0.3 * line, -0.6 * line, -2.4 * line);
}

/// In distance and h, with room around the outermost cells.
QRectF DensityPlot::range() const {
    const double across = std::max(0.6 * density_->distanceStep(), 0.025 * density_->greatestDistance());
    const double upward = std::max(0.6 * density_->cellHeight(), 0.025 * density_->greatestH());
    return QRectF(0, 0, density_->greatestDistance(), density_->greatestH())
        .adjusted(-across, -upward, across, upward);
}

QPointF DensityPlot::pixelOf(double distance, double h) const {
    const QRectF area = plotArea();
    const QRectF values = range();
    return {area.left() + area.width() * (distance - values.left()) / values.width(),
            area.bottom() - area.height() * (h - values.top()) / values.height()};
}

QRectF DensityPlot::rectOf(const Density::Cell& cell) const {
    const QPointF step = pixelOf(density_->distanceStep(), 0) - pixelOf(0, density_->cellHeight());
    const double dot = theme().px(13);
    return rectAround(pixelOf(cell.distance, cell.h),
                      density_->hStep() == 0 ? QSizeF(dot, dot) : QSizeF(step.x(), step.y()));
}

const Density::Cell* DensityPlot::cellAt(QPointF pixel) const {
    const Density::Cell* nearest = nullptr;
    double least = theme().px(8);
    for (const Density::Cell& cell : density_->cells()) {
        const QRectF box = rectOf(cell);
        const double gap = box.contains(pixel) ? 0 : lengthOf(box.center() - pixel);
        if (gap <= least) {
            least = gap;
            nearest = &cell;
        }
    }
    return nearest;
}

QString DensityPlot::describe(const Density::Cell& cell) const {
    return tr("%1 near true distance %2 and h %3")
        .arg(countOfStates(cell.count, *problem_), formatCost(cell.distance), formatCost(cell.h));
}

void DensityPlot::choose(const Density::Cell* cell) {
    if (cell != nullptr) {
        chosen_ = cell;
        setAccessibleDescription(describe(*cell));
        update();
        emit chosen(*cell);
    }
}

bool DensityPlot::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        !directionOfKey(dynamic_cast<QKeyEvent*>(event)->key()).isNull()) {
        event->accept();
    } else if (event->type() == QEvent::ToolTip && density_) {
        const auto* help = dynamic_cast<QHelpEvent*>(event);
        const Density::Cell* cell = cellAt(help->pos());
        QToolTip::showText(help->globalPos(), cell == nullptr ? QString() : describe(*cell), this);
        return true;
    }
    return QWidget::event(event);
}

void DensityPlot::mousePressEvent(QMouseEvent* event) {
    if (density_) {
        choose(cellAt(event->position()));
    }
}

void DensityPlot::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = directionOfKey(event->key());
    if (!density_ || direction.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (chosen_ == nullptr) {
        choose(density_->cells().data());
        return;
    }
    // The nearest cell that way, where straying to the side counts double.
    const Density::Cell* next = nullptr;
    double least = infinity;
    for (const Density::Cell& cell : density_->cells()) {
        const QPointF offset = rectOf(cell).center() - rectOf(*chosen_).center();
        const double ahead = QPointF::dotProduct(offset, direction);
        if (const double effort = ahead + 2 * lengthOf(offset - ahead * direction);
            ahead > 0 && effort < least) {
            least = effort;
            next = &cell;
        }
    }
    choose(next);
}

void DensityPlot::paintEvent(QPaintEvent* /*event*/) {
    if (!density_ || density_->cells().empty()) {
        return;
    }
    SmoothPainter painter(this);
    paintAxes(painter);
    paintCells(painter);
    painter.setPen(QPen(theme().ink, 1.4 * theme().scale, Qt::DashLine));
    painter.drawLine(pixelOf(0, 0), pixelOf(density_->greatestDistance(), density_->greatestDistance()));
    paintLegend(painter, tr("above the line: overestimates"), theme().current, true);
    paintLegend(painter, tr("on or below the line: safe"), theme().expanded, false);
    if (chosen_ != nullptr) {
        const double margin = theme().px(1.5);
        drawBox(painter, rectOf(*chosen_).adjusted(-margin, -margin, margin, margin), theme().px(3),
                Qt::NoBrush, QPen(theme().ink, 2.5 * theme().scale));
    }
}

void DensityPlot::paintAxes(QPainter& painter) const {
    const QRectF area = plotArea();
    const QFont font = theme().font(axisTextSize);
    const double line = theme().px(1.25 * axisTextSize);
    const auto tickStep = [](double greatest, double room) {
        return std::max(roundStepAbove(greatest / std::max(2.0, room)), greatest >= 3 ? 1.0 : 0.0);
    };
    const double upward = tickStep(density_->greatestH(), area.height() / (3 * line));
    for (int tick = 0; tick * upward <= density_->greatestH(); ++tick) {
        const double y = std::round(pixelOf(0, tick * upward).y()) + 0.5;
        painter.setPen(blend(theme().border, theme().card, 0.4));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        drawLine(painter, {0, y - line / 2, area.left() - line / 2, line}, formatCost(tick * upward), font,
                 theme().muted, Qt::AlignRight);
    }
    const double across = tickStep(density_->greatestDistance(), area.width() / (3.5 * line));
    for (int tick = 0; tick * across <= density_->greatestDistance(); ++tick) {
        drawLine(painter,
                 rectAround({pixelOf(tick * across, 0).x(), area.bottom() + 0.75 * line}, {300, line}),
                 formatCost(tick * across), font, theme().muted);
    }
    drawLine(painter, {area.left(), height() - line, area.width(), line}, tr("true distance h*"), font,
             theme().muted);
    painter.save();
    painter.rotate(-90);
    drawLine(painter, rectAround({-area.center().y(), line / 2}, {area.height(), line}),
             density_->isCapped() ? tr("estimate h (the top row holds all that are higher)")
                                  : tr("estimate h"),
             font, theme().muted);
    painter.restore();
}

void DensityPlot::paintCells(QPainter& painter) const {
    const bool isExact = density_->hStep() == 0;
    const auto most =
        static_cast<double>(std::ranges::max(density_->cells(), {}, &Density::Cell::count).count);
    for (const Density::Cell& cell : density_->cells()) {
        // Lone overestimates matter most, so they are never faint.
        const double faintest = isExact ? 1 : cell.isOver ? 0.42 : 0.22;
        const double share = std::log(static_cast<double>(cell.count)) / std::log(most + 1);
        const QColor colour = blend(theme().card, cell.isOver ? theme().current : theme().expanded,
                                    faintest + (1 - faintest) * share);
        const QRectF box = rectOf(cell);
        const double gap =
            isExact ? 0 : std::min(0.07 * std::min(box.width(), box.height()), 1.0 * theme().px(1));
        drawBox(painter, box.adjusted(gap, gap, -gap, -gap),
                isExact && !cell.isOver ? box.width() / 2 : theme().px(2), colour,
                isExact ? QPen(theme().card) : QPen(Qt::NoPen));
    }
}

/// In its corner, unless cells lie there: then at the first free place further along the edge.
void DensityPlot::paintLegend(QPainter& painter, const QString& text, const QColor& colour,
                              bool isAbove) const {
    const QFont font = theme().font(15, QFont::DemiBold);
    const QRectF area = plotArea().adjusted(theme().px(14), theme().px(10), -theme().px(6), -theme().px(22));
    QRectF box(area.topLeft(), QSizeF(textWidth(text, font) + 2, 1.4 * font.pixelSize()));
    if (!isAbove) {
        box.moveBottomRight(area.bottomRight());
    }
    const auto isOnItsSide = [&] {
        const QPointF corner = isAbove ? box.bottomRight() : box.topLeft();
        const QPointF origin = pixelOf(0, 0);
        const QPointF slope = pixelOf(1, 1) - origin;
        return (corner.y() < origin.y() + slope.y() * (corner.x() - origin.x()) / slope.x()) == isAbove;
    };
    for (; isOnItsSide(); box.translate(0, (isAbove ? 0.5 : -0.5) * box.height())) {
        if (std::ranges::none_of(density_->cells(),
                                 [&](const auto& cell) { return rectOf(cell).intersects(box); })) {
            painter.fillRect(box, theme().card);
            drawLine(painter, box, text, font, colour);
            return;
        }
    }
}

Table DensityPlot::numbers() const {
    Table table{{{"distance", true}, {"h", true}, {"states", true}, {"overestimated"}}};
    for (const Density::Cell& cell : density_ ? density_->cells() : std::vector<Density::Cell>{}) {
        table.rows << QStringList{plainNumber(cell.distance), plainNumber(cell.h),
                                  QString::number(cell.count), cell.isOver ? "yes" : "no"};
    }
    return table;
}

} // namespace searchlab
