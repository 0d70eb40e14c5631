#include "core/text/console.hpp"

#include <unistd.h>

namespace searchlab {

QStringList openConsole(int argc, char** argv) {
    return QStringList(argv, argv + argc).mid(1);
}

void leaveConsole() {}

bool writeText(std::FILE* stream, const QString& text) {
    const std::string bytes = text.toStdString();
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void reportFailedStart(const QString& message) {
    writeText(stderr, "searchlab: " + message + '\n');
}

} // namespace searchlab
