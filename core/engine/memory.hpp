#pragma once

#include "core/engine/limits.hpp"

#include <QString>

#include <stdexcept>

// Memory runs short in two ways. Work may reach the limit that the user set, which it sees coming; or the
// machine may refuse an allocation, which can happen anywhere and arrives as std::bad_alloc.
namespace searchlab {

/// Work that has no partial result, such as an audit, would pass the memory limit.
class MemoryLimitError : public std::runtime_error {
public:
    explicit MemoryLimitError(std::size_t maxBytes);
};

/// What is left of the memory limit, for work that allocates in stages.
class MemoryBudget {
public:
    explicit MemoryBudget(std::size_t maxBytes = defaultMaxBytes) : maxBytes_(maxBytes), left_(maxBytes) {}

    std::size_t left() const { return left_; }

    /// Throws a MemoryLimitError unless that much is left.
    void require(std::uint64_t bytes) const {
        if (bytes > left_) {
            throw MemoryLimitError(maxBytes_);
        }
    }

    void spend(std::uint64_t bytes) {
        require(bytes);
        left_ -= static_cast<std::size_t>(bytes);
    }

private:
    std::size_t maxBytes_;
    std::size_t left_;
};

/// Needs no memory itself.
QString outOfMemoryMessage() noexcept;

/// For a `catch (...)`: what to tell the user about the exception that it has caught.
QString messageOfCurrentException() noexcept;

} // namespace searchlab
