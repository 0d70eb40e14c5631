#pragma once

#include "core/search/memory_block.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <span>
#include <type_traits>

namespace searchlab {

/// A vector for the arrays that fill the memory limit. std::vector would need three times their size
/// while it grows.
template <class T>
class FlatArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    void append(const T& value) {
        if (size_ == capacity_) [[unlikely]] {
            grow();
        }
        begin()[size_++] = value;
    }

    /// All of them, or none if memory runs out.
    void appendAll(std::span<const T> values) {
        while (capacity_ - size_ < values.size()) {
            grow();
        }
        std::ranges::copy(values, end());
        size_ += values.size();
    }

    void removeLast() { --size_; }

    void removeFirst(std::size_t count) {
        std::shift_left(begin(), end(), static_cast<std::ptrdiff_t>(count));
        size_ -= count;
    }

    T* begin() const { return static_cast<T*>(block_.data()); }
    T* end() const { return begin() + size_; }
    T& operator[](std::size_t index) { return begin()[index]; }
    const T& operator[](std::size_t index) const { return begin()[index]; }
    T& last() { return begin()[size_ - 1]; }
    std::size_t size() const { return size_; }
    std::size_t bytes() const { return size_ * sizeof(T); }

private:
    [[gnu::noinline]] void grow() {
        if (capacity_ > std::numeric_limits<std::size_t>::max() / 4 / sizeof(T)) {
            throw std::bad_alloc(); // twice as much is more than a 32-bit program can ask for
        }
        block_.growTo(std::max<std::size_t>(64, 2 * capacity_) * sizeof(T));
        capacity_ = block_.size() / sizeof(T);
    }

    MemoryBlock block_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace searchlab
