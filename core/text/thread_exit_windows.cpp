#include <cxxabi.h>

// MinGW keeps a thread's variables under one key and their destructors under another, and a thread that ends
// clears its keys in the order they were made. This makes the destructors' key first. Otherwise they would
// run on freed memory, as that of Qt's regular expressions does. core/CMakeLists.txt has every program link
// this.
extern "C" [[gnu::constructor(101)]] void searchlabOrderThreadExit() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}
