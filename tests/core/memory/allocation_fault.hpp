#pragma once

#include <cstdint>
#include <functional>

namespace searchlab::testing {

/// While it lives, the nth allocation fails, counted from 0 over all threads. It covers operator new and
/// MemoryBlock in our own code, but not what Qt and the C++ library allocate inside themselves.
class AllocationFault {
public:
    enum class Span { Once, FromThenOn };

    /// Why this build cannot make allocations fail; null if it can.
    static const char* whyUnavailable();

    AllocationFault(std::uint64_t n, Span span);
    AllocationFault(const AllocationFault&) = delete;
    AllocationFault& operator=(const AllocationFault&) = delete;
    ~AllocationFault();

    /// Whether the latest fault has come about.
    static bool hasStruck();
};

/// For each span and n = 0, 1, 2 and so on: runs `work` under that fault, and then `check` without it.
/// `check` hears whether std::bad_alloc left the work. Returns how often the fault came about.
std::uint64_t failEachAllocation(const std::function<void()>& work,
                                 const std::function<void(bool hasThrown)>& check);

} // namespace searchlab::testing
