#pragma once

#include "core/search/cost.hpp"
#include "core/search/space.hpp"

#include <algorithm>

namespace searchlab {

/// Tells whether a node is within the bound of IDA*, and keeps the lowest f of those that are not. That is
/// a coin toss, so nothing branches on it. A `penalty` is as in HasPaddedMoves.
template <class Cost>
class Cutoff {
public:
    Cutoff() = default;
    Cutoff(double bound, double weight) : bound_(comparable(bound)), weight_(weight) {}

    bool isSet() const { return bound_ != noBound; }
    double lowestAbove() const { return lowestAbove_ < paddingPenalty ? lowestAbove_ : infinity; }

    bool admits(double g, double h, int penalty) {
        const double f = g + weight_ * h + penalty;
        const bool isWithin = f * 1e9 + wholeOnly <= bound_; // `comparable` below largeCost, less its branch
        lowestAbove_ = std::min(lowestAbove_, f + (isWithin ? paddingPenalty : 0));
        return isWithin;
    }

private:
    static constexpr double noBound = comparable(paddingPenalty / 2.0);

    double bound_ = noBound;
    double weight_ = 0;
    double lowestAbove_ = infinity;
};

template <std::integral Cost>
class Cutoff<Cost> {
public:
    Cutoff() = default;
    Cutoff(double bound, double /*weight*/) : lowestSkipped_(static_cast<int>(bound) + 1) {}

    bool isSet() const { return lowestSkipped_ != noBound; }
    double lowestAbove() const {
        return leastExcess_ == noExcess ? infinity : lowestSkipped_ + static_cast<int>(leastExcess_);
    }

    bool admits(int g, int h, int penalty) {
        const int excess = g - lowestSkipped_ + h + penalty;
        if (static_cast<unsigned>(excess) < leastExcess_) [[unlikely]] {
            leastExcess_ = excess;
        }
        return excess < 0;
    }

private:
    static constexpr int noBound = 1 << 20; ///< above any whole f
    static constexpr unsigned noExcess = paddingPenalty / 2;

    int lowestSkipped_ = noBound;
    unsigned leastExcess_ = noExcess; ///< over that f
};

} // namespace searchlab
