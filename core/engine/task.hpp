#pragma once

#include <QString>

#include <exception>
#include <functional>
#include <stop_token>

namespace searchlab {

/// Unwinds long work that is no longer wanted.
class Cancelled : public std::exception {};

/// How long work hears that it should stop, and tells how far it is. The default does neither.
struct Task {
    std::stop_token stop;
    /// Called on the working thread. The fraction is negative when the total is unknown.
    std::function<void(const QString& activity, double fraction)> onProgress;

    void throwIfCancelled() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(const QString& activity, double fraction = -1) const {
        throwIfCancelled();
        if (onProgress) {
            onProgress(activity, fraction);
        }
    }
};

} // namespace searchlab
