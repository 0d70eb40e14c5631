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

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double part =
        QPointF::dotProduct(point - line.p1(), along) / (QPointF::dotProduct(along, along) + 1e-9);
    const QPointF apart = point - line.p1() - along * std::clamp(part, 0.0, 1.0);
    return std::sqrt(QPointF::dotProduct(apart, apart));
}

double distanceTo(const QList<QLineF>& lines, QPointF point) {
    double least = 1e6;
    for (const QLineF& line : lines) {
        least = std::min(least, distanceTo(line, point));
    }
    return least;
}

/// What lies within `reach` of some places and of the roads that led to them, less a clearing round each
/// other place. A place is a line of no length.
struct ContourBand {
    /// Above 0 inside. A clearing never reaches past halfway to a place that is inside.
    double heightAt(QPointF point) const {
        const double toInside = distanceTo(inside, point);
        return std::min(reach - std::min(toInside, distanceTo(roads, point)),
                        distanceTo(outside, point) - std::min(clearing, toInside));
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

/// How much of the map a label in this box would hide.
double clutterIn(const QRectF& box, const MapGeometry& geometry) {
    const auto shared = [&](const QRectF& other) { return (box & other).width() * (box & other).height(); };
    const QSizeF glyph = QSizeF(3, 3) * geometry.radius;
    double area = 0;
    for (const int place : geometry.visiblePlaces) {
        area += shared(geometry.labels[place].box) + shared(rectAround(geometry.points[place], 1.2 * glyph));
    }
    for (const MapGeometry::Road& road : geometry.roads) {
        const QLineF line(road.path.elementAt(0), road.path.currentPosition());
        area += shared(rectAround(road.middle, glyph)) +
                4 * std::max(0.0, box.width() / 2 - distanceTo(line, box.center()));
    }
    return area;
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

void labelContours(QPainter& painter, const std::vector<MapContour>& contours, const MapGeometry& geometry,
                   const QRectF& bounds) {
    const QFont font = fontOfSize(mapNumberSize * geometry.unit, QFont::DemiBold);
    std::vector<QRectF> taken;
    for (const MapContour& contour : contours) {
        const QString text = "f ≤ " + formatCost(contour.f);
        QRectF best;
        double least = infinity;
        for (int index = 0; index < contour.outline.elementCount(); index += 2) {
            const QRectF box = rectAround(contour.outline.elementAt(index),
                                          {textWidth(text, font) + 8, 1.35 * font.pixelSize()});
            const bool isFree = bounds.contains(box) && std::ranges::none_of(taken, [&](const QRectF& other) {
                                    return other.intersects(box);
                                });
            // A label on a level stretch of its outline crosses no other.
            const QPointF onward = contour.outline.elementAt(std::max(0, index - 1));
            const double clutter =
                isFree ? clutterIn(box, geometry) + 20 * std::abs(onward.y() - box.center().y()) : infinity;
            if (clutter < least) {
                least = clutter;
                best = box;
            }
        }
        if (!best.isNull()) {
            taken.push_back(best);
            drawBox(painter, best, best.height() / 2, theme().card,
                    QPen(blend(theme().card, theme().expanded, 0.55), 1));
            drawLine(painter, best, text, font, theme().expanded);
        }
    }
}

} // namespace searchlab
