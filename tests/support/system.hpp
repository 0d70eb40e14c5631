#pragma once

#include <QString>
#include <QSysInfo>

namespace searchlab::testing {

inline const bool isOnWindows = QSysInfo::kernelType() == "winnt";
inline const bool isOnLinux = QSysInfo::kernelType() == "linux";

/// Linux does, and so does Windows, but not Wine.
bool limitsPythonsMemory();
bool isRunning(qint64 process);

} // namespace searchlab::testing

#define SKIP_ON_WINDOWS(reason)                                                                              \
    if (searchlab::testing::isOnWindows)                                                                     \
    QSKIP(reason)
