#pragma once

#include "core/problems/graph/graph.hpp"
#include "core/text/cost_format.hpp"

#include <QFont>
#include <QPainterPath>

#include <functional>

namespace searchlab {

/// What a map must leave room for. It is the same at every step of a run.
struct MapStyle {
    double unit = 1;          ///< scales glyphs and text
    QStringList numbers;      ///< as wide as a place's numbers get, in the pieces that they may break into
    QString briefNumbers;     ///< the same for their short form; empty if places have none
    bool hasTwoSides = false; ///< a place may have two glyphs
    bool hasBands = false;    ///< a road may lie on a wide band

    bool operator==(const MapStyle&) const = default;
};

/// Where a graph's places and roads fall on the screen. It does not depend on the step.
struct MapGeometry {
    struct Road {
        bool isStraight() const { return path.elementCount() <= 2; }
        /// From 0 to 1.
        QPointF pointAt(double part) const;

        std::size_t edge = 0; ///< its index in the graph
        QPainterPath path;    ///< from the centre of one place to that of the other
        QPointF middle;
    };

    MapGeometry(const Graph& graph, const std::function<QPointF(QPointF)>& toScreen, const QRectF& picture,
                MapStyle chosen);

    /// -1 if the pixel is at none.
    int placeAt(QPointF pixel) const;

    QFont nameFont(QFont::Weight weight = QFont::DemiBold) const;
    QFont numberFont(QFont::Weight weight = QFont::DemiBold) const;
    double routeWidth() const { return std::max(3.0, 0.42 * radius); }
    double bandWidth() const { return std::max(5.0, 0.95 * radius); }
    /// How far from its centre line a road is drawn at most, and from its centre a place, but for its badge.
    double roadReach() const;
    double placeReach() const;
    QRectF badgeOf(int place) const;
    /// The arrowhead of a one-way road, from its base to its tip.
    QLineF arrowOf(const Road& road, double roadWidth) const;

    QRectF bounds;
    MapStyle style;
    CostFormat roadFormat;
    double radius = 0; ///< of a glyph; smaller where places crowd
    std::vector<QPointF> points;
    std::vector<int> visiblePlaces;
    std::vector<Road> roads; ///< those in sight
    QList<QLineF> hairlines; ///< in place of roads, where those would be too many
    bool isCrowded = false;  ///< places are too many to be more than dots

private:
    std::vector<std::size_t> chooseRoads(const Graph& graph, const QRectF& area);
    void layRoads(const Graph& graph, const QRectF& area);
};

inline constexpr std::size_t mostLabelledPlaces = 150;
/// At this unit all text is as small as it may get.
inline constexpr double smallestMapUnit = 0.76;

} // namespace searchlab
