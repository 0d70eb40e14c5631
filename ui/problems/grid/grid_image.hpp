#pragma once

#include "core/playback/snapshot.hpp"
#include "core/problems/grid/grid.hpp"

#include <QImage>

namespace searchlab {

/// The bands of f that expanded cells are shaded by. They widen by leaps as a search spreads, so that
/// the colours seldom change.
struct Contours {
    static constexpr int bands = 8;
    static Contours of(const Snapshot& snapshot);
    static QColor colourOf(int band, Side side = Side::Forward);

    int bandOf(double f) const;
    bool shadesLike(const Contours& other) const { return lowest == other.lowest && width == other.width; }

    double lowest = 0;
    double highest = 0; ///< of any node taken so far
    double width = 1;
};

/// The colour of a cell that no search has reached.
QColor groundColour(int cost);

/// A pixel for each cell of a grid. It repaints only the cells that have changed since it was last asked.
class GridImage {
public:
    /// The snapshot may be null.
    const QImage& at(const std::shared_ptr<const Grid>& grid, const Snapshot* snapshot);
    const Contours& contours() const { return contours_; }

private:
    void mixColours();
    QRgb colourOf(int cost, const Mark& forward, const Mark& backward) const;

    QImage image_;
    std::shared_ptr<const Grid> grid_;
    Marks marks_;
    Marks backwardMarks_;
    Rules rules_;
    Contours contours_;
    QColor card_; ///< tells when the theme has changed
    /// By cost, then by band, with the backward side's bands, both frontiers, cut off and unreached after
    /// them.
    std::array<std::array<QRgb, 2 * Contours::bands + 4>, Grid::highestCost + 1> colours_{};
};

} // namespace searchlab
