#pragma once

#include <QSize>

namespace searchlab {

/// The user's choice of theme and text size.
struct Appearance {
    static Appearance stored();
    /// Throws an InputError.
    void store() const;

    /// Sets the theme for a window of this size: text grows with the window, and by `textZoom` on top.
    void apply(QSize windowSize) const;

    bool isDark = false;
    double textZoom = 1;
};

inline constexpr double leastTextZoom = 0.7;
inline constexpr double mostTextZoom = 1.5;

} // namespace searchlab
