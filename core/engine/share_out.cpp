#include "core/engine/share_out.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace searchlab {

std::size_t threadsFor(std::size_t count, unsigned threads) {
    return std::clamp<std::size_t>(threads > 0 ? threads : std::thread::hardware_concurrency(), 1,
                                   std::max<std::size_t>(count, 1));
}

void shareOut(std::size_t count, unsigned threads, std::stop_source& stop,
              const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
            stop.request_stop();
        }
    };
    std::vector<std::jthread> helpers;
    for (std::size_t wanted = threadsFor(count, threads) - 1; helpers.size() < wanted;) {
        try {
            helpers.emplace_back(takeTurns);
        } catch (const std::exception&) {
            wanted = 0; // as many as the machine allows will do
        }
    }
    takeTurns();
    helpers.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void shareOut(std::size_t count, unsigned threads, const QString& activity, const Task& task,
              const std::function<void(std::size_t, const Task&)>& work) {
    std::stop_source stop;
    const std::stop_callback relay(task.stop, [&stop] { stop.request_stop(); });
    const Task quietly{stop.get_token()};
    std::mutex mutex;
    double done = 0;
    task.report(activity, 0);
    shareOut(count, threads, stop, [&](std::size_t index) {
        quietly.throwIfCancelled();
        work(index, quietly);
        const std::scoped_lock lock(mutex);
        task.report(activity, ++done / static_cast<double>(count));
    });
}

} // namespace searchlab
