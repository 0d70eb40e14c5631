#pragma once

#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

namespace searchlab {

/// Finds places for the names of curves, each beside its own curve and touching nothing. All is in pixels.
class CurveNames {
public:
    /// `sizes` has one for each curve; an empty one asks for no place.
    void place(const std::vector<QPolygonF>& curves, const std::vector<QSizeF>& sizes, const QRectF& bounds);

    /// Empty if that name has found no room.
    std::optional<QRectF> boxOf(std::size_t curve) const { return boxes_[curve]; }
    /// The corner of the bounds where something of that size hides least.
    QRectF emptiestCorner(QSizeF size) const;

private:
    std::vector<QRectF> spotsFor(std::size_t curve, QSizeF size) const;
    std::optional<double> meritOf(const QRectF& spot, std::size_t curve) const;

    QRectF bounds_;
    std::vector<QPolygonF> dots_; ///< each curve at even spacing
    std::vector<std::optional<QRectF>> boxes_;
    std::vector<std::size_t> lastSpots_; ///< preferred next time, so that names do not hop while curves grow
};

} // namespace searchlab
