#include "core/teaching/grading/gradebook.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narrator.hpp"

#include <map>
#include <set>

namespace searchlab {

Table Gradebook::table() const {
    Table all{{{tr("student"), false, "student"}}};
    all.columns.insert(all.columns.end(), columns.begin(), columns.end());
    all.columns.push_back({tr("feedback"), false, "feedback"});
    for (const GradeRow& row : rows) {
        all.rows << QStringList{row.student} + row.cells + QStringList{row.feedback};
    }
    return all;
}

QString Gradebook::cell(const GradeRow& row, const QString& key) const {
    return row.cells.value(std::ranges::find(columns, key, &Table::Column::key) - columns.begin());
}

std::vector<Gradebook::Tally> Gradebook::mistakes() const {
    std::map<QString, std::set<const GradeRow*>> makers;
    for (const GradeRow& row : rows) {
        for (const Finding& finding : row.findings) {
            if (!finding.mistake.isEmpty()) {
                makers[finding.mistake].insert(&row);
            }
        }
    }
    std::vector<Tally> tallies;
    for (const auto& [mistake, students] : makers) {
        tallies.push_back({mistake, students.size()});
    }
    std::ranges::stable_sort(tallies, std::greater(), &Tally::students);
    return tallies;
}

QString Gradebook::summary() const {
    const auto flagged = std::ranges::count_if(rows, &GradeRow::needsPerson);
    return joinSentences(
        {trn("%n student.", "%n students.", rows.size()),
         flagged > 0 ? trn("%n needs a person to look.", "%n need a person to look.", flagged) : ""});
}

void Gradebook::prependColumn(const Table::Column& column, const QStringList& cells) {
    if (cells.join("").isEmpty()) {
        return;
    }
    columns.insert(columns.begin(), column);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].cells.prepend(cells.value(static_cast<qsizetype>(index)));
    }
}

void Gradebook::sortByStudent() {
    std::ranges::stable_sort(rows, {}, &GradeRow::student);
}

} // namespace searchlab
