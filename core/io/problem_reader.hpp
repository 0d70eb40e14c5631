#pragma once

#include "core/io/options.hpp"
#include "core/io/reading.hpp"
#include "core/problems/board/board_problem.hpp"

namespace searchlab {

/// One kind of problem, as the command line and lesson files name it.
struct ProblemKind {
    QString name;
    QString usage;       ///< what follows the name on the command line
    QStringList options; ///< those that it takes
    /// `subject` is the board or file after the name.
    ProblemPtr (*read)(const QString& subject, const Options& options, Warnings& warnings);
};

const std::vector<ProblemKind>& problemKinds();
/// Throws an InputError that suggests the nearest name.
const ProblemKind& problemKindNamed(const QString& name);

/// Throws an InputError, also for an option that belongs to another kind of problem.
ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options = {});
ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options,
                       Warnings& warnings);

/// Throws an InputError for an option that only other kinds of problem take.
void refuseForeignOptions(const ProblemKind& kind, const Options& options);

/// The problem with a typed board or a bare size as its start. The goal stays if the size does, and keeps
/// its name otherwise. Throws an InputError.
BoardProblemPtr withTypedStart(const BoardProblem& problem, const QString& text);

/// The name of a tile problem's goal, or "" if it has none.
QString goalNameOf(const BoardProblem& problem);

} // namespace searchlab
