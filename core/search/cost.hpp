#pragma once

#include <cstdint>
#include <limits>

namespace searchlab {

/// Costs in a space whose g and h are small whole multiples of one unit.
using WholeCost = std::int16_t;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A value that orders costs as if rounded to nine decimals, so that 0.1 + 0.2 ties with 0.3.
/// Doubles above 2^52 have no fraction, so the addition does the rounding.
constexpr double comparable(double cost) {
    return cost * 1e9 + 0x1p52;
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
