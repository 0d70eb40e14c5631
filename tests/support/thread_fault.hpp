#pragma once

#include <cstddef>
#include <cstdint>

#if defined(__GLIBC__) && SIZE_MAX > UINT32_MAX
#define SEARCHLAB_HAS_THREAD_FAULT
#include <pthread.h>

namespace searchlab::testing {

/// While it lives, no thread can start, since each asks for a stack larger than the address space.
class ThreadFault {
public:
    ThreadFault() {
        pthread_getattr_default_np(&usual_);
        pthread_attr_t impossible{};
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
        pthread_setattr_default_np(&impossible);
    }
    ThreadFault(const ThreadFault&) = delete;
    ThreadFault& operator=(const ThreadFault&) = delete;
    ~ThreadFault() { pthread_setattr_default_np(&usual_); }

private:
    pthread_attr_t usual_{};
};

} // namespace searchlab::testing
#endif
