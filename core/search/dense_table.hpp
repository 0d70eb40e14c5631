#pragma once

#include "core/search/node.hpp"

namespace searchlab {

/// A StateTable for numbered states: one slot for each, with the id of its latest node plus one.
template <Space S>
class DenseTable {
public:
    struct Entry {
        std::uint32_t* slot;
        NodeId node; ///< noNode if the state is new
    };

    DenseTable(const S& space, const Nodes<S>& /*nodes*/) : space_(space) {}

    Entry find(typename S::State state) const {
        std::uint32_t* slot = static_cast<std::uint32_t*>(block_.data()) + space_.numberOf(state);
        return {slot, (*slot - 1) & noNode};
    }

    static void assign(const Entry& entry, NodeId node) { *entry.slot = node + 1; }

    void reserve(std::size_t nodeCount) {
        if (block_.data() == nullptr) [[unlikely]] {
            block_.assignZeros(bytesFor(nodeCount));
            assign(find(space_.start()), 0);
        }
    }

    std::size_t bytesFor(std::size_t /*nodeCount*/) const {
        return space_.stateCount() * sizeof(std::uint32_t);
    }

private:
    const S& space_;
    MemoryBlock block_;
};

} // namespace searchlab
