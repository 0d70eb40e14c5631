#include "core/playback/series.hpp"

#include <algorithm>
#include <array>

namespace searchlab {
namespace {

constexpr std::uint64_t openingSteps = 32768;
constexpr std::size_t pointsPerStretch = 4;
constexpr std::uint64_t earlySteps = 2048; ///< by then, the stretches of the whole are fine enough
constexpr std::uint64_t evenStretches = 300;
constexpr std::uint64_t stretchesToDouble = 6; ///< roughly, while they are shorter than the even ones

void appendExtremes(std::span<const SeriesPoint> stretch, std::vector<SeriesPoint>& kept) {
    const auto [fewest, most] = std::ranges::minmax_element(stretch, {}, &SeriesPoint::frontier);
    const auto [lowest, highest] = std::ranges::minmax_element(stretch, {}, &SeriesPoint::f);
    std::array<decltype(stretch.begin()), pointsPerStretch> extremes{fewest, most, lowest, highest};
    std::ranges::sort(extremes);
    for (const auto point : extremes) {
        if (kept.empty() || point->step > kept.back().step) {
            kept.push_back(*point);
        }
    }
}

} // namespace

void Series::add(const SeriesPoint& point) {
    if (point.step <= openingSteps) {
        opening_.push_back(point);
    }
    if (!stretch_.empty() &&
        point.step > stretch_.front().step + std::max<std::uint64_t>(64, point.step / 512)) {
        appendExtremes(stretch_, whole_);
        stretch_.clear();
    }
    stretch_.push_back(point);
}

std::vector<SeriesPoint> Series::endingIn(const SeriesPoint& last) const {
    const auto pastEarly = [](const std::vector<SeriesPoint>& all) {
        return std::ranges::upper_bound(all, earlySteps, {}, &SeriesPoint::step);
    };
    const std::vector<SeriesPoint>& later = last.step <= openingSteps ? opening_ : whole_;
    std::vector<SeriesPoint> points(opening_.begin(), pastEarly(opening_));
    points.insert(points.end(), pastEarly(later), later.end());
    points.erase(std::ranges::lower_bound(points, last.step, {}, &SeriesPoint::step), points.end());
    if (points.size() >= mostPoints) {
        const std::uint64_t stride = last.step / evenStretches + 1;
        std::vector<SeriesPoint> thinned{points.front()};
        for (auto first = points.begin(); first != points.end();) {
            const std::uint64_t nextStretch = std::min((first->step / stride + 1) * stride,
                                                       first->step + first->step / stretchesToDouble + 1);
            const auto end =
                std::ranges::lower_bound(first, points.end(), nextStretch, {}, &SeriesPoint::step);
            appendExtremes({first, end}, thinned);
            first = end;
        }
        points = std::move(thinned);
    }
    points.push_back(last);
    return points;
}

std::vector<DepthPoint> pointsOfDepths(const DepthCounts& counts) {
    // A node's parent was expanded before it, so only the end can be zeros.
    const std::span reached(counts.begin(), std::ranges::find(counts, 0U));
    const std::size_t stride =
        reached.size() <= Series::mostPoints ? 1 : reached.size() / (Series::mostPoints / 2 - 1) + 1;
    std::vector<DepthPoint> points;
    const auto keep = [&](std::size_t depth) {
        if (points.empty() || depth > points.back().depth) {
            points.push_back({depth, reached[depth]});
        }
    };
    for (std::size_t first = 0; first < reached.size(); first += stride) {
        const std::span stretch = reached.subspan(first, std::min(stride, reached.size() - first));
        const auto [fewest, most] = std::ranges::minmax_element(stretch);
        keep(first + (std::min(fewest, most) - stretch.begin()));
        keep(first + (std::max(fewest, most) - stretch.begin()));
    }
    if (!reached.empty()) {
        keep(reached.size() - 1);
    }
    return points;
}

} // namespace searchlab
