#pragma once

#include "core/playback/frame.hpp"

#include <variant>

namespace searchlab {

/// The first step at which two runs take different states.
struct Parting {
    std::uint64_t step = 0;
    std::array<std::size_t, 2> runs{};
};

/// Runs that took the same states for as long as two of them went on.
struct Agreement {
    enum class End { Together, OneGoesOn, Limit };

    std::vector<std::size_t> runs; ///< empty if every run has parted from every other
    std::uint64_t steps = 0;
    End end = End::Together;
};

inline constexpr std::uint64_t mostStepsCompared = 20'000'000;

/// The earliest parting after that step, or else the agreement that lasts longest. It searches afresh, within
/// the job's limits, and drops each run once it has parted from all others.
std::variant<Parting, Agreement> findParting(const Job& job, std::uint64_t after = 0, const Task& task = {});

} // namespace searchlab
