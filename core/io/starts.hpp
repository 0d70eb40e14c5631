#pragma once

#include "core/engine/problem.hpp"

namespace searchlab {

/// The problem once for each start in the text: boards one a line, perhaps numbered, or as one column of a
/// table, or the queries of a MovingAI scenario. Throws an InputError that names the line.
std::vector<ProblemPtr> parseStarts(const QString& text, const Problem& problem);

/// The same from a file, whose name an error then has too.
std::vector<ProblemPtr> readStarts(const QString& path, const Problem& problem);

} // namespace searchlab
