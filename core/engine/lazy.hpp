#pragma once

#include <memory>
#include <mutex>

namespace searchlab {

/// A value that the first thread to need it makes. A copy starts without it, as its owner may be changed.
template <class T>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy& /*other*/) {}
    Lazy& operator=(const Lazy&) = delete;
    ~Lazy() = default;

    std::shared_ptr<const T> get(const auto&... arguments) const {
        const std::scoped_lock lock(mutex_);
        if (!value_) {
            value_ = std::make_shared<const T>(arguments...);
        }
        return value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const T> value_;
};

} // namespace searchlab
