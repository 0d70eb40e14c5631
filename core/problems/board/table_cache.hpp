#pragma once

#include <QString>

#include <deque>
#include <memory>
#include <mutex>

namespace searchlab {

/// The last few tables used, shared between threads.
template <class Table>
class TableCache {
public:
    explicit TableCache(std::size_t mostKept) : mostKept_(mostKept) {}

    /// A new table is made from `arguments`, outside the lock, so that the GUI thread never waits for
    /// another thread's.
    std::shared_ptr<const Table> get(const QString& key, const auto&... arguments) {
        auto table = use(key, nullptr);
        return table ? table : use(key, std::make_shared<const Table>(arguments...));
    }

private:
    using Entry = std::pair<QString, std::shared_ptr<const Table>>;

    std::shared_ptr<const Table> use(const QString& key, std::shared_ptr<const Table> table) {
        const std::scoped_lock lock(mutex_);
        if (const auto found = std::ranges::find(kept_, key, &Entry::first); found != kept_.end()) {
            table = found->second;
            kept_.erase(found);
        }
        if (table) {
            kept_.emplace_front(key, table);
            kept_.resize(std::min(kept_.size(), mostKept_));
        }
        return table;
    }

    std::size_t mostKept_;
    std::mutex mutex_;
    std::deque<Entry> kept_;
};

} // namespace searchlab
