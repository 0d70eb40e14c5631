#pragma once

#include "core/io/reading.hpp"

#include <vector>

namespace searchlab {

/// The rows of a grid file, a character to a cell, before the characters are given a meaning.
struct GridDrawing {
    enum class Style { Plain, Pacman, MovingAi };

    struct Row {
        QString cells;
        qint64 line;
    };

    Style style = Style::Plain;
    qsizetype width = 0;
    std::vector<Row> rows; ///< at least one, and all of that width
};

/// Passes over titles and headers. Throws an InputError that names the line.
GridDrawing findGridDrawing(QStringView text, Warnings& warnings);

} // namespace searchlab
