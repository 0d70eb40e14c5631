#pragma once

#include <QByteArray>
#include <QString>

#include <map>
#include <optional>

namespace searchlab {

/// Contents by their paths, with / between folders.
using NamedFiles = std::map<QString, QByteArray>;

/// The same files always give the same bytes.
QByteArray zipOf(const NamedFiles& files);

inline bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04");
}

/// Empty if the archive has no such file. Throws an InputError if it is damaged, or the file is vast.
std::optional<QByteArray> fileInZip(const QByteArray& archive, const QString& path);

} // namespace searchlab
