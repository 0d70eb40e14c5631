#pragma once

#include <QByteArray>
#include <QString>

namespace searchlab {

inline constexpr qint64 largestFileBytes = qint64{64} << 20;

/// Text as editors and spreadsheets save it: in any encoding that `toUnicode` reads, with any line ending.
/// The result has only "\n".
QString decodeText(const QByteArray& bytes);

// These throw an InputError that names the file and the cause.
QByteArray readFile(const QString& path);
QString textOfFile(const QByteArray& bytes, const QString& name);
QString readTextFile(const QString& path);

} // namespace searchlab
