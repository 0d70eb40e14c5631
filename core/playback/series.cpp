#include "core/playback/series.hpp"

#include <algorithm>
#include <array>

namespace searchlab {
namespace {

constexpr std::uint64_t openingSteps = 32768;
constexpr std::size_t pointsPerStretch = 4;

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
    std::vector<SeriesPoint> points = last.step <= openingSteps ? opening_ : whole_;
    points.erase(std::ranges::lower_bound(points, last.step, {}, &SeriesPoint::step), points.end());
    if (points.size() >= mostPoints) {
        const std::uint64_t stride = last.step / (mostPoints / pointsPerStretch - 2) + 1;
        std::vector<SeriesPoint> thinned{points.front()};
        for (auto first = points.begin(); first != points.end();) {
            const std::uint64_t nextStretch = (first->step / stride + 1) * stride;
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

} // namespace searchlab
