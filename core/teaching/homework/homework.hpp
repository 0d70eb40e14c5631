#pragma once

#include "core/io/roster.hpp"
#include "core/io/zip.hpp"
#include "core/teaching/exam/exam.hpp"

namespace searchlab {

struct Handout {
    /// "Ada Lovelace (s123)"
    QString addressee() const;

    Student student;
    Exam exam;
};

struct Homework {
    std::vector<Handout> handouts; ///< in the order of the roster
    QStringList warnings;
};

/// A student's variant depends only on the question, the seed and their own ID.
Homework makeHomework(const ExamQuestion& question, const std::vector<Student>& roster, std::uint64_t seed,
                      const Limits& limits = {}, const Task& task = {});

/// key.csv, answers.csv, and each student's problem.
NamedFiles tablesAndProblemsOf(const Homework& homework);

/// A folder with other problems for the same students is refused, and an answers.csv with answers in it is
/// left alone. Returns warnings. Throws an InputError.
QStringList writeHomework(const QString& folder, NamedFiles files);

/// The problems in such a folder, by the IDs of their students. Throws an InputError.
std::map<QString, Scene> readHomework(const QString& folder);

/// Of the student whose problem it is; empty if the roster had none.
QString nameInProblem(const Scene& scene);
/// The Python in them, to which the user must agree first.
std::vector<Script> codeInHomework(const std::map<QString, Scene>& problems);
std::map<QString, Scene> withCodeAllowed(std::map<QString, Scene> problems, const Task& task = {});

/// What stands for each run in a table: as much of the option `--run` as tells it from the others.
QStringList runLabelsOf(const ExamQuestion& question);

} // namespace searchlab
