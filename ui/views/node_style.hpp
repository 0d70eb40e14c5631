#pragma once

#include "core/playback/snapshot.hpp"
#include "core/text/cost_format.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QWidget>

// How a node's role looks, wherever it is drawn: a colour, backed by a shape.
namespace searchlab {

QColor colourOf(Role role);
QColor fillOf(Role role);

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

/// Names the glyphs.
class Legend : public QWidget {
public:
    void setShowsCar(bool shows);
    void setShowsCutOff(bool shows);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool showsCar_ = false;
    bool showsCutOff_ = false;
};

} // namespace searchlab
