#include "tests/core/memory/allocation_fault.hpp"

#include <QTest>

#include <atomic>
#include <new>

#ifdef SEARCHLAB_WRAPS_ALLOCATIONS
#include <sys/mman.h>
#endif

namespace searchlab::testing {
namespace {

// Relaxed, so that ThreadSanitizer takes no order between threads from them.
constexpr auto relaxed = std::memory_order_relaxed;
std::atomic<bool> isArmed = false;
std::atomic<bool> staysBroken = false;
std::atomic<std::int64_t> allocationsLeft = 0;

[[maybe_unused]] bool mustFail() {
    if (!isArmed.load(relaxed)) {
        return false;
    }
    const std::int64_t left = allocationsLeft.fetch_sub(1, relaxed);
    return left == 0 || (left < 0 && staysBroken.load(relaxed));
}

} // namespace

#ifdef SEARCHLAB_WRAPS_ALLOCATIONS
// NOLINTBEGIN(misc-use-internal-linkage): the linker joins these up by their assembler names
void* realNew(std::size_t size) __asm__("__real__Znwm");
void* realCalloc(std::size_t count, std::size_t size) __asm__("__real_calloc");
void* realMap(void* place, std::size_t size, int access, int flags, int file,
              off_t offset) __asm__("__real_mmap");
void* realRemap(void* block, std::size_t oldSize, std::size_t newSize, int flags,
                ...) __asm__("__real_mremap");

void* faultyNew(std::size_t size) __asm__("__wrap__Znwm");
void* faultyCalloc(std::size_t count, std::size_t size) __asm__("__wrap_calloc");
void* faultyMap(void* place, std::size_t size, int access, int flags, int file,
                off_t offset) __asm__("__wrap_mmap");
void* faultyRemap(void* block, std::size_t oldSize, std::size_t newSize, int flags) __asm__("__wrap_mremap");
// NOLINTEND(misc-use-internal-linkage)

void* faultyNew(std::size_t size) {
    return mustFail() ? throw std::bad_alloc() : realNew(size);
}

void* faultyCalloc(std::size_t count, std::size_t size) {
    return mustFail() ? nullptr : realCalloc(count, size);
}

void* faultyMap(void* place, std::size_t size, int access, int flags, int file, off_t offset) {
    return mustFail() ? MAP_FAILED : realMap(place, size, access, flags, file, offset);
}

void* faultyRemap(void* block, std::size_t oldSize, std::size_t newSize, int flags) {
    return mustFail() ? MAP_FAILED : realRemap(block, oldSize, newSize, flags);
}
#endif

const char* AllocationFault::whyUnavailable() {
#ifdef SEARCHLAB_WRAPS_ALLOCATIONS
    return nullptr;
#else
    return "Making allocations fail needs the linker's --wrap, on 64-bit Linux.";
#endif
}

AllocationFault::AllocationFault(std::uint64_t n, Span span) {
    allocationsLeft.store(static_cast<std::int64_t>(n), relaxed);
    staysBroken.store(span == Span::FromThenOn, relaxed);
    isArmed.store(true, relaxed);
}

AllocationFault::~AllocationFault() {
    isArmed.store(false, relaxed);
}

bool AllocationFault::hasStruck() {
    return allocationsLeft.load(relaxed) < 0;
}

std::uint64_t failEachAllocation(const std::function<void()>& work,
                                 const std::function<void(bool hasThrown)>& check) {
    std::uint64_t strikes = 0;
    bool hasStruck = true;
    for (std::uint64_t n = 0; hasStruck; ++n) {
        hasStruck = false;
        for (const auto span : {AllocationFault::Span::FromThenOn, AllocationFault::Span::Once}) {
            bool hasThrown = false;
            try {
                const AllocationFault fault(n, span);
                work();
            } catch (const std::bad_alloc&) {
                hasThrown = true;
            }
            hasStruck = hasStruck || AllocationFault::hasStruck();
            strikes += AllocationFault::hasStruck() ? 1 : 0;
            check(hasThrown);
            if (QTest::currentTestFailed()) {
                qInfo() << "Allocation" << n
                        << (span == AllocationFault::Span::Once ? "failed once" : "and all later failed");
                return strikes;
            }
        }
    }
    return strikes;
}

} // namespace searchlab::testing
