#pragma once

#include "core/text/cost_format.hpp"
#include "ui/document/moment.hpp"
#include "ui/views/legend.hpp"
#include "ui/widgets/theme/paint.hpp"

// How a node's role looks, wherever it is drawn: a colour, backed by a shape.
namespace searchlab {

/// What an algorithm's frontier counter counts.
enum class Stock { Frontier, Path, PathAndSiblings };

Stock stockOf(const Rules& rules);
/// "frontier", "path" or "held"
QString nameOf(Stock stock);
/// Whether it goes on after a solution, to look for a better one.
bool keepsBest(const Rules& rules);

QColor colourOf(Role role, Side side = Side::Forward);
QColor fillOf(Role role, Side side = Side::Forward);
/// That of the path to the node of this step, or of the solution.
QColor routeColour(const Moment& moment);

/// "f", or "g" or "h" where that is all there is to it.
QString letterOfF(const Rules& rules);
/// "220+193=413", "g=220" or "h=193": what the algorithm knows of a node, as tightly as it can be written.
QString scoreOf(double g, double h, const Rules& rules, const CostFormat& format);
/// The same, or "413 → 417" once another f has been backed up.
QString scoreOf(const NodeView& node, const Rules& rules, const CostFormat& format);

/// A diamond on the frontier, a disc with its order once expanded, a target at the goal. From the goal's
/// side, a triangle and a square.
void drawGlyph(QPainter& painter, QPointF centre, double radius, Role role, std::uint64_t order = 0,
               Side side = Side::Forward);
/// The badge on a node whose state had been expanded before: an arrow that turns back on itself.
void drawReopenedBadge(QPainter& painter, QPointF centre, double radius);
/// The ring around the node of this step.
void drawCurrentRing(QPainter& painter, QPointF centre, double radius);
/// The star where the two sides of a search have met.
void drawMeeting(QPainter& painter, QPointF centre, double radius);
/// For the best solution so far, behind whatever else is drawn there.
QPen bestRoutePen(double width);
/// The halo behind the node that is pointed at.
QColor haloColour();
/// The triangle that points at the start from its left.
void drawStartMarker(QPainter& painter, QPointF tip, double size);
/// The start on a grid, seen from above and facing `heading`.
void drawCar(QPainter& painter, QPointF centre, double radius, QPointF heading = {1, 0});

// For graphs and grids, where a state is the index of a place.
Mark markAt(const Moment& moment, int place, Side side = Side::Forward);
/// The side whose mark a place shows if it has room for only one.
inline Side sideShown(const Mark& forward, const Mark& backward) {
    const bool isAhead =
        forward.role == Role::Unreached || (forward.role == Role::Waiting && backward.role == Role::Expanded);
    return isAhead && backward.role != Role::Unreached ? Side::Backward : Side::Forward;
}
Side sideShownAt(const Moment& moment, int place);
/// The best solution so far; empty once the search has ended with it.
std::vector<int> bestRouteOf(const Moment& moment);
/// Where the two sides have met on the best solution.
std::optional<int> meetingOf(const Moment& moment);
/// The way to the node of this step, or the solution as far as it has been played back. It runs as the moves
/// do.
std::vector<int> routeOf(const Moment& moment);

LegendEntry glyphEntry(const QString& name, Role role, Side side = Side::Forward);
LegendEntry reopenedEntry();

/// How a view's legend differs from a map's.
struct LegendStyle {
    LegendEntry (*entry)(const QString&, Role, Side) = glyphEntry;
    QString expanded; ///< its words for an expanded node, if it has its own
    std::function<void(QPainter&)> drawCurrent = [](QPainter& painter) { drawCurrentRing(painter, {}, 7); };
};

/// `entries`, and then those for the marks that this search makes.
std::vector<LegendEntry> legendOfMarks(const Moment& moment, std::vector<LegendEntry> entries,
                                       const LegendStyle& style = {});

} // namespace searchlab
