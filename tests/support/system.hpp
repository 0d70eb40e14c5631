#pragma once

#include <QString>

namespace searchlab::testing {

#ifdef Q_OS_WIN
inline constexpr bool isOnWindows = true;
#else
inline constexpr bool isOnWindows = false;
#endif

/// Linux does, and so does Windows, but not Wine.
bool limitsPythonsMemory();
bool isRunning(qint64 process);

} // namespace searchlab::testing

#define SKIP_ON_WINDOWS(reason)                                                                              \
    if (searchlab::testing::isOnWindows)                                                                     \
    QSKIP(reason)
