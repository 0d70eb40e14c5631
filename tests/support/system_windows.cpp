#include "tests/support/system.hpp"

#include <windows.h>

namespace searchlab::testing {

bool limitsPythonsMemory() {
    return GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") == nullptr;
}

bool isRunning(qint64 process) {
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    const bool isAlive = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return isAlive;
}

} // namespace searchlab::testing
