#include "core/search/state_list.hpp"

#include "core/search/space.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace searchlab {

std::uint32_t hashOfState(StateView state) {
    std::uint64_t hash = 0;
    for (const int number : state) {
        hash = (std::rotl(hash, 5) ^ static_cast<std::uint32_t>(number)) * goldenRatio;
    }
    return static_cast<std::uint32_t>(mixHighBits(hash) >> 32);
}

std::size_t StateList::slotOf(std::uint32_t hash, StateView state) const {
    for (std::size_t place = hash;; ++place) {
        place &= slots_.size() - 1;
        const Slot& slot = slots_[place];
        if (slot.index == vacant || (slot.hash == hash && std::ranges::equal((*this)[slot.index], state))) {
            return place;
        }
    }
}

std::optional<std::uint32_t> StateList::find(StateView state) const {
    const std::uint32_t index = slots_[slotOf(hashOfState(state), state)].index;
    return index == vacant ? std::nullopt : std::optional(index);
}

std::uint32_t StateList::add(StateView state) {
    const std::uint32_t hash = hashOfState(state);
    std::size_t place = slotOf(hash, state);
    if (slots_[place].index == vacant) {
        if (2 * size_ >= slots_.size()) {
            grow();
            place = slotOf(hash, state);
        }
        numbers_.appendAll(state);
        slots_[place] = {hash, static_cast<std::uint32_t>(size_++)};
    }
    return slots_[place].index;
}

void StateList::prefetch(StateView states) const {
    for (; !states.empty(); states = states.subspan(width_)) {
        searchlab::prefetch(&slots_[hashOfState(states.first(width_)) & (slots_.size() - 1)]);
    }
}

std::uint64_t StateList::bytesWith(std::size_t moreStates) const {
    const std::uint64_t count = size_ + moreStates;
    const std::uint64_t needed = std::bit_ceil(2 * count);
    // While the table grows, the old one is still there.
    const std::uint64_t mostSlots = needed > slots_.size() ? needed + needed / 2 : slots_.size();
    return count * width_ * sizeof(int) + mostSlots * sizeof(Slot);
}

void StateList::grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.index != vacant) {
            slots_[slotOf(slot.hash, (*this)[slot.index])] = slot;
        }
    }
}

} // namespace searchlab
