#pragma once

#include "core/search/cost.hpp"
#include "core/search/rules.hpp"

#include <algorithm>
#include <concepts>
#include <cstddef>

namespace searchlab {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// So many megabytes, or as many as a std::size_t holds: on 32 bits, 4,095.
template <std::unsigned_integral Size = std::size_t>
constexpr Size bytesOfMegabytes(std::uint64_t megabytes) {
    return static_cast<Size>(std::min<std::uint64_t>(megabytes, std::numeric_limits<Size>::max() / megabyte) *
                             megabyte);
}

inline constexpr std::size_t defaultMaxBytes = bytesOfMegabytes(2048);

struct Limits {
    std::uint64_t maxExpanded = unlimited;
    double maxSeconds = infinity;
    std::size_t maxBytes = defaultMaxBytes;
    unsigned threads = 0; ///< 0 for all cores; never changes a result

    bool operator==(const Limits&) const = default;
};

} // namespace searchlab
