#pragma once

#include "core/io/reading.hpp"

namespace searchlab {

struct Student {
    QString id;
    QString name; ///< empty if the roster has none, or only that
};

inline constexpr std::size_t mostStudents = 2000;

/// A student's ID depends on their own row alone, so another row changes nobody's. Throws an InputError.
std::vector<Student> readRoster(const QByteArray& bytes, Warnings& warnings);

/// Whether a column with this heading tells students apart.
bool isStudentHeading(const QString& heading);

/// The ID in a row under such headings; empty if it has none.
QString idUnder(const QStringList& header, const QStringList& cells);

/// The ID itself where that is a harmless name on every system. Else what is harmless of it, and a hash.
QString fileStemOf(const QString& id);

} // namespace searchlab
