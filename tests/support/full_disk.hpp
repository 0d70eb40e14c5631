#pragma once

#include "core/text/output.hpp"
#include "tests/support/system.hpp"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

#define NEEDS_A_FULL_DISK() SKIP_ON_WINDOWS("Windows has no limit on the size of a process's files")

namespace searchlab::testing {

/// While it lives, no file of this process or its children grows past that size.
class FullDisk {
public:
    static constexpr const char* cause = "File too large";

#ifdef Q_OS_UNIX
    explicit FullDisk(rlim_t bytesLeft = 0) {
        surviveFileSizeLimit();
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytesLeft, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
#else
    explicit FullDisk(int /*bytesLeft*/ = 0) {}
#endif
};

} // namespace searchlab::testing
