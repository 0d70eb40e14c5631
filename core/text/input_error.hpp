#pragma once

#include "core/text/tr.hpp"

#include <stdexcept>

namespace searchlab {

/// A fault in what the user typed or opened. The message is for them, and names the cause and the place.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// "Scene 2: There is no page “x”." The place is a label, such as a path or "Line 3".
inline QString atPlace(const QString& place, const QString& sentence) {
    return tr("%1: %2", "a place, and what is wrong there").arg(place, sentence);
}

/// Calls `read`, and puts `place` in front of any error it raises.
auto readingAt(const QString& place, const auto& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(atPlace(place, error.message()));
    }
}

} // namespace searchlab
