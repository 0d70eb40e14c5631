#include "core/text/console.hpp"
#include "core/text/tr.hpp"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <span>
#include <windows.h>

namespace searchlab {
namespace {

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(performance-no-int-to-ptr)
}

bool isOpen(std::FILE* stream) {
    return _fileno(stream) >= 0 && GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

} // namespace

QStringList openConsole(int /*argc*/, char** /*argv*/) {
    // A program with a window gets no console, even if it was started from one.
    const std::array<std::pair<std::FILE*, bool>, 2> streams{
        {{stdout, isOpen(stdout)}, {stderr, isOpen(stderr)}}};
    const bool hasConsole =
        !(streams[0].second && streams[1].second) && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (const auto& [stream, wasOpen] : streams) {
        if (wasOpen || (hasConsole && std::freopen("CONOUT$", "w+", stream) != nullptr)) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (const wchar_t* word : std::span(wide, count)) {
        words << QString::fromWCharArray(word);
    }
    LocalFree(static_cast<void*>(wide));
    return words.mid(1);
}

void leaveConsole() {
    FreeConsole();
}

bool writeText(std::FILE* stream, const QString& text) {
    if (!isTerminal(stream)) {
        const std::string bytes = text.toStdString();
        return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
    }
    const std::wstring wide = text.toStdWString();
    DWORD written = 0;
    errno = EIO;
    return WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) !=
           FALSE;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return isOpen(stream) && GetConsoleMode(handleOf(stream), &mode) != FALSE;
}

void reportFailedStart(const QString& message) {
    if (isOpen(stderr)) {
        writeText(stderr, "searchlab: " + message + '\n');
    } else {
        MessageBoxW(nullptr, message.toStdWString().c_str(), tr("Search Lab").toStdWString().c_str(),
                    MB_ICONERROR);
    }
}

} // namespace searchlab
