#pragma once

#include "core/problems/grid/grid_problem.hpp"

#include <QSize>

namespace searchlab {

enum class Landscape { Open, Maze, City };

inline constexpr QSize usualGridSize(33, 19);

/// "open", "maze" and "city", in the order of the enum.
QStringList landscapeNames();

/// A grid in which the car can reach every free cell. The same arguments always give the same grid.
/// Throws an InputError for a side under 5 or over the limit.
GridProblemPtr generateGrid(Landscape landscape, QSize size, std::uint64_t seed, bool hasDiagonals = false);

} // namespace searchlab
