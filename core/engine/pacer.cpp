#include "core/engine/pacer.hpp"

#include <bit>
#include <chrono>
#include <new>
#include <utility>

namespace searchlab {
namespace {

constexpr std::uint64_t firstMemoryCheck = 4096;

} // namespace

void Pacer::burst(Engine& engine, std::uint64_t target, std::size_t otherBytes,
                  const std::function<void(std::uint64_t)>& advance) {
    counters_ = engine.counters();
    const std::uint64_t done = counters_.steps;
    // Early checks come closer together, so that a stack that grows with every step at most doubles between
    // two.
    const std::uint64_t interval =
        std::min(engine.stepsBetweenMemoryChecks(), std::max(firstMemoryCheck, std::bit_floor(done)));
    if (done % interval == 0 &&
        (otherBytes > limits_.maxBytes || engine.bytesByNextCheck() > limits_.maxBytes - otherBytes)) {
        engine.stop(Status::MemoryLimit);
        return;
    }
    if (seconds_ + otherSeconds_ >= limits_.maxSeconds) {
        seconds_ += std::exchange(otherSeconds_, 0);
        engine.stop(Status::TimeLimit);
        return;
    }

    const auto began = std::chrono::steady_clock::now();
    bool hasGrown = false;
    try {
        hasGrown = done % interval == 0 && engine.growSome();
        if (!hasGrown) {
            advance(std::min({burstSteps_, target - done, interval - done % interval}));
        }
        counters_ = engine.counters();
    } catch (const std::bad_alloc&) {
        engine.stop(Status::OutOfMemory);
    }
    const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    seconds_ += elapsed;

    if (elapsed < 0.0005) {
        burstSteps_ = std::min(2 * burstSteps_, interval);
    } else if (elapsed > 0.002 && !hasGrown) {
        burstSteps_ = std::max<std::uint64_t>(1, burstSteps_ / 2);
    }
}

} // namespace searchlab
