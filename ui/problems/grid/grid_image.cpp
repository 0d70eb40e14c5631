#include "ui/problems/grid/grid_image.hpp"

#include "ui/views/node_style.hpp"

#include <cmath>

namespace searchlab {
namespace {

constexpr int waitingShade = 2 * Contours::bands;
constexpr int backwardWaitingShade = waitingShade + 1;
constexpr int cutOffShade = waitingShade + 2;
constexpr int unreachedShade = waitingShade + 3;

/// Slow terrain darkens whatever lies on it.
QColor onTerrain(const QColor& colour, int cost) {
    return cost == Grid::wall ? blend(theme().card, theme().ink, theme().isDark ? 0.55 : 0.78)
           : cost == 1        ? colour
                              : blend(colour, theme().ink, 0.07 + 0.03 * cost);
}

} // namespace

Contours Contours::of(const Snapshot& snapshot) {
    double lowest = infinity;
    double highest = 0;
    for (const SeriesPoint& point : snapshot.series) {
        if (point.step > 0 && std::isfinite(point.f)) {
            lowest = std::min(lowest, point.f);
            highest = std::max(highest, point.f);
        }
    }
    // A search by h alone descends toward 0.
    Contours contours{lowest > highest || snapshot.rules.priority == Priority::H ? 0 : lowest, highest, 0.5};
    // 0.5, 0.75, 1, 1.5, 2, 3, 4, 6 and so on
    for (int leap = 0; contours.lowest + bands * contours.width < highest; ++leap) {
        contours.width = leap % 2 == 0 ? contours.width * 3 / 2 : contours.width * 4 / 3;
    }
    return contours;
}

QColor Contours::colourOf(int band, Side side) {
    return blend(theme().card,
                 side == Side::Forward ? theme().expanded : blend(theme().backward, theme().card, 0.25),
                 (theme().isDark ? 0.2 : 0.17) + (theme().isDark ? 0.065 : 0.09) * band);
}

int Contours::bandOf(double f) const {
    return static_cast<int>(std::clamp((f - lowest) / width + 1e-9, 0.0, bands - 1.0));
}

QColor groundColour(int cost) {
    return onTerrain(theme().card, cost);
}

void GridImage::mixColours() {
    for (int cost = 0; cost <= Grid::highestCost; ++cost) {
        for (int band = 0; band < Contours::bands; ++band) {
            colours_[cost][band] = onTerrain(Contours::colourOf(band), cost).rgb();
            colours_[cost][Contours::bands + band] =
                onTerrain(Contours::colourOf(band, Side::Backward), cost).rgb();
        }
        colours_[cost][waitingShade] =
            blend(theme().frontierFill, theme().frontier, 0.22 + 0.04 * cost).rgb();
        colours_[cost][backwardWaitingShade] =
            blend(theme().backwardFill, theme().backward, 0.45 + 0.02 * cost).rgb();
        colours_[cost][cutOffShade] = onTerrain(theme().road, cost).rgb();
        colours_[cost][unreachedShade] = groundColour(cost).rgb();
    }
}

QRgb GridImage::colourOf(int cost, const Mark& forward, const Mark& backward) const {
    const bool isBackward = sideShown(forward, backward) == Side::Backward;
    const Mark& mark = isBackward ? backward : forward;
    switch (mark.role) {
    case Role::Unreached: return colours_[cost][unreachedShade];
    case Role::Waiting: return colours_[cost][isBackward ? backwardWaitingShade : waitingShade];
    case Role::CutOff: return colours_[cost][cutOffShade];
    default:
        return colours_[cost]
                       [(isBackward ? Contours::bands : 0) + contours_.bandOf(rules_.f(mark.g, mark.h))];
    }
}

const QImage& GridImage::at(const std::shared_ptr<const Grid>& grid, const Snapshot* snapshot) {
    static const Snapshot nothing;
    const Snapshot& shown =
        snapshot != nullptr && std::cmp_equal(snapshot->marks.size(), grid->size()) ? *snapshot : nothing;
    const Contours contours = Contours::of(shown);
    const bool isAllNew =
        grid != grid_ || card_ != theme().card || !contours.shadesLike(contours_) || shown.rules != rules_;
    contours_ = contours;
    if (isAllNew) {
        if (image_.size() != QSize(grid->width(), grid->height())) {
            image_ = QImage(grid->width(), grid->height(), QImage::Format_RGB32);
        }
        grid_ = grid;
        card_ = theme().card;
        rules_ = shown.rules;
        mixColours();
    }
    const Marks none;
    auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
    const std::span<const std::uint8_t> costs = grid->costs();
    for (std::size_t first = 0; first < costs.size(); first += Marks::pageSize) {
        if (!isAllNew && shown.marks.sharesPage(marks_, first) &&
            shown.backwardMarks.sharesPage(backwardMarks_, first)) {
            continue;
        }
        const bool hasForward = !shown.marks.sharesPage(none, first);
        const bool hasBackward = !shown.backwardMarks.sharesPage(none, first);
        for (std::size_t cell = first; cell < std::min(costs.size(), first + Marks::pageSize); ++cell) {
            pixels[cell] = hasForward || hasBackward
                               ? colourOf(costs[cell], shown.marks[cell],
                                          hasBackward ? shown.backwardMarks[cell] : Mark{})
                               : colours_[costs[cell]][unreachedShade];
        }
    }
    marks_ = shown.marks;
    backwardMarks_ = shown.backwardMarks;
    return image_;
}

} // namespace searchlab
