#include "tests/support/system.hpp"

#include <QFile>

#include <csignal>

namespace searchlab::testing {

bool limitsPythonsMemory() {
    return isOnLinux;
}

bool isRunning(qint64 process) {
    // On Linux, one that has ended has no program, even before it is reaped.
    return QFile::exists("/proc/self") ? QFile::exists(QString("/proc/%1/exe").arg(process))
                                       : kill(static_cast<pid_t>(process), 0) == 0;
}

} // namespace searchlab::testing
