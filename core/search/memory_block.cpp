#include "core/search/memory_block.hpp"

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

void* growMapped(void* data, std::size_t oldSize, std::size_t newSize) {
    const bool wasMapped = oldSize >= hugePage;
    void* grown = wasMapped
                      ? mremap(data, oldSize, newSize, MREMAP_MAYMOVE)
                      : mmap(nullptr, newSize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (grown == MAP_FAILED) {
        throw std::bad_alloc();
    }
    madvise(grown, newSize, MADV_HUGEPAGE);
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
    if (bytes >= hugePage) {
        bytes = (bytes + hugePage - 1) / hugePage * hugePage;
        data_ = growMapped(data_, size_, bytes);
        size_ = bytes;
        return;
    }
#endif
    data_ = growOnHeap(data_, size_, bytes);
    size_ = bytes;
}

void MemoryBlock::release() {
#ifdef SEARCHLAB_MAPPED_BLOCKS
    if (size_ >= hugePage) {
        munmap(data_, size_);
        data_ = nullptr;
    }
#endif
    std::free(data_);
    data_ = nullptr;
    size_ = 0;
}

} // namespace searchlab
