#pragma once

#include "core/problems/graph/graph.hpp"
#include "core/text/cost_format.hpp"

#include <QPainterPath>

#include <functional>

namespace searchlab {

/// Where a graph's places, roads and labels fall on the screen. It does not depend on the step, so nothing
/// jumps about while a search runs.
struct MapGeometry {
    struct Road {
        std::size_t edge = 0; ///< its index in the graph
        QPainterPath path;    ///< from the centre of one place to that of the other
        QPointF middle;
        bool showsCost = false;
    };
    struct Label {
        QRectF box; ///< for the name and a line of numbers; null if there is no room
        Qt::Alignment alignment;
    };

    /// `unit` scales glyphs and text. Without `showsNumbers` there is room for names only.
    MapGeometry(const Graph& graph, const std::function<QPointF(QPointF)>& toScreen, const QRectF& bounds,
                double unit, bool showsNumbers);

    /// Moves a label that stands where the start's marker goes.
    void makeRoomForMarker(int start);
    /// -1 if the pixel is at none.
    int placeAt(QPointF pixel) const;

    double unit;
    double radius = 0; ///< of a glyph; smaller where places crowd
    std::vector<QPointF> points;
    std::vector<int> visiblePlaces;
    std::vector<Road> roads;   ///< those in sight
    QList<QLineF> hairlines;   ///< in place of roads, where those would be too many
    bool isCrowded = false;    ///< places are too many to be more than dots
    std::vector<Label> labels; ///< by place
    CostFormat roadFormat;

private:
    std::vector<std::size_t> chooseRoads(const Graph& graph, const QRectF& bounds);
    void layRoads(const Graph& graph, const QRectF& bounds);
    void placeLabels(const Graph& graph, const QRectF& bounds, bool showsNumbers);
};

/// The box at another width, with the side that it is aligned to, or its middle, where it was.
QRectF atWidth(const QRectF& box, double width, Qt::Alignment alignment);

inline constexpr std::size_t mostLabelledPlaces = 150;
inline constexpr double mapNameSize = 15;
inline constexpr double mapNumberSize = 13;

} // namespace searchlab
