#pragma once

#include <QByteArray>
#include <QString>

// Every route out of the program. Each function throws an InputError that names the cause.
namespace searchlab {

/// Either the whole file is written, or the old one stays.
void writeFile(const QString& path, const QByteArray& bytes);

/// As UTF-8. They also refuse text too large to be read back.
QByteArray bytesOfTextFile(const QString& text, const QString& name);
void writeTextFile(const QString& path, const QString& text);

/// With those above it, unless it is there.
void makeFolder(const QString& path);

void writeStandardOutput(const QString& text);
/// The exception: there is nowhere to report that this failed.
void writeStandardError(const QString& text);

/// Excel reads a CSV as UTF-8 only if it begins with this mark, which scripts do not expect.
inline constexpr QChar spreadsheetMark = QChar::ByteOrderMark;

/// Makes a write past the limit on a file's size fail like any other, rather than kill the program.
void surviveFileSizeLimit();

} // namespace searchlab
