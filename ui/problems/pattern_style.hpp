#pragma once

#include <QPainter>

// How the patterns of a pattern database are told apart: by a colour, backed by a shape.
namespace searchlab {

QColor patternFill(int group);
void paintPatternMark(QPainter& painter, QPointF centre, double radius, int group);

} // namespace searchlab
