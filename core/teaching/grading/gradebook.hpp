#pragma once

#include "core/engine/run_spec.hpp"
#include "core/io/table.hpp"

namespace searchlab {

/// One thing that a student handed in, with what it takes to show its fault.
struct Finding {
    QString title;   ///< "A*, order", "mine.py"
    QString written; ///< an answer; empty for code
    QString feedback;
    QString mistake; ///< in words that others with the same one share; empty if there is none
    bool needsPerson = false;

    ProblemPtr problem;         ///< null if there is nothing to draw
    std::optional<RunSpec> run; ///< to be drawn at `step`
    std::uint64_t step = 0;
    QString source; ///< of the code
    int line = 0;   ///< of its fault, if known
};

struct GradeRow {
    bool needsPerson() const { return std::ranges::any_of(findings, &Finding::needsPerson); }

    QString student;
    QStringList cells; ///< under the book's columns
    QString feedback;
    std::vector<Finding> findings;
};

/// The marks of a class, of whatever kind of work.
struct Gradebook {
    struct Tally {
        QString mistake;
        std::size_t students = 0;
    };

    /// The student, the columns, and the feedback.
    Table table() const;
    /// Under the column with that key; empty if there is none.
    QString cell(const GradeRow& row, const QString& key) const;
    /// The commonest first.
    std::vector<Tally> mistakes() const;
    /// "120 students. 2 need a person."
    QString summary() const;
    /// With a cell for each of the first rows; unless all are empty.
    void prependColumn(const Table::Column& column, const QStringList& cells);
    void sortByStudent();

    std::vector<Table::Column> columns;
    std::vector<GradeRow> rows;
    QStringList notes; ///< on the marks as a whole
};

} // namespace searchlab
