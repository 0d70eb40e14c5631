#pragma once

#include "core/io/problem_reader.hpp"

// The rows of the kinds that have readers and formats of their own.
namespace searchlab {

ProblemKind romaniaKind();
ProblemKind graphKind();
ProblemKind gridKind();
ProblemKind tilesKind();
ProblemKind twiddleKind();
ProblemKind pythonKind();

/// Boards one a line, perhaps numbered, or as one column of a table.
std::vector<ProblemPtr> parseBoardStarts(const QString& text, const Problem& puzzle);

} // namespace searchlab
