#pragma once

#include "core/search/node.hpp"

#include <array>
#include <bit>
#include <utility>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace searchlab {

/// One cache line of a StateTable: twelve node ids, with a byte of each one's hash as its tag.
struct TableLine {
    static constexpr std::uint32_t capacity = 12;

    std::array<std::uint8_t, capacity> tags; ///< 0 in an empty slot
    std::uint32_t size;
    std::array<NodeId, capacity> nodes;

    /// A bit for each slot with this tag.
    std::uint32_t slotsTagged(std::uint8_t tag) const {
#ifdef __SSE2__ // which every x86-64 processor has
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(this));
        const std::uint32_t matches =
            _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(static_cast<char>(tag))));
#else
        std::uint32_t matches = 0;
#pragma GCC unroll 12
        for (std::uint32_t slot = 0; slot < capacity; ++slot) {
            matches |= static_cast<std::uint32_t>(tags[slot] == tag) << slot;
        }
#endif
        return matches & ((1U << capacity) - 1);
    }

    void add(std::uint8_t tag, NodeId node) {
        const std::uint32_t slot = size++;
        nodes[slot] = node;
        tags[slot] = tag;
    }
};

/// Finds the latest node with a given state, nearly always within one cache line. Only a matching tag makes
/// it look at a node. A full line overflows into the next.
template <Space S>
class StateTable {
public:
    /// Where a state is, or would go.
    struct Entry {
        TableLine* line;
        int slot;
        std::uint8_t tag;
        NodeId node; ///< noNode if the state is new
    };

    StateTable(const S& space, const Nodes<S>& nodes) : space_(space), nodes_(nodes) {}

    /// Starts fetching the line that `find` will look at.
    void prefetchLineOf(const typename S::State& state) const {
        prefetch(lines() + home(space_.hash(state)));
    }

    Entry find(const typename S::State& state) const {
        const std::uint64_t hash = space_.hash(state);
        const std::uint8_t tag = tagOf(hash);
        for (std::size_t index = home(hash);; index = (index + 1) & mask_) {
            TableLine* line = lines() + index;
            for (std::uint32_t matches = line->slotsTagged(tag); matches != 0; matches &= matches - 1) {
                const int slot = std::countr_zero(matches);
                if (nodes_[line->nodes[slot]].state == state) [[likely]] {
                    return {line, slot, tag, line->nodes[slot]};
                }
            }
            if (line->size < TableLine::capacity) [[likely]] {
                return {line, 0, tag, noNode};
            }
        }
    }

    static void assign(const Entry& entry, NodeId node) {
        if (entry.node == noNode) {
            entry.line->add(entry.tag, node);
        } else {
            entry.line->nodes[entry.slot] = node;
        }
    }

    /// Entries found earlier are void afterwards.
    void reserve(std::size_t nodeCount) {
        while (nodeCount > room_) [[unlikely]] {
            growSomeToward(nodeCount);
        }
    }

    /// A millisecond's share of `reserve`, for a caller that must stay responsive. False if none was left.
    [[gnu::noinline]] bool growSomeToward(std::size_t nodeCount) {
        if (nodeCount <= room_) {
            return false;
        }
        if (const int bits = bitsFor(nodeCount); bits > 64 - shift_) {
            reallocate(bits);
        }
        const std::size_t linesToClear = std::min(slice, mask_ + 1 - linesCleared_);
        std::fill_n(lines() + linesCleared_, linesToClear, TableLine{});
        linesCleared_ += linesToClear;
        if (linesCleared_ > mask_) {
            reinsertSome();
            room_ = nodesLeftOut_ == 0 ? nodesPerLine * linesCleared_ : 0;
        }
        return true;
    }

    static std::size_t bytesFor(std::size_t nodeCount) { return sizeof(TableLine) << bitsFor(nodeCount); }

private:
    static constexpr std::size_t nodesPerLine = 9;
    static constexpr std::size_t slice = 32768;

    static int bitsFor(std::size_t nodeCount) {
        return std::max(4, static_cast<int>(std::bit_width((nodeCount - 1) / nodesPerLine)));
    }

    static std::uint8_t tagOf(std::uint64_t hash) {
        return static_cast<std::uint8_t>(1 + ((hash & 0xffffffff) * 255 >> 32));
    }
    TableLine* lines() const { return static_cast<TableLine*>(block_.data()); }
    std::size_t home(std::uint64_t hash) const { return hash >> shift_; }

    /// The nodes hold all that the table knows, so the old table is freed first and the two never coexist.
    void reallocate(int bits) {
        block_.release();
        room_ = linesCleared_ = 0;
        nodesLeftOut_ = nodes_.size();
        block_.growTo(sizeof(TableLine) << bits);
        mask_ = (std::size_t{1} << bits) - 1;
        shift_ = 64 - bits;
    }

    /// The newest go in first, so that a state's latest node is found first without comparing any.
    void reinsertSome() {
        constexpr std::size_t lookAhead = 32;
        const std::size_t last = nodesLeftOut_ - std::min(nodesLeftOut_, slice);
        for (std::size_t node = std::exchange(nodesLeftOut_, last); node-- > last;) {
            prefetchLineOf(nodes_[node - std::min(node, lookAhead)].state);
            const std::uint64_t hash = space_.hash(nodes_[node].state);
            std::size_t index = home(hash);
            while (lines()[index].size == TableLine::capacity) {
                index = (index + 1) & mask_;
            }
            lines()[index].add(tagOf(hash), static_cast<NodeId>(node));
        }
    }

    const S& space_;
    const Nodes<S>& nodes_;
    MemoryBlock block_;
    std::size_t room_ = 0;
    std::size_t mask_ = 0;
    int shift_ = 64;
    std::size_t linesCleared_ = 0;
    std::size_t nodesLeftOut_ = 0;
};

} // namespace searchlab
