#pragma once

#include "ui/problems/map/label_spots.hpp"

namespace searchlab {

/// A map with its names, numbers, costs and start marker in place. Each touches nothing, and is nearer its
/// own place or road than any other; what cannot be is left out. Nothing here depends on the step, so nothing
/// jumps about while a search runs.
class MapLabels {
public:
    MapLabels(const Graph& graph, int start, MapGeometry map);

    /// Whether the box is in the picture, and touches no shape and no label.
    bool isClear(const QRectF& box) const;
    /// What has been shortened or left out, weighed by how much it is missed. 0 if nothing.
    double loss() const { return loss_; }
    /// Says that names or costs are left out; if neither are, that numbers are.
    QString note() const;

    MapGeometry geometry;
    std::vector<PlaceLabel> places; ///< in the order of the geometry's visible places
    std::vector<QRectF> costs;      ///< in the order of its roads; null where there is no room
    QLineF marker;                  ///< from its base to its tip
    QRectF noteBox;
    bool lacksNames = false;
    bool lacksCosts = false;

private:
    struct Offers;

    void choose(const Offers& offers);
    bool dropSparseDetail(Offers& offers) const;
    void countLoss(const Graph& graph);
    void placeNote();
    bool touchesLabel(const QRectF& box) const;

    MapObstacles obstacles_;
    double loss_ = 0;
};

/// The labels at the largest unit, up to `largest`, that loses little. `layOut` makes the map at a unit.
MapLabels fitLabels(const Graph& graph, int start, double largest,
                    const std::function<MapGeometry(double unit)>& layOut);

} // namespace searchlab
