#pragma once

#include "core/search/flat_array.hpp"
#include "core/search/state.hpp"

#include <cstdint>
#include <optional>

namespace searchlab {

std::uint32_t hashOfState(StateView state);

/// Distinct states of one problem, numbered as they come and stored end to end.
class StateList {
public:
    /// `width` is the length of a state.
    explicit StateList(std::size_t width) : width_(width), slots_(64) {}

    std::optional<std::uint32_t> find(StateView state) const;
    /// The state's number, which is the old size() if the state is new.
    std::uint32_t add(StateView state);
    /// Starts fetching what a look-up of each of these states will read, so that the waits overlap.
    void prefetch(StateView states) const;

    std::size_t size() const { return size_; }
    std::size_t width() const { return width_; }
    StateView operator[](std::size_t index) const { return slice(index, 1); }
    StateView slice(std::size_t first, std::size_t count) const {
        return {numbers_.begin() + first * width_, count * width_};
    }
    /// The most memory that it holds on the way to having that many more states.
    std::uint64_t bytesWith(std::size_t moreStates) const;

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t index = vacant;
    };

    std::size_t slotOf(std::uint32_t hash, StateView state) const;
    void grow();

    std::size_t width_;
    std::size_t size_ = 0;
    FlatArray<int> numbers_;
    std::vector<Slot> slots_;
};

} // namespace searchlab
