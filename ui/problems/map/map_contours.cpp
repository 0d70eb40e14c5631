#include "ui/problems/map/map_contours.hpp"

#include "core/text/format.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <array>
#include <cmath>
#include <map>

namespace searchlab {
namespace {

constexpr int mostContours = 3;

/// The multiples of the smallest round number of which a few lead from `low` up to `high`. The last is
/// `high` itself if rounding would reach `waiting`, past which the search may still find more nodes.
std::vector<double> roundLevels(double low, double high, double waiting) {
    if (!isCheaper(low, high)) {
        return {high};
    }
    const double magnitude = std::pow(10, std::floor(std::log10((high - low) / mostContours)));
    double gap = 0;
    for (const double factor : {20, 10, 5, 3, 2, 1}) {
        const double tried = factor * magnitude;
        gap = std::ceil(high / tried) - std::floor(low / tried) <= mostContours ? tried : gap;
    }
    std::vector<double> levels;
    for (int count = mostContours; count-- > 0;) {
        levels.push_back((std::ceil(high / gap) - count) * gap);
    }
    levels.back() = levels.back() < waiting ? levels.back() : high;
    return levels;
}

std::vector<double> levelsOf(const Marks& marks, const Rules& rules) {
    double low = infinity;
    double high = -infinity;
    double waiting = infinity;
    for (std::size_t place = 0; place < marks.size(); ++place) {
        const Mark mark = marks[place];
        const double f = rules.f(mark.g, mark.h);
        if (mark.role == Role::Waiting) {
            waiting = std::min(waiting, f);
        } else if (mark.role != Role::Unreached && std::isfinite(f)) {
            low = std::min(low, f);
            high = std::max(high, f);
        }
    }
    return low <= high ? roundLevels(low, high, waiting) : std::vector<double>{};
}

double squaredDistanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double part = line.p1() == line.p2() ? 0
                                               : QPointF::dotProduct(point - line.p1(), along) /
                                                     QPointF::dotProduct(along, along);
    const QPointF apart = point - line.p1() - along * std::clamp(part, 0.0, 1.0);
    return QPointF::dotProduct(apart, apart);
}

double distanceTo(const QList<QLineF>& lines, QPointF point) {
    double least = 1e12;
    for (const QLineF& line : lines) {
        least = std::min(least, squaredDistanceTo(line, point));
    }
    return std::sqrt(least);
}

/// What lies within `reach` of some places and of the roads that led to them, less a clearing round each
/// other place. A place is a line of no length.
struct ContourBand {
    /// Above 0 inside. A clearing never reaches past halfway to a place that is inside.
    double heightAt(QPointF point) const {
        const double toInside = distanceTo(inside, point);
        const double within = reach - std::min(toInside, distanceTo(roads, point));
        return within <= -clearing
                   ? within
                   : std::min(within, distanceTo(outside, point) - std::min(clearing, toInside));
    }

    double reach = 0;
    double clearing = 0;
    QList<QLineF> inside;
    QList<QLineF> roads;
    QList<QLineF> outside;
};

/// Marching squares. Each side of a square that the outline crosses leads on to one other.
QPainterPath outlineOf(const ContourBand& band, const QRectF& area, double pitch) {
    const int columns = static_cast<int>(area.width() / pitch) + 2;
    const int rows = static_cast<int>(area.height() / pitch) + 2;
    const auto pointOf = [&](int corner) {
        return area.topLeft() + QPointF(QPoint(corner % columns, corner / columns)) * pitch;
    };
    std::vector<double> heights(static_cast<std::size_t>(columns) * rows, -pitch); // the rim stays outside
    for (int corner = columns; corner < columns * (rows - 1); ++corner) {
        if ((corner + 1) % columns > 1) {
            heights[corner] = band.heightAt(pointOf(corner));
        }
    }
    using Crossing = std::pair<int, int>; // the corner inside, and the one outside
    std::map<Crossing, Crossing> next;
    for (int first = 0; first < columns * (rows - 1) - 1; ++first) {
        const std::array corners{first, first + 1, first + 1 + columns, first + columns};
        const auto at = [&](int turn) { return corners.at(turn % 4); };
        for (int side = 0; side < 4; ++side) {
            int last = side + 1;
            while (heights[at(side)] <= 0 && heights[at(last)] > 0) {
                next[{at(side + 1), at(side)}] = {at(last), at(last + 1)};
                ++last;
            }
        }
    }
    QPainterPath outline;
    while (!next.empty()) {
        QPolygonF loop;
        for (auto link = next.extract(next.begin()); !link.empty(); link = next.extract(link.mapped())) {
            const auto [in, out] = link.key();
            loop << pointOf(in) + (pointOf(out) - pointOf(in)) * heights[in] / (heights[in] - heights[out]);
        }
        outline.addPolygon(loop);
        outline.closeSubpath();
    }
    return outline;
}

/// A box on the outline, or just beside it, that covers nothing and crosses other outlines as little as it
/// can.
QRectF spotOnOutline(const MapContour& contour, QSizeF size, const std::vector<MapContour>& all,
                     const std::function<bool(const QRectF&)>& isFree) {
    const QPainterPath& outline = contour.outline;
    std::vector<std::pair<double, QRectF>> spots;
    for (int index = 1; index < outline.elementCount(); index += 2) {
        const QPointF point = outline.elementAt(index);
        const double slope = std::abs(outline.elementAt(index - 1).y - point.y());
        for (const QPointF shift : {QPointF(), {0, -0.4}, {0, 0.4}, {-0.45, 0}, {0.45, 0}}) {
            spots.emplace_back(
                slope + (shift.isNull() ? 0 : 10),
                rectAround(point + QPointF(shift.x() * size.width(), shift.y() * size.height()), size));
        }
    }
    std::ranges::stable_sort(spots, {}, &std::pair<double, QRectF>::first);
    constexpr int mostWeighed = 40;
    QRectF first;
    int weighed = 0;
    for (const auto& [penalty, spot] : spots) {
        const QRectF box = spot;
        if (!isFree(box)) {
            continue;
        }
        first = first.isNull() ? box : first;
        const auto isCrossed = [&](const MapContour& other) {
            return &other != &contour && other.outline.intersects(box) && !other.outline.contains(box);
        };
        if (std::ranges::none_of(all, isCrossed)) {
            return box;
        }
        if (++weighed == mostWeighed) {
            break;
        }
    }
    return first;
}

} // namespace

bool hasContours(const Rules& rules) {
    return rules.priority == Priority::F && rules.bound == Bound::None;
}

std::vector<MapContour> contoursOf(const MapGeometry& geometry, const Marks& marks, const Rules& rules) {
    if (geometry.visiblePlaces.size() > mostLabelledPlaces) {
        return {};
    }
    const auto fOf = [&](int place) {
        return place < 0 || marks[place].role == Role::Unreached ? infinity
                                                                 : rules.f(marks[place].g, marks[place].h);
    };
    std::vector<MapContour> contours;
    qsizetype enclosed = 0;
    for (const double level : levelsOf(marks, rules)) {
        const auto isInside = [&](int place) {
            return std::isfinite(fOf(place)) && !isCheaper(level, fOf(place));
        };
        const auto rank = static_cast<double>(contours.size());
        ContourBand band{(2 + 1.45 * rank) * geometry.radius, (3 - 0.6 * rank) * geometry.radius};
        QPolygonF points;
        for (const int place : geometry.visiblePlaces) {
            const QPointF point = geometry.points[place];
            (isInside(place) ? band.inside : band.outside) << QLineF(point, point);
            if (isInside(place)) {
                points << point;
            }
            if (isInside(place) && isInside(marks[place].cameFrom)) {
                band.roads << QLineF(point, geometry.points[marks[place].cameFrom]);
            }
        }
        if (points.size() > std::exchange(enclosed, points.size())) {
            const double pitch = std::max(3.0, geometry.radius / 3);
            const double margin = band.reach + 2.3 * pitch; // no corner lies exactly on the outline
            contours.push_back(
                {level,
                 outlineOf(band, points.boundingRect().adjusted(-margin, -margin, margin, margin), pitch)});
        }
    }
    return contours;
}

void paintContours(QPainter& painter, const std::vector<MapContour>& contours) {
    QColor tint = theme().expanded;
    tint.setAlpha(14);
    for (const MapContour& contour : contours) {
        painter.fillPath(contour.outline, tint);
        painter.strokePath(contour.outline,
                           QPen(blend(theme().card, theme().expanded, 0.55), 1.3, Qt::DashLine));
    }
}

void labelContours(QPainter& painter, const std::vector<MapContour>& contours, const MapLabels& labels) {
    const QFont font = labels.geometry.numberFont();
    std::vector<QRectF> taken;
    const auto isFree = [&](const QRectF& box) {
        return labels.isClear(box) &&
               std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
    };
    for (const MapContour& contour : contours) {
        const QString text = "f ≤ " + formatCost(contour.f);
        const QRectF best =
            spotOnOutline(contour, {textWidth(text, font) + 8, 1.25 * font.pixelSize()}, contours, isFree);
        if (!best.isNull()) {
            taken.push_back(best);
            drawBox(painter, best, best.height() / 2, theme().card,
                    QPen(blend(theme().card, theme().expanded, 0.55), 1));
            drawLine(painter, best, text, font, theme().expanded);
        }
    }
}

} // namespace searchlab
