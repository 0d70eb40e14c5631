#include "core/engine/state_list.hpp"

#include "core/search/space.hpp"

#include <algorithm>
#include <utility>

namespace searchlab {
namespace {

/// A place, or a board of up to this many cells, fits in its key, and needs no other comparison.
constexpr std::size_t widestExactKey = 16;

std::uint64_t keyOfState(StateView state) {
    if (state.size() == 1) {
        return state[0];
    }
    std::uint64_t key = 0;
    for (const int number : state) {
        key = state.size() <= widestExactKey ? key << 4 | (number & 15) : mixBits(key + number + 1);
    }
    return key;
}

std::size_t homeOfKey(std::uint64_t key) {
    return mixBits(key) >> 32;
}

} // namespace

std::size_t StateList::slotOf(std::uint64_t key, StateView state) const {
    for (std::size_t place = homeOfKey(key);; ++place) {
        place &= slots_.size() - 1;
        const Slot& slot = slots_[place];
        if (slot.index == vacant || (slot.key == key && (width_ <= widestExactKey ||
                                                         std::ranges::equal((*this)[slot.index], state)))) {
            return place;
        }
    }
}

std::optional<std::uint32_t> StateList::find(StateView state) const {
    const std::uint32_t index = slots_[slotOf(keyOfState(state), state)].index;
    return index == vacant ? std::nullopt : std::optional(index);
}

std::uint32_t StateList::add(StateView state) {
    if (2 * size_ >= slots_.size()) {
        grow();
    }
    const std::uint64_t key = keyOfState(state);
    Slot& slot = slots_[slotOf(key, state)];
    if (slot.index == vacant) {
        numbers_.insert(numbers_.end(), state.begin(), state.end());
        slot = {key, static_cast<std::uint32_t>(size_++)};
    }
    return slot.index;
}

void StateList::prefetch([[maybe_unused]] StateView states) const {
#ifdef __GNUC__
    for (; !states.empty(); states = states.subspan(width_)) {
        __builtin_prefetch(&slots_[homeOfKey(keyOfState(states.first(width_))) & (slots_.size() - 1)]);
    }
#endif
}

void StateList::grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.index != vacant) {
            slots_[slotOf(slot.key, (*this)[slot.index])] = slot;
        }
    }
}

} // namespace searchlab
