#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace searchlab {

/// Seeded draws that are the same everywhere. The standard fixes its generators, but not its
/// distributions or its shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : generator_(seed) {}

    /// Uniform in [0, bound).
    std::uint64_t below(std::uint64_t bound) {
        const std::uint64_t biased = (0 - bound) % bound;
        std::uint64_t draw = generator_();
        while (draw < biased) {
            draw = generator_();
        }
        return draw % bound;
    }

    /// Uniform in [low, high].
    int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

    auto pick(const auto& items) { return items[below(std::size(items))]; }

    void shuffle(auto& items) {
        for (auto count = std::size(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::mt19937_64 generator_;
};

} // namespace searchlab
