#include "core/engine/share_out.hpp"
#include "core/io/reading.hpp"
#include "core/teaching/exam/item_marking.hpp"
#include "core/teaching/grading/answer_table.hpp"
#include "core/teaching/grading/grading.hpp"
#include "core/teaching/homework/homework.hpp"
#include "core/text/format.hpp"
#include "core/wording/narrator.hpp"

#include <cmath>
#include <ranges>

namespace searchlab {
namespace {

using AnswerRows = std::vector<const AnswerRow*>;

bool isBlankRow(const AnswerRow& row) {
    return row.surplus.isEmpty() &&
           std::ranges::all_of(row.written, [](const auto& cell) { return isBlankAnswer(cell.second); });
}

QString allWritten(const AnswerRow& row) {
    QStringList cells;
    for (const auto& [asked, text] : row.written) {
        cells << text;
    }
    (cells << row.surplus).removeAll("");
    return cells.join(" | ");
}

Finding strayRow(const AnswerRow& row, const QString& why) {
    return {lineNumbered(row.line), allWritten(row), why, tr("A row that could not be placed"), true};
}

QString feedbackOn(const std::vector<Finding>& findings) {
    QStringList sentences;
    for (const Finding& finding : findings) {
        if (!finding.mistake.isEmpty()) {
            const QString text = atPlace(finding.title, finding.feedback);
            sentences << (finding.needsPerson ? tr("Needs a person. %1").arg(text) : text);
        }
    }
    return sentences.isEmpty() ? tr("Right.") : sentences.join(' ');
}

class StudentGrader {
public:
    StudentGrader(Exam exam, const std::set<Asked>& columns, CostIs cost, const Task& task)
        : exam_(std::move(exam)), columns_(columns), cost_(cost), task_(task),
          rowsOfRun_(exam_.question.runs.size()) {}

    GradeRow grade(const QString& student, const AnswerRows& rows) {
        for (const AnswerRow* row : rows) {
            place(*row);
        }
        for (const Section& section : exam_.sections) {
            for (const Item& item : section.items) {
                if (columns_.contains(item.asked)) {
                    markAnswerTo(item, section);
                }
            }
        }
        GradeRow row{student, {}, feedbackOn(findings_), findings_};
        if (std::ranges::all_of(rows, [](const AnswerRow* each) { return isBlankRow(*each); })) {
            row.feedback = rows.empty() ? tr("The table has no row for this student.")
                                        : tr("No answers were handed in.");
            row.findings = {{tr("All parts"), {}, row.feedback, tr("No answers"), false, exam_.drawn}};
        }
        const auto rounded = [](double number, double scale) {
            return exactNumber(std::round(number * scale) / scale);
        };
        row.cells =
            QStringList{row.needsPerson() ? "" : rounded(possible_ > 0 ? earned_ / possible_ : 0, 1e4),
                        rounded(earned_, 100), rounded(possible_, 100), row.needsPerson() ? "yes" : ""};
        return row;
    }

private:
    bool isCutAtComma(const AnswerRow& row) const {
        const Problem& problem = *exam_.question.problem;
        const auto isOneNode = [&](Asked asked) {
            const QString name = row.written.contains(asked) ? foldedName(row.written.at(asked)) : QString();
            return std::ranges::any_of(
                std::views::iota(0, std::min(problem.placeCount(), 1000)),
                [&](int place) { return foldedName(problem.label(State{place})) == name; });
        };
        return isOneNode(Asked::Order) && isOneNode(Asked::Path) && !problem.isGoal(problem.start());
    }

    /// Whether its column is filled in for a run of which that is not asked.
    bool standsElsewhere(const Item& item, const Section& section) const {
        for (std::size_t run = 0; run < rowsOfRun_.size(); ++run) {
            const auto isFilled = [&](const AnswerRow* row) {
                return !isBlankAnswer(row->written.at(item.asked));
            };
            if (std::ranges::count(section.items, run, &Item::run) == 0 &&
                std::ranges::any_of(rowsOfRun_[run], isFilled)) {
                return true;
            }
        }
        return false;
    }

    void place(const AnswerRow& row) {
        const std::optional<std::size_t> run = runMeant(row.run, exam_);
        if (isBlankRow(row)) {
            return;
        }
        if (!row.surplus.isEmpty()) {
            findings_.push_back(strayRow(
                row, tr("It has more cells than the header. An answer with commas needs quotation marks.")));
        } else if (isCutAtComma(row)) {
            findings_.push_back(strayRow(row, tr("Its order and its path are one node each. An answer with "
                                                 "commas needs quotation marks.")));
        } else if (!run) {
            findings_.push_back(strayRow(row, tr("It is not clear which run %1 is.").arg(inQuotes(row.run))));
        } else {
            rowsOfRun_[*run].push_back(&row);
        }
    }

    /// What is asked of h belongs to no run, and may stand in any row.
    QStringList answersTo(const Item& item) const {
        QStringList answers;
        for (std::size_t run = 0; run < rowsOfRun_.size(); ++run) {
            for (const AnswerRow* row :
                 run == item.run || isAboutH(item.asked) ? rowsOfRun_[run] : AnswerRows()) {
                answers << row->written.at(item.asked);
            }
        }
        answers.removeIf(isBlankAnswer);
        answers.erase(std::ranges::unique(answers, {}, foldedName).begin(), answers.end());
        return answers;
    }

    void markAnswerTo(const Item& item, const Section& section) {
        const QStringList answers = answersTo(item);
        const ItemMark mark =
            answers.size() > 1
                ? ItemMark{{}, tr("The table has several answers to it."), tr("several answers")}
            : answers.isEmpty() && standsElsewhere(item, section)
                ? ItemMark{{},
                           tr("It is empty, but filled in for another run."),
                           tr("it is in the wrong row")}
                : markItem(exam_, item, answers.value(0), cost_, task_);
        earned_ += mark.credit.value_or(0) * item.points;
        possible_ += item.points;
        const bool isOfSearch = !isAboutH(item.asked) && mark.credit && !answers.isEmpty();
        findings_.push_back({titleOfItem(item), answers.join(" | "), mark.feedback,
                             mark.mistake.isEmpty() ? QString() : atPlace(titleOfItem(item), mark.mistake),
                             !mark.credit, isOfSearch ? exam_.question.problem : exam_.drawn,
                             isOfSearch ? std::optional(exam_.question.runs[item.run]) : std::nullopt,
                             mark.step});
    }

    Exam exam_;
    const std::set<Asked>& columns_;
    CostIs cost_;
    const Task& task_;
    std::vector<AnswerRows> rowsOfRun_;
    std::vector<Finding> findings_;
    double earned_ = 0;
    double possible_ = 0;
};

GradeRow unknownStudent(const QString& student, const AnswerRows& rows, const QStringList& ids) {
    GradeRow row{student, {"", "", "", "yes"}};
    const QString why = student.isEmpty() ? tr("The row names no student.")
                                          : tr("The homework has no student %1. The nearest is %2.")
                                                .arg(inQuotes(student), inQuotes(nearestName(student, ids)));
    for (const AnswerRow* each : rows) {
        row.findings.push_back(strayRow(*each, why));
    }
    row.feedback = feedbackOn({row.findings.front()});
    return row;
}

/// A trace is marked by hand, so its column counts only once somebody has begun to fill it in.
std::set<Asked> markedColumns(const AnswerTable& table) {
    std::set<Asked> columns = table.columns;
    if (columns.contains(Asked::Trace) && std::ranges::all_of(table.rows, [](const AnswerRow& row) {
            return isBlankAnswer(row.written.at(Asked::Trace));
        })) {
        columns.erase(Asked::Trace);
    }
    return columns;
}

QStringList notesOnColumns(const Exam& exam, const std::set<Asked>& columns) {
    QStringList notes;
    bool marksAny = false;
    for (const Section& section : exam.sections) {
        for (const Item& item : section.items) {
            marksAny = marksAny || columns.contains(item.asked);
            if (!columns.contains(item.asked)) {
                notes << (item.asked == Asked::Trace
                              ? tr("The traces are not in the score. Mark them by hand, and put their points "
                                   "in the column “trace”.")
                              : tr("The table has no column “%1”, so that is not in the score.")
                                    .arg(columnOf(item.asked)));
            }
        }
    }
    notes.removeDuplicates();
    if (!marksAny) {
        throw InputError(joinSentences(QStringList{tr("There is nothing to mark.")} + notes));
    }
    return notes;
}

} // namespace

Gradebook gradeAnswers(const std::map<QString, Scene>& problems, const QByteArray& table,
                       const Limits& limits, const Task& task) {
    const AnswerTable answers = readAnswerTable(table);
    const std::set<Asked> columns = markedColumns(answers);
    QStringList ids;
    for (const auto& [id, scene] : problems) {
        ids << id;
    }
    std::vector<AnswerRows> rowsOfStudent(problems.size());
    std::map<QString, AnswerRows> strays;
    for (const AnswerRow& row : answers.rows) {
        if (const std::optional<qsizetype> student = studentMeant(row.student, ids)) {
            rowsOfStudent[*student].push_back(&row);
        } else if (!isBlankRow(row)) {
            strays[row.student].push_back(&row);
        }
    }
    const auto examOf = [&](std::size_t student, const Task& under) {
        return makeExam(ExamQuestion::of(problems.at(ids[static_cast<qsizetype>(student)])), limits.maxBytes,
                        under);
    };
    Gradebook book{{{tr("score"), true, "score"},
                    {tr("points"), true, "points"},
                    {tr("out of"), true, "out_of"},
                    {tr("flagged"), false, "flagged"}},
                   std::vector<GradeRow>(problems.size()),
                   notesOnColumns(examOf(0, task), columns)};
    if (!answers.unknownHeadings.isEmpty()) {
        book.notes << tr("These columns are passed over: %1.").arg(joinWords(answers.unknownHeadings));
    }
    shareOut(
        problems.size(), limits.threads, tr("Marking"), task, [&](std::size_t student, const Task& quietly) {
            book.rows[student] = StudentGrader(examOf(student, quietly), columns,
                                               answers.hasCosts ? CostIs::Asked : CostIs::Optional, quietly)
                                     .grade(ids[static_cast<qsizetype>(student)], rowsOfStudent[student]);
        });
    for (const auto& [student, rows] : strays) {
        book.rows.push_back(unknownStudent(student, rows, ids));
    }
    QStringList names;
    for (const auto& [id, scene] : problems) {
        names << nameInProblem(scene);
    }
    book.prependColumn({tr("name"), false, "name"}, names);
    book.sortByStudent();
    return book;
}

} // namespace searchlab
