#pragma once

#include "core/problems/board/shape.hpp"
#include "core/search/state.hpp"

#include <optional>

namespace searchlab {

struct TypedBoard {
    Shape shape;
    State cells;
};

/// "3x4" as rows by columns; empty if the text is anything else.
std::optional<Shape> parseShape(const QString& text);

/// Reads a board as people type it or save it, with the blank as 0. A flat list takes `size` if that is
/// given, else `likelySize` if it fits, and is otherwise square. Throws an InputError.
TypedBoard parseBoard(const QString& text, std::optional<Shape> size = {},
                      std::optional<Shape> likelySize = {});

/// The texts of a start and a goal: two boards of the same tiles, parted by an empty line or by a heading
/// such as "Goal:". Empty for any other text.
std::optional<std::pair<QString, QString>> splitStartAndGoal(const QString& text);

/// Throws an InputError, such as "5 appears twice, 6 is missing", unless the board holds each number from
/// `lowest` upward once.
void checkNumbers(StateView cells, int lowest);

} // namespace searchlab
