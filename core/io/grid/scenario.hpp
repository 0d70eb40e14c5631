#pragma once

#include "core/io/grid/grid_file.hpp"

// MovingAI's .scen files: queries on one map.
namespace searchlab {

struct Query {
    GridProblemPtr problem;
    double cost; ///< the right one with 8 moves, as the file has it
};

bool looksLikeScenario(QStringView text);

/// The last query of the scenario in `path`, on the map that lies beside it. Throws an InputError.
GridProblemPtr openScenario(const QString& text, const QString& path, const Options& options,
                            Warnings& warnings);

/// Each query on the grid of `problem`, with its moves. Throws an InputError that names the line.
std::vector<Query> readScenario(const GridProblem& problem, const QString& text);

} // namespace searchlab
