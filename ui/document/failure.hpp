#pragma once

#include "core/text/input_error.hpp"

#include <system_error>

namespace searchlab {

/// Any exception, as a sentence for the user.
inline QString describeFailure(const std::exception& error) {
    if (const auto* fault = dynamic_cast<const InputError*>(&error)) {
        return fault->message();
    }
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return "The machine ran out of memory.";
    }
    return QString(dynamic_cast<const std::system_error*>(&error) != nullptr
                       ? "The system refused a request: %1."
                       : "Search Lab met a fault of its own: %1.")
        .arg(QString::fromUtf8(error.what()));
}

} // namespace searchlab
