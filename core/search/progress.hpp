#pragma once

#include <cstdint>

namespace searchlab {

enum class Status {
    Searching,
    Solved,
    NoSolution,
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

/// What became of one successor.
enum class Fate {
    Added,
    Replaced,   ///< added in place of a node that was waiting with the same state
    AddedAgain, ///< added beside a dearer node that goes on waiting with the same state
    Reopened,   ///< added although its state had been expanded
    Goal,       ///< passed the goal test as it was made
    NotMade,    ///< the move back, which `parent` does not make
    OnPath,     ///< dropped: its state is on its own path
    Seen,       ///< dropped: the table has its state
};

constexpr bool makesNode(Fate fate) {
    return fate <= Fate::Goal;
}

/// The observer of a search that nobody watches. It compiles to nothing.
struct Unobserved {
    void taken(const auto&... /*unused*/) const {}
    void successor(const auto&... /*unused*/) const {}
};

} // namespace searchlab
