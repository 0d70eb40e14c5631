#pragma once

#include "core/io/reading.hpp"

#include <QPoint>

#include <optional>
#include <vector>

namespace searchlab {

/// The rows of a grid file, a character to a cell, before the characters are given a meaning.
struct GridDrawing {
    enum class Style { Plain, Pacman, MovingAi };

    struct Row {
        QString cells;
        qint64 line;
    };

    /// A start or goal that is written beside the drawing, with its first number taken for the row.
    struct End {
        QPoint point;
        qint64 line;
    };

    Style style = Style::Plain;
    qsizetype width = 0;
    std::vector<Row> rows; ///< at least one, and all of that width
    std::optional<End> start;
    std::optional<End> goal;
};

/// By its header.
bool isMovingAi(QStringView text);

/// Passes over titles and headers. Throws an InputError that names the line.
GridDrawing findGridDrawing(QStringView text, Warnings& warnings);

/// Of rows that hold only cells. Throws an InputError that names the line.
GridDrawing drawingOfRows(std::vector<GridDrawing::Row> rows, Warnings& warnings);

/// The layout in one of Berkeley's autograder tests, on the lines where it stands. Empty for any other text.
QString layoutOfTest(const QString& text);

} // namespace searchlab
