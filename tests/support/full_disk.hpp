#pragma once

#include "core/text/output.hpp"

#include <sys/resource.h>

namespace searchlab::testing {

/// While it lives, no file of this process or its children grows past that size.
class FullDisk {
public:
    static constexpr const char* cause = "File too large";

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
};

} // namespace searchlab::testing
