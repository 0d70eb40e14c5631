#include "core/teaching/grading/answer_table.hpp"

#include "core/io/records.hpp"
#include "core/teaching/exam/item_marking.hpp"
#include "core/teaching/exam/written_values.hpp"
#include "core/teaching/homework/homework.hpp"
#include "core/text/numbers.hpp"

namespace searchlab {
namespace {

std::optional<Asked> askedUnder(const QString& heading) {
    static const QRegularExpression more(R"(^(expansion|solution)(?=.)|(ofexpansion|andcost|found)$)");
    const QString word = wordsOf(heading).join("").remove(more);
    for (int asked = 0; asked < askedCount; ++asked) {
        if (columnOf(static_cast<Asked>(asked)).remove('_') == word) {
            return static_cast<Asked>(asked);
        }
    }
    return std::nullopt;
}

bool isRunHeading(const QString& heading) {
    return QStringList{"run", "algorithm", "search"}.contains(foldedName(heading));
}

bool isCostHeading(const QString& heading) {
    return QStringList{"cost", "pathcost", "totalcost", "costofpath"}.contains(wordsOf(heading).join(""));
}

bool isAnswerHeading(const QString& heading) {
    return isStudentHeading(heading) || isRunHeading(heading) || isCostHeading(heading) ||
           askedUnder(heading);
}

AnswerRow rowUnder(const QStringList& header, const Record& record) {
    AnswerRow row{record.line, idUnder(header, record.cells)};
    QString cost;
    for (qsizetype column = 0; column < std::max(header.size(), record.cells.size()); ++column) {
        const QString cell = record.cells.value(column);
        if (const std::optional<Asked> asked = askedUnder(header.value(column))) {
            row.written[*asked] = cell;
        } else if (isRunHeading(header.value(column))) {
            row.run = cell;
        } else if (isCostHeading(header.value(column))) {
            cost = cell;
        } else if (column >= header.size()) {
            row.surplus += row.surplus.isEmpty() ? cell : ", " + cell;
        }
    }
    if (!isBlankAnswer(cost) && !meansNothing(cost) && row.written.contains(Asked::Path) &&
        !isBlankAnswer(row.written[Asked::Path])) {
        row.written[Asked::Path] += R"(, cost )" + cost;
    }
    return row;
}

/// A table that names a student in two rows, or has a run twice in one block, has only forgotten some names.
void fillStudentsDown(std::vector<AnswerRow>& rows) {
    std::set<QString> students;
    std::set<QString> runs;
    for (const AnswerRow& row : rows) {
        if (!row.student.isEmpty()) {
            runs.clear();
        }
        if ((!row.student.isEmpty() && !students.insert(row.student).second) ||
            !runs.insert(foldedName(row.run)).second) {
            return;
        }
    }
    for (std::size_t index = 1; index < rows.size(); ++index) {
        if (rows[index].student.isEmpty()) {
            rows[index].student = rows[index - 1].student;
        }
    }
}

template <class Index>
std::optional<Index> onlyIndex(Index count, const auto& fits) {
    std::optional<Index> found;
    for (Index index = 0; index < count; ++index) {
        if (fits(index) && std::exchange(found, index)) {
            return std::nullopt;
        }
    }
    return found;
}

} // namespace

AnswerTable readAnswerTable(const QByteArray& bytes) {
    const std::vector<Record> records = readRecords(bytes, isAnswerHeading);
    const auto header = std::ranges::find_if(records, [](const Record& record) {
        return std::ranges::any_of(record.cells, isStudentHeading) &&
               std::ranges::any_of(record.cells,
                                   [](const QString& cell) { return askedUnder(cell).has_value(); });
    });
    if (header == records.end()) {
        throw InputError(tr("No row has the headings student, run, order and path, as answers.csv does."));
    }
    AnswerTable table;
    for (const QString& heading : header->cells) {
        if (const std::optional<Asked> asked = askedUnder(heading);
            asked && !table.columns.insert(*asked).second) {
            throw errorAtLine(header->line, tr("Two columns are called “%1”.").arg(heading));
        }
    }
    for (const Record& record : std::span(header + 1, records.end())) {
        if (record.cells != header->cells) {
            table.rows.push_back(rowUnder(header->cells, record));
        }
    }
    fillStudentsDown(table.rows);
    table.hasCosts = std::ranges::any_of(header->cells, isCostHeading);
    std::ranges::copy_if(
        header->cells, std::back_inserter(table.unknownHeadings),
        [](const QString& heading) { return !heading.isEmpty() && !isAnswerHeading(heading); });
    return table;
}

std::optional<qsizetype> studentMeant(const QString& written, const QStringList& ids) {
    static const QRegularExpression zeros(R"(^'?0*(?=.)|(?<=\d)\.0$)");
    const auto bare = [](const QString& id) { return id.toCaseFolded().remove(zeros); };
    if (const qsizetype exact = ids.indexOf(written); exact >= 0) {
        return exact;
    }
    const QString wanted = bare(written);
    return onlyIndex(ids.size(), [&](qsizetype index) { return bare(ids[index]) == wanted; });
}

std::optional<std::size_t> runMeant(const QString& written, const Exam& exam) {
    const std::vector<RunSpec>& runs = exam.question.runs;
    const QStringList labels = runLabelsOf(exam.question);
    const auto isCalled = [&](const QString& name) {
        return foldedName(name).remove(' ') == foldedName(written).remove(' ');
    };
    const std::optional<std::size_t> named = onlyIndex(runs.size(), [&](std::size_t run) {
        const auto index = static_cast<qsizetype>(run);
        return isCalled(labels[index]) || isCalled(exam.runTitles[index]) ||
               isCalled(QString::number(run + 1)) || written.isEmpty();
    });
    if (named || written.isEmpty()) {
        return named;
    }
    try {
        const RunSpec meant = parseRun(QString(written).remove(QRegularExpression(R"((?i)\s+search$)")));
        return onlyIndex(runs.size(),
                         [&](std::size_t run) { return runs[run].algorithm == meant.algorithm; });
    } catch (const InputError&) {
        return onlyIndex(runs.size(),
                         [&](std::size_t run) { return isCalled(rowOf(runs[run].algorithm).shortTitle); });
    }
}

} // namespace searchlab
