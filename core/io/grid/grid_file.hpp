#pragma once

#include "core/io/options.hpp"
#include "core/io/reading.hpp"
#include "core/problems/grid/grid_problem.hpp"

namespace searchlab {

/// Whether the text is a MovingAI map, a Pacman layout or a drawing of walls and floor.
bool looksLikeGrid(QStringView text);

/// Reads any of those, a Berkeley test with a layout, or a maze in Python or JSON, with the options from, to
/// and moves. Errors and warnings about the text begin with `source`, if there is one. Throws an InputError.
GridProblemPtr readGrid(const QString& text, const Options& options, Warnings& warnings,
                        const QString& source = {});

/// The problem as the options from, to and moves change it. Throws an InputError.
GridProblemPtr withGridOptions(const GridProblem& problem, const Options& options);

/// One string a row: # for a wall, a full stop for floor, and 2 to 9 for slow terrain.
QStringList gridRows(const Grid& grid);
/// The inverse, which forgives nothing. Throws an InputError.
std::shared_ptr<const Grid> gridFromRows(const QStringList& rows);

/// The rows with S and G on the two ends.
QString writeGrid(const GridProblem& problem);

} // namespace searchlab
