#pragma once

#include "core/playback/snapshot.hpp"

namespace searchlab {

/// The curves of a search, kept at three grains so that any stretch from step 0 is quick to draw.
class Series {
public:
    static constexpr std::size_t mostPoints = 2000;

    /// Steps must rise, but may have gaps.
    void add(const SeriesPoint& point);

    /// The curve that ends in `last`, thinned to mostPoints with its minima and maxima kept. Early
    /// steps are thinned less, so that it also suits a logarithmic axis.
    std::vector<SeriesPoint> endingIn(const SeriesPoint& last) const;

private:
    std::vector<SeriesPoint> opening_; ///< every point of the first steps
    std::vector<SeriesPoint> whole_;   ///< the extremes of ever longer stretches
    std::vector<SeriesPoint> stretch_; ///< every point since the last of those
};

/// The depths at which any node was expanded, thinned in the same way.
std::vector<DepthPoint> pointsOfDepths(const DepthCounts& counts);

} // namespace searchlab
