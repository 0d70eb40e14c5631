#pragma once

#include "core/engine/memory.hpp"

#include <functional>

namespace searchlab {

/// Runs `action`. If that throws, returns the consequence and the cause; else nothing.
inline QString failureOf(const std::function<void()>& action, const QString& consequence = {}) {
    try {
        action();
        return {};
    } catch (...) {
        return (consequence + ' ' + messageOfCurrentException()).trimmed();
    }
}

} // namespace searchlab
