#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace searchlab {

/// Where background work leaves its latest partial result for the GUI thread.
template <class News>
class Mailbox {
public:
    void put(News news) {
        const std::scoped_lock lock(mutex_);
        news_ = std::move(news);
    }

    std::optional<News> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(news_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<News> news_;
};

} // namespace searchlab
