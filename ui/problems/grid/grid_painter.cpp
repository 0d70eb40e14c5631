#include "ui/problems/grid/grid_painter.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/views/node_style.hpp"

#include <QtMath>

#include <map>

namespace searchlab {
namespace {

// The smallest cells, in pixels, that have room for each detail.
constexpr double smallestRuledCell = 7;
constexpr double smallestCellWithF = 21;
constexpr double smallestCellWithAll = 50;
constexpr double smallestPrint = 13;

QString shortNumber(double value) {
    return value >= 100 || std::isinf(value) ? formatCost(std::round(value))
                                             : formatCost(std::round(value * 10) / 10);
}

class GridPainter {
public:
    GridPainter(QPainter& painter, const QRectF& bounds, const GridFrame& frame, const GridProblem& problem,
                const Moment& moment)
        : painter_(painter), frame_(frame), problem_(problem), grid_(problem.grid()), moment_(moment),
          inSight_(QRect(frame.pointAt(bounds.topLeft()), frame.pointAt(bounds.bottomRight())) &
                   QRect(0, 0, grid_.width(), grid_.height())),
          hasNumbers_(hasRoomForNumbers()) {}

    void paint(GridImage& image) {
        if (inSight_.isEmpty()) {
            return;
        }
        const QRectF area = frame_.box(inSight_.topLeft()) | frame_.box(inSight_.bottomRight());
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setRenderHint(QPainter::SmoothPixmapTransform, frame_.cell < 1.5);
        painter_.drawImage(area, image.at(problem_.sharedGrid(), moment_.snapshot.get()), inSight_);
        paintRules(area);
        painter_.setRenderHint(QPainter::Antialiasing);
        const std::vector<int> cells = routeOf(moment_);
        paintRoute(bestRouteOf(moment_), blend(theme().goalFill, theme().goal, 0.5), 0.6);
        paintRoute(cells, routeColour(moment_), 0.3);
        for (int y = inSight_.top(); y <= inSight_.bottom() && frame_.cell >= smallestRuledCell; ++y) {
            for (int x = inSight_.left(); x <= inSight_.right(); ++x) {
                paintCell({x, y});
            }
        }
        paintMarkers(cells);
    }

private:
    QPointF centreOf(int cell) const { return frame_.box(grid_.point(cell)).center(); }

    QFont fontOfF() const {
        return fontOfSize(std::max(smallestPrint, std::min(0.4 * frame_.cell, 14 + 0.15 * frame_.cell)),
                          QFont::Medium);
    }

    /// Numbers go from all cells at once when any would be too small to read.
    bool hasRoomForNumbers() const {
        if (frame_.cell < smallestCellWithF) {
            return false;
        }
        QString longest;
        for (int y = inSight_.top(); y <= inSight_.bottom() && moment_.snapshot; ++y) {
            for (int x = inSight_.left(); x <= inSight_.right(); ++x) {
                const int cell = grid_.cellAt({x, y});
                if (const Mark mark = markAt(moment_, cell, sideShownAt(moment_, cell));
                    mark.role != Role::Unreached) {
                    const QString f = shortNumber(moment_.snapshot->rules.f(mark.g, mark.h));
                    longest = f.size() > longest.size() ? f : longest;
                }
            }
        }
        const QString widest =
            QString(longest.size() - longest.count('.'), '0') + QString(longest.count('.'), '.');
        return textWidth(widest, fontOfF()) <= frame_.cell - 1;
    }

    void paintRules(const QRectF& area) {
        QColor colour = theme().ink;
        colour.setAlpha(26);
        std::vector<double> columns;
        for (int x = inSight_.left(); x <= inSight_.right() && frame_.cell >= smallestRuledCell; ++x) {
            columns.push_back(frame_.box({x, 0}).left());
        }
        drawUprights(painter_, area, columns, colour);
        for (int y = inSight_.top(); y <= inSight_.bottom() && frame_.cell >= smallestRuledCell; ++y) {
            painter_.fillRect(QRectF(area.left(), frame_.box({0, y}).top(), area.width(), 1), colour);
        }
        painter_.setPen(QPen(theme().road, 0));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(area);
    }

    /// Straight stretches are drawn one by one: a wide pen takes quadratic time over one long, winding line.
    void paintRoute(const std::vector<int>& cells, const QColor& colour, double thickness) {
        const QRect nearby = inSight_.adjusted(-1, -1, 1, 1);
        painter_.setPen(roundPen(colour, std::max(2.0, thickness * frame_.cell)));
        std::size_t corner = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const QPoint point = grid_.point(cells[index]);
            if (hasNumbers_ && nearby.contains(point)) {
                drawBox(painter_, frame_.box(point).adjusted(1, 1, -1, -1), frame_.cell / 8,
                        blend(theme().card, colour, 0.25), QPen(colour, 2));
            }
            const bool turns =
                index + 1 == cells.size() ||
                (index > 0 && cells[index + 1] - cells[index] != cells[index] - cells[index - 1]);
            const QPointF from = centreOf(cells[corner]);
            if (!hasNumbers_ && turns && (centreOf(cells[index]) - from).manhattanLength() >= 1.5) {
                painter_.drawLine(from, centreOf(cells[index]));
                corner = index;
            }
        }
    }

    /// A glyph, or a frame where the cell holds numbers.
    Stamp& stampOf(Role role, Side from) {
        const double side = frame_.cell;
        const auto draw = [this, side, role, from](QPainter& painter, QPointF centre) {
            if (hasNumbers_) {
                drawBox(painter, rectAround(centre, {side - 2, side - 2}), side / 8, Qt::NoBrush,
                        QPen(colourOf(role, from), 1.5, Qt::DotLine));
            } else {
                drawGlyph(painter, centre, 0.36 * side, role, 0, from);
            }
        };
        return stamps_.try_emplace({role, from}, side / 2 + 1, draw).first->second;
    }

    void paintCell(QPoint point) {
        const int cell = grid_.cellAt(point);
        const Side from = sideShownAt(moment_, cell);
        const Mark mark = markAt(moment_, cell, from);
        const QRectF box = frame_.box(point);
        const double side = frame_.cell;
        if (mark.role == Role::Unreached) {
            if (grid_.cost(cell) > 1 && side >= smallestCellWithF) {
                drawLine(painter_, box, "×" + QString::number(grid_.cost(cell)),
                         fontOfSize(std::max(smallestPrint, 0.4 * side)), theme().ink);
            }
            return;
        }
        if (!hasNumbers_) {
            if (mark.role == Role::Waiting || mark.role == Role::CutOff) {
                stampOf(mark.role, from).drawAt(painter_, box.center());
            }
            return;
        }
        if (mark.role == Role::Waiting) {
            stampOf(mark.role, from).drawAt(painter_, box.center());
        }
        if (from == Side::Backward) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(theme().backward);
            painter_.drawPolygon(QPolygonF{box.topRight(), box.topRight() - QPointF(0.3 * side, 0),
                                           box.topRight() + QPointF(0, 0.3 * side)});
        }
        const Rules& rules = moment_.snapshot->rules;
        const QString f = shortNumber(rules.f(mark.g, mark.h));
        if (side < smallestCellWithAll || rules.priority < Priority::H) {
            drawLine(painter_, box, f, fontOfF(), theme().ink);
            return;
        }
        const QRectF inner = box.adjusted(0, side / 16, 0, -side / 16);
        const QFont small = fontOfSize(std::max(smallestPrint, 0.235 * side));
        const auto line = [&](int index) {
            return QRectF(inner.left(), inner.top() + index * inner.height() / 3, inner.width(),
                          inner.height() / 3);
        };
        drawLine(painter_, line(0), "g " + shortNumber(mark.g), small, theme().ink);
        drawLine(painter_, line(1), "h " + shortNumber(mark.h), small, theme().ink);
        drawLine(painter_, line(2), "f " + f, fontOfSize(0.27 * side, QFont::Bold), theme().ink);
    }

    void paintMarkers(const std::vector<int>& cells) {
        const double radius = frame_.markerRadius();
        const double reach = std::max(frame_.cell / 2, 0.6 * radius);
        if (!moment_.pointed.empty() && moment_.pointed[0] < grid_.size()) {
            painter_.fillRect(rectAround(centreOf(moment_.pointed[0]), QSizeF(2 * reach, 2 * reach)),
                              haloColour());
        }
        if (moment_.hasBegun() && moment_.solution() == nullptr) {
            // A ring would cross the numbers in the cells beside it.
            const QRectF ring =
                rectAround(centreOf(moment_.state()[0]), QSizeF(2 * reach + 4, 2 * reach + 4));
            drawBox(painter_, ring, !hasNumbers_ ? reach + 2 : frame_.cell / 6, Qt::NoBrush,
                    QPen(theme().current, std::max(2.0, frame_.cell / 11)));
        }
        // Where cells hold three numbers, the markers move to a corner.
        const bool standAside = frame_.cell >= smallestCellWithAll && moment_.hasBegun();
        const QPointF aside = standAside ? QPointF(-0.45, -0.45) * frame_.cell : QPointF();
        const double size = standAside ? 0.5 * radius : radius;
        const bool isGoalBare =
            markAt(moment_, problem_.to(), sideShownAt(moment_, problem_.to())).role == Role::Unreached;
        drawGlyph(painter_, centreOf(problem_.to()) + (isGoalBare ? QPointF() : aside),
                  isGoalBare ? radius : size, Role::Goal);
        if (const std::optional<int> meeting = meetingOf(moment_)) {
            drawMeeting(painter_, centreOf(*meeting) + aside, 1.3 * size);
        }
        const bool drives = moment_.replay && cells.size() > 1;
        const int car = drives ? cells.back() : problem_.from();
        const QPointF heading = drives ? centreOf(car) - centreOf(cells[cells.size() - 2])
                                : cells.size() > 1 && cells[0] == car ? centreOf(cells[1]) - centreOf(car)
                                                                      : QPointF(1, 0);
        drawCar(painter_, centreOf(car) + aside, size, heading);
    }

    QPainter& painter_;
    const GridFrame& frame_;
    const GridProblem& problem_;
    const Grid& grid_;
    const Moment& moment_;
    QRect inSight_;
    bool hasNumbers_;
    std::map<std::pair<Role, Side>, Stamp> stamps_;
};

} // namespace

QPoint GridFrame::pointAt(QPointF pixel) const {
    const QPointF point = (pixel - origin) / cell;
    return {qFloor(std::clamp(point.x(), -1e6, 1e6)), qFloor(std::clamp(point.y(), -1e6, 1e6))};
}

double GridFrame::markerRadius() const {
    return std::max(0.52 * cell, 8 * theme().scale);
}

void paintGrid(QPainter& painter, const QRectF& bounds, const GridFrame& frame, const GridProblem& problem,
               const Moment& moment, GridImage& image) {
    GridPainter(painter, bounds, frame, problem, moment).paint(image);
}

void paintContourKey(QPainter& painter, const QRectF& strip, const Contours& contours, const Rules& rules) {
    const QFont font = theme().font(13);
    const QString low = tr("%1 from %2").arg(letterOfF(rules), formatCost(contours.lowest));
    const QString high = tr("to %1").arg(formatCost(contours.highest));
    const double swatch = theme().px(14);
    const double gap = theme().px(6);
    const int used = contours.bandOf(contours.highest) + 1;
    double x = strip.center().x() - used * swatch / 2;
    drawLine(painter, {strip.left(), strip.top(), x - gap - strip.left(), strip.height()}, low, font,
             theme().muted, Qt::AlignRight);
    for (int band = 0; band < used; ++band, x += swatch) {
        painter.fillRect(QRectF(x, strip.center().y() - 0.35 * swatch, swatch, 0.7 * swatch),
                         Contours::colourOf(band));
    }
    drawLine(painter, {x + gap, strip.top(), strip.right() - x - gap, strip.height()}, high, font,
             theme().muted, Qt::AlignLeft);
}

} // namespace searchlab
