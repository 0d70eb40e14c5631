#pragma once

#include <QStringList>

#include <cstdio>

// The command line and the standard streams, which on Windows are not UTF-8.
namespace searchlab {

/// A program calls this first. Returns the words after its name.
QStringList openConsole(int argc, char** argv);

/// For a window that is about to open, and must not end with the console that it was started from.
void leaveConsole();

/// To a terminal as it needs, and to anything else as UTF-8 with unchanged line ends. Sets errno if it fails.
bool writeText(std::FILE* stream, const QString& text);
bool isTerminal(std::FILE* stream);

/// Why the window will not open. A program that was started by a double click may have no standard error.
void reportFailedStart(const QString& message);

} // namespace searchlab
