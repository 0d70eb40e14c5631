#pragma once

#include <QString>

#include <stdexcept>

namespace searchlab {

/// A fault in what the user typed or opened. The message is for them, and names the cause and the place.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Calls `read`, and puts `place` in front of any error it raises.
auto readingAt(const QString& place, const auto& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.message());
    }
}

} // namespace searchlab
