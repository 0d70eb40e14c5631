#pragma once

#include "core/engine/limits.hpp"
#include "core/search/engine.hpp"

#include <functional>

namespace searchlab {

/// Drives one search in bursts of about a millisecond, times it, and stops it at its limits.
/// Memory is checked at fixed steps, so a search stops at the same step on every machine.
class Pacer {
public:
    explicit Pacer(const Limits& limits) : limits_(limits) {}

    /// One burst, not past step `target`. `advance` takes the steps, and `otherBytes` is the memory
    /// outside the engine that counts against the same limit.
    void burst(Engine& engine, std::uint64_t target, std::size_t otherBytes,
               const std::function<void(std::uint64_t steps)>& advance);

    /// Those of the last whole burst. If memory ran out, the engine is partway through a later step, and its
    /// own counters are those of no step at all.
    const Counters& counters() const { return counters_; }
    double seconds() const { return seconds_; }

    /// Time outside the search that counts against the same limit.
    void setOtherSeconds(double seconds) { otherSeconds_ = seconds; }

private:
    Limits limits_;
    std::uint64_t burstSteps_ = 1;
    Counters counters_;
    double seconds_ = 0;
    double otherSeconds_ = 0;
};

} // namespace searchlab
