#include "ui/views/charts/curve_names.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <cmath>

namespace searchlab {
namespace {

constexpr std::size_t spotsAtEnd = 9;
constexpr int anchorsOnCurve = 16;

QPolygonF dotsAlong(const QPolygonF& curve, double spacing) {
    QPolygonF dots = curve.mid(0, 1);
    for (const QPointF point : curve) {
        const QPointF from = dots.last();
        const int count = static_cast<int>(lengthOf(point - from) / spacing);
        for (int index = 1; index <= count; ++index) {
            dots << from + (point - from) * index / count;
        }
    }
    return dots + curve.mid(curve.size() - 1);
}

double gapBetween(const QRectF& box, const QPolygonF& dots) {
    const double left = box.left();
    const double right = box.right();
    const double top = box.top();
    const double bottom = box.bottom();
    double least = std::numeric_limits<double>::infinity();
    for (const QPointF dot : dots) {
        const double across = std::max({left - dot.x(), dot.x() - right, 0.0});
        if (across * across < least) {
            const double down = std::max({top - dot.y(), dot.y() - bottom, 0.0});
            least = std::min(least, across * across + down * down);
        }
    }
    return std::sqrt(least);
}

/// The curve's end is preferred, and so is the spot that the name had before.
double bonusOfSpot(std::size_t index, std::size_t last) {
    return (index == 0 ? 0.6 : index < spotsAtEnd ? 0.3 : 0) + (index == last ? 0.3 : 0);
}

} // namespace

void CurveNames::place(const std::vector<QPolygonF>& curves, const std::vector<QSizeF>& sizes,
                       const QRectF& bounds) {
    bounds_ = bounds;
    dots_.clear();
    for (const QPolygonF& curve : curves) {
        dots_.push_back(curve.isEmpty() ? curve : dotsAlong(curve, theme().px(6)));
    }
    boxes_.assign(curves.size(), std::nullopt);
    lastSpots_.resize(curves.size());
    for (std::size_t curve = 0; curve < curves.size(); ++curve) {
        if (dots_[curve].isEmpty() || sizes[curve].isEmpty()) {
            continue;
        }
        const double line = sizes[curve].height();
        const std::vector<QRectF> spots = spotsFor(curve, sizes[curve]);
        const std::size_t last = lastSpots_[curve];
        double best = -std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index < spots.size(); ++index) {
            const std::optional<double> merit = meritOf(spots[index], curve);
            const double bonus = bonusOfSpot(index, last);
            if (merit && *merit / line + bonus > best) {
                best = *merit / line + bonus;
                boxes_[curve] = spots[index];
                lastSpots_[curve] = index;
            }
            if (best > 1.3) { // nothing later can beat it
                break;
            }
        }
    }
}

/// Round its end, and then above and below it on the way back.
std::vector<QRectF> CurveNames::spotsFor(std::size_t curve, QSizeF size) const {
    const QPolygonF& dots = dots_[curve];
    const QPointF reach = QPointF(size.width(), size.height()) / 2 + QPointF(0.5, 0.3) * size.height();
    std::vector<QRectF> spots;
    const auto add = [&](QPointF anchor, std::initializer_list<QPointF> ways) {
        for (const QPointF way : ways) {
            spots.push_back(rectAround(anchor + QPointF(way.x() * reach.x(), way.y() * reach.y()), size));
        }
    };
    add(dots.last(),
        {{1, 0}, {1, -0.6}, {1, 0.6}, {1, -1.3}, {1, 1.3}, {0, -1.1}, {-0.9, -1}, {-1, -0.4}, {0, 1.1}});
    for (int anchor = anchorsOnCurve - 1; anchor > 1; --anchor) {
        add(dots[dots.size() * anchor / anchorsOnCurve],
            {{0, -1}, {0.9, -1}, {-0.9, -1}, {0, 1}, {0.9, 1}, {-0.9, 1}});
    }
    return spots;
}

/// By how much it is nearer its own curve than any other, up to a line. Empty if it will not do.
std::optional<double> CurveNames::meritOf(const QRectF& spot, std::size_t curve) const {
    const auto overlaps = [&spot](const std::optional<QRectF>& box) {
        return box && box->adjusted(-4, 0, 4, 0).intersects(spot);
    };
    if (!bounds_.contains(spot) || std::ranges::any_of(boxes_, overlaps)) {
        return std::nullopt;
    }
    const double clearance = 0.15 * spot.height();
    const double own = gapBetween(spot, dots_[curve]);
    double lead = spot.height();
    for (std::size_t other = 0; other < dots_.size() && own >= clearance; ++other) {
        const double gap = other == curve ? own + lead : gapBetween(spot, dots_[other]);
        if (gap < clearance) {
            return std::nullopt;
        }
        lead = std::min(lead, gap - own);
    }
    // Where curves run together, only the dot at its end tells which one a name belongs to.
    const bool isAtEnd = gapBetween(spot, {dots_[curve].last()}) < 0.8 * spot.height();
    return own >= clearance && (isAtEnd || lead > clearance) ? std::optional(std::max(0.0, lead))
                                                             : std::nullopt;
}

QRectF CurveNames::emptiestCorner(QSizeF size) const {
    const double right = bounds_.right() - size.width();
    const double bottom = bounds_.bottom() - size.height();
    const auto hidden = [&](QPointF corner) {
        const QRectF box(corner, size);
        std::ptrdiff_t count = 0;
        for (std::size_t curve = 0; curve < dots_.size(); ++curve) {
            count += std::ranges::count_if(dots_[curve], [&box](QPointF dot) { return box.contains(dot); });
            count += boxes_[curve] && boxes_[curve]->intersects(box) ? 1000 : 0;
        }
        return count;
    };
    return {std::ranges::min({QPointF(right, bounds_.top()), bounds_.topLeft(), QPointF(right, bottom),
                              QPointF(bounds_.left(), bottom)},
                             {}, hidden),
            size};
}

} // namespace searchlab
