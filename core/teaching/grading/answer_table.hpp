#pragma once

#include "core/teaching/exam/exam.hpp"

#include <map>
#include <set>

namespace searchlab {

/// What one student wrote for one run.
struct AnswerRow {
    qint64 line = 0;
    QString student;
    QString run;
    std::map<Asked, QString> written; ///< for each column that the table has
    QString surplus;                  ///< in cells under no heading, as where a comma was not quoted
};

struct AnswerTable {
    std::vector<AnswerRow> rows;
    std::set<Asked> columns;
    bool hasCosts = false; ///< in a column of their own
    QStringList unknownHeadings;
};

/// As a spreadsheet saves it. Where each student is named only in their first row, the rows below are theirs
/// too. Throws an InputError.
AnswerTable readAnswerTable(const QByteArray& bytes);

/// The index of the ID that was meant, whatever a spreadsheet or a typist did to its case and leading zeros.
std::optional<qsizetype> studentMeant(const QString& written, const QStringList& ids);
/// By its label, its title, its algorithm if that is in no other, or its number.
std::optional<std::size_t> runMeant(const QString& written, const Exam& exam);

} // namespace searchlab
