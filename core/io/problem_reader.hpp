#pragma once

#include "core/io/graph/graph_file.hpp"
#include "core/io/options.hpp"
#include "core/io/reading.hpp"
#include "core/problems/board/board_problem.hpp"

#include <QJsonValue>

namespace searchlab {

struct ProblemKind;

// A plain problem is saved as its kind, subject, goal and start, and has its starts one a line.
ProblemPtr plainFromJson(const QJsonValue& value, const ProblemKind& kind);
QString plainAsJson(const Problem& problem);
std::vector<ProblemPtr> parsePlainStarts(const QString& text, const Problem& problem);

/// How a kind's problems stand in files.
struct ProblemFormats {
    ProblemPtr (*fromJson)(const QJsonValue& value, const ProblemKind& kind) = plainFromJson;
    QString (*asJson)(const Problem& problem) = plainAsJson;
    /// Null if it takes no list of starts.
    std::vector<ProblemPtr> (*parseStarts)(const QString& text, const Problem& problem) = parsePlainStarts;
    /// For a file of its own. If null, its JSON serves.
    QString (*asText)(const Problem& problem, GraphFormat format) = nullptr;
};

/// One kind of problem, as the command line and lesson files name it.
struct ProblemKind {
    QString name;
    QString title;
    QString usage;       ///< what follows the name on the command line
    QString example;     ///< a subject to begin with
    QStringList options; ///< those that it takes
    /// `subject` is what follows the name: sizes, a board or a file.
    ProblemPtr (*read)(const QString& subject, const Options& options, Warnings& warnings);
    ProblemFormats formats;
    QStringList fileTypes; ///< the suffixes of the files that `formats.asText` writes

    /// A subject and options say all of such a problem.
    bool isPlain() const { return formats.asJson == plainAsJson; }
};

const std::vector<ProblemKind>& problemKinds();
/// Throws an InputError that suggests the nearest name.
const ProblemKind& problemKindNamed(const QString& name);

/// Throws an InputError, also for an option that belongs to another kind of problem.
ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options = {});
ProblemPtr readProblem(const QString& kind, const QString& subject, const Options& options,
                       Warnings& warnings);

struct ProblemText {
    QString subject;
    Options options;
};

/// What readProblem reads as this plain problem. `from` is left out for the usual start.
ProblemText textOf(const Problem& problem);

/// A problem inside a lesson file, where it is whole and never refers to another file.
QString problemAsJson(const Problem& problem);
/// Throws an InputError that names the place of the fault.
ProblemPtr problemFromJson(const QJsonValue& value);

/// The problem once for each start in the text: states one a line, or the queries of a MovingAI scenario.
/// Throws an InputError that names the line.
std::vector<ProblemPtr> parseStarts(const QString& text, const Problem& problem);
/// The same from a file, whose name an error then has too.
std::vector<ProblemPtr> readStarts(const QString& path, const Problem& problem);

/// Throws an InputError for an option that only other kinds of problem take.
void refuseForeignOptions(const ProblemKind& kind, const Options& options);

/// The problem with a typed board or a bare size as its start. The goal stays if the size does, and keeps
/// its name otherwise. Throws an InputError.
BoardProblemPtr withTypedStart(const BoardProblem& problem, const QString& text);

/// The name of a tile problem's goal, or "" if it has none.
QString goalNameOf(const BoardProblem& problem);

} // namespace searchlab
