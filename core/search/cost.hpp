#pragma once

#include <cstdint>
#include <limits>

namespace searchlab {

/// Costs in a space whose g and h are small whole multiples of one unit.
using WholeCost = std::int16_t;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Up to here, nine decimals are at most 14 digits.
inline constexpr double largeCost = 1e5;
/// Doubles above this have no fraction, so adding it rounds.
inline constexpr double wholeOnly = 0x1p52;

/// The cost without the errors of its sum, so that 0.1 + 0.2 is 0.3 and 10,000,000.9 + 0.8 is 10,000,001.7:
/// at nine decimals or 14 digits, of the 16 that a double has. Whole numbers are kept.
constexpr double roundedCost(double cost) {
    double scale = 1e9;
    for (double limit = largeCost; cost >= limit && scale > 1; limit *= 10) {
        scale /= 10;
    }
    return (cost * scale + wholeOnly - wholeOnly) / scale;
}

/// A value that orders costs as `roundedCost` does, and for most is quicker.
constexpr double comparable(double cost) {
    if (cost >= largeCost) [[unlikely]] {
        cost = roundedCost(cost);
    }
    return cost * 1e9 + wholeOnly;
}

constexpr int comparable(int cost) {
    return cost;
}

template <class Cost>
constexpr bool isCheaper(Cost a, Cost b) {
    return a < b && comparable(a) < comparable(b);
}

constexpr bool isSameCost(double a, double b) {
    return comparable(a) == comparable(b);
}

} // namespace searchlab
