#pragma once

#include "core/search/node.hpp"

#include <array>

namespace searchlab {

/// Finds the latest node with a given state, by open addressing.
///
/// A slot is four bytes: the node's id plus one in the low bits, and in the rest a few bits of the hash,
/// which settle most mismatches without touching the node.
template <Space S>
class StateTable {
public:
    static constexpr bool gainsByPrefetching = true;

    /// Where a state is, or would go.
    struct Entry {
        std::uint32_t* slot;
        std::uint32_t tag;
        NodeId node; ///< noNode if the state is new
    };

    StateTable(const S& space, const Nodes<S>& nodes) : space_(space), nodes_(nodes) {}

    void prepare(const typename S::State& state) const { prefetch(slotArray() + home(space_.hash(state))); }

    Entry find(const typename S::State& state) const { return find(state, space_.hash(state)); }

    static void point(const Entry& entry, NodeId node) { *entry.slot = entry.tag | (node + 1); }

    /// Entries found earlier are void afterwards.
    void reserve(std::size_t nodeCount) {
        if (nodeCount > room_) [[unlikely]] {
            rebuild(bitsFor(nodeCount));
        }
    }

    static std::size_t bytesFor(std::size_t nodeCount) { return sizeof(std::uint32_t) << bitsFor(nodeCount); }

private:
    static std::size_t roomWith(int bits) { return (std::size_t{3} << bits) / 4; }

    static int bitsFor(std::size_t nodeCount) {
        int bits = 8;
        while (roomWith(bits) < nodeCount) {
            ++bits;
        }
        return bits;
    }

    std::uint32_t* slotArray() const { return static_cast<std::uint32_t*>(block_.data()); }
    std::size_t home(std::uint64_t hash) const { return hash >> shift_; }

    Entry find(const typename S::State& state, std::uint64_t hash) const {
        const std::uint32_t tag = static_cast<std::uint32_t>(hash) & ~mask_;
        for (std::size_t index = home(hash);; index = (index + 1) & mask_) {
            std::uint32_t* slot = slotArray() + index;
            if (*slot == 0) {
                return {slot, tag, noNode};
            }
            const NodeId node = (*slot & mask_) - 1;
            if ((*slot & ~mask_) == tag && nodes_[node].state == state) {
                return {slot, tag, node};
            }
        }
    }

    /// The nodes hold all that the table knows, so the old table is freed first and the two never coexist.
    [[gnu::noinline]] void rebuild(int bits) {
        block_.release();
        room_ = 0;
        block_.growTo(sizeof(std::uint32_t) << bits);
        mask_ = (std::uint32_t{1} << bits) - 1;
        shift_ = 64 - bits;
        room_ = roomWith(bits);

        constexpr NodeId lookAhead = 24;
        const auto count = static_cast<NodeId>(nodes_.size());
        for (NodeId node = 0; node < count; ++node) {
            if (node + lookAhead < count) {
                prepare(nodes_[node + lookAhead].state);
            }
            point(find(nodes_[node].state), node);
        }
    }

    const S& space_;
    const Nodes<S>& nodes_;
    MemoryBlock block_;
    std::size_t room_ = 0;
    std::uint32_t mask_ = 0;
    int shift_ = 0;
};

} // namespace searchlab
