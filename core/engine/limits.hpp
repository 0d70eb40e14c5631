#pragma once

#include "core/search/cost.hpp"
#include "core/search/rules.hpp"

#include <cstddef>

namespace searchlab {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

struct Limits {
    std::uint64_t maxExpanded = unlimited;
    double maxSeconds = infinity;
    std::size_t maxBytes = 2048 * megabyte;
    unsigned threads = 0; ///< 0 for all cores; never changes a result

    bool operator==(const Limits&) const = default;
};

} // namespace searchlab
