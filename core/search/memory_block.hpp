#pragma once

#include <cstddef>

namespace searchlab {

/// Raw memory that can grow. Where the system allows, a large block grows without being
/// copied and sits on huge pages, which spares a big search most of its TLB misses.
class MemoryBlock {
public:
    MemoryBlock() = default;
    MemoryBlock(const MemoryBlock&) = delete;
    MemoryBlock& operator=(const MemoryBlock&) = delete;
    ~MemoryBlock() { release(); }

    /// Keeps the contents. Throws std::bad_alloc.
    void growTo(std::size_t bytes);
    /// Frees the old contents first. Throws std::bad_alloc.
    void assignZeros(std::size_t bytes);
    void release();

    void* data() const { return data_; }
    std::size_t size() const { return size_; }

private:
    void* data_ = nullptr;
    std::size_t size_ = 0;
};

inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
    // Without a side effect, g++ 12 drops every call to a function that only prefetches.
    __asm__ volatile("");
#endif
}

} // namespace searchlab
