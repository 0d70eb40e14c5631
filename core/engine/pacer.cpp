#include "core/engine/pacer.hpp"

#include <chrono>
#include <new>

namespace searchlab {

void Pacer::burst(Engine& engine, std::uint64_t target, std::size_t otherBytes,
                  const std::function<void(std::uint64_t)>& advance) {
    const std::uint64_t done = engine.counters().steps;
    const std::uint64_t interval = engine.stepsBetweenMemoryChecks();
    if (done % interval == 0 && engine.bytesByNextCheck() + otherBytes > limits_.maxBytes) {
        engine.stop(Status::MemoryLimit);
        return;
    }
    if (seconds_ >= limits_.maxSeconds) {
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
    } catch (const std::bad_alloc&) {
        engine.stop(Status::MemoryLimit);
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
