#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace searchlab {

struct Record {
    qint64 line = 0; ///< from 1; in a workbook, its row
    QStringList cells;
};

/// The rows of a list of people as a spreadsheet or a learning system saves it: text with commas, semicolons,
/// tabs or bars, or the first sheet of an .xlsx or .ods file. `isHeading` helps to tell the separator. Empty
/// rows are left out. Throws an InputError.
std::vector<Record> readRecords(const QByteArray& bytes,
                                const std::function<bool(const QString&)>& isHeading);

/// The first sheet of an .xlsx or .ods file.
std::vector<Record> readWorkbook(const QByteArray& bytes);

inline constexpr qsizetype mostRecords = 100'000;

} // namespace searchlab
