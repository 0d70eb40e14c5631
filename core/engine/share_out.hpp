#pragma once

#include "core/engine/task.hpp"

#include <cstddef>

namespace searchlab {

/// Calls `work` with each number below `count`, on that many threads, or for 0 on all cores. The caller's is
/// one of them. The first exception requests `stop`, and is thrown again once all have ended.
void shareOut(std::size_t count, unsigned threads, std::stop_source& stop,
              const std::function<void(std::size_t)>& work);

/// The same as one activity of a task. Each piece of work gets a task that only tells it when to stop.
void shareOut(std::size_t count, unsigned threads, const QString& activity, const Task& task,
              const std::function<void(std::size_t, const Task&)>& work);

std::size_t threadsFor(std::size_t count, unsigned threads);

} // namespace searchlab
