#pragma once

#include "core/text/cost_format.hpp"
#include "ui/document/moment.hpp"
#include "ui/views/legend.hpp"
#include "ui/widgets/theme/paint.hpp"

// How a node's role looks, wherever it is drawn: a colour, backed by a shape.
namespace searchlab {

QColor colourOf(Role role);
QColor fillOf(Role role);
/// That of the path to the node of this step, or of the solution.
QColor routeColour(const Moment& moment);

/// "f", or "g" or "h" where that is all there is to it.
QString letterOfF(const Rules& rules);
/// "220+193=413", "g=220" or "h=193": what the algorithm knows of a node, as tightly as it can be written.
QString scoreOf(double g, double h, const Rules& rules, const CostFormat& format);

/// A diamond on the frontier, a disc with its order once expanded, a target at the goal.
void drawGlyph(QPainter& painter, QPointF centre, double radius, Role role, std::uint64_t order = 0);
/// The badge on a node whose state had been expanded before: an arrow that turns back on itself.
void drawReopenedBadge(QPainter& painter, QPointF centre, double radius);
/// The ring around the node of this step.
void drawCurrentRing(QPainter& painter, QPointF centre, double radius);
/// The halo behind the node that is pointed at.
QColor haloColour();
/// The triangle that points at the start from its left.
void drawStartMarker(QPainter& painter, QPointF tip, double size);
/// The start on a grid, seen from above and facing `heading`.
void drawCar(QPainter& painter, QPointF centre, double radius, QPointF heading = {1, 0});

// For graphs and grids, where a state is the index of a place.
Mark markAt(const Moment& moment, int place);
/// The way to the node of this step, or the solution as far as it has been played back.
std::vector<int> routeOf(const Moment& moment);

LegendEntry glyphEntry(const QString& name, Role role);
/// `ownEntries`, and then those for the marks that this search makes.
std::vector<LegendEntry> legendOfMarks(const Moment& moment, std::vector<LegendEntry> ownEntries);

} // namespace searchlab
