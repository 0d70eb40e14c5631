#pragma once

#include "core/search/events.hpp"

#include <cstdint>
#include <vector>

namespace searchlab {

enum class Status {
    Searching,
    Solved,
    NoSolution,
    GaveUp, ///< ended without a solution, although there may be one
    ExpansionLimit,
    TimeLimit,
    MemoryLimit, ///< the one that was set
    OutOfMemory, ///< the machine refused an allocation before that
};

constexpr bool isLimit(Status status) {
    return status == Status::ExpansionLimit || status == Status::TimeLimit || status == Status::MemoryLimit ||
           status == Status::OutOfMemory;
}

struct Counters {
    std::uint64_t steps = 0;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    std::uint64_t frontier = 0;
    std::uint64_t maxFrontier = 0;

    bool operator==(const Counters&) const = default;
};

/// How many nodes were expanded at each depth. It may end in zeros.
using DepthCounts = std::vector<std::uint64_t>;

inline void countAt(std::size_t depth, DepthCounts& counts) {
    if (depth >= counts.size()) {
        counts.resize(depth + 1);
    }
    ++counts[depth];
}

/// The observer of a search that nobody watches. It compiles to nothing.
struct Unobserved {
    void operator()(const Event& /*event*/) const {}
};

} // namespace searchlab
