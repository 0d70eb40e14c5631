#include "core/search/memory_block.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

// ThreadSanitizer does not follow mremap, and would report races on addresses that are used again.
#if defined(__linux__) && !defined(__SANITIZE_THREAD__)
#define SEARCHLAB_MAPPED_BLOCKS
#include <sys/mman.h>
#endif

namespace searchlab {
namespace {

void* growOnHeap(void* data, std::size_t oldSize, std::size_t newSize) {
    // calloc leaves fresh pages untouched, where realloc and memset would make them all resident.
    void* grown = std::calloc(newSize, 1);
    if (grown == nullptr) {
        throw std::bad_alloc();
    }
    if (data != nullptr) {
        std::memcpy(grown, data, oldSize);
        std::free(data);
    }
    return grown;
}

#ifdef SEARCHLAB_MAPPED_BLOCKS
constexpr std::size_t hugePage = std::size_t{2} << 20;
constexpr std::size_t largestOnHeap = std::size_t{64} << 10;

/// Freed blocks of one huge page. A batch of small searches would otherwise spend a third of its time on
/// page faults.
std::array<std::atomic<void*>, 8> spareBlocks{};

void* takeSpare() {
    void* block = nullptr;
    for (std::size_t index = 0; index < spareBlocks.size() && block == nullptr; ++index) {
        block = spareBlocks[index].exchange(nullptr);
    }
    return block;
}

bool keepAsSpare(void* block) {
    return std::ranges::any_of(spareBlocks, [block](std::atomic<void*>& spare) {
        void* none = nullptr;
        return spare.compare_exchange_strong(none, block);
    });
}

void* growMapped(void* data, std::size_t oldSize, std::size_t newSize) {
    const bool wasMapped = oldSize >= hugePage;
    void* grown = !wasMapped && newSize == hugePage ? takeSpare() : nullptr;
    if (grown == nullptr) {
        grown = wasMapped
                    ? mremap(data, oldSize, newSize, MREMAP_MAYMOVE)
                    : mmap(nullptr, newSize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (grown == MAP_FAILED) {
            throw std::bad_alloc();
        }
        madvise(grown, newSize, MADV_HUGEPAGE);
    }
    if (!wasMapped && data != nullptr) {
        std::memcpy(grown, data, oldSize);
        std::free(data);
    }
    return grown;
}
#endif

} // namespace

void MemoryBlock::growTo(std::size_t bytes) {
#ifdef SEARCHLAB_MAPPED_BLOCKS
    if (bytes > largestOnHeap) {
        bytes = (bytes + hugePage - 1) / hugePage * hugePage;
        data_ = growMapped(data_, size_, bytes);
        size_ = bytes;
        return;
    }
#endif
    data_ = growOnHeap(data_, size_, bytes);
    size_ = bytes;
}

void MemoryBlock::assignZeros(std::size_t bytes) {
    release();
    growTo(bytes);
#ifdef SEARCHLAB_MAPPED_BLOCKS
    if (size_ == hugePage) {
        std::memset(data_, 0, bytes); // any other block is fresh from the system
    }
#endif
}

void MemoryBlock::release() {
#ifdef SEARCHLAB_MAPPED_BLOCKS
    if (size_ >= hugePage) {
        if (size_ > hugePage || !keepAsSpare(data_)) {
            munmap(data_, size_);
        }
        data_ = nullptr;
    }
#endif
    std::free(data_);
    data_ = nullptr;
    size_ = 0;
}

} // namespace searchlab
