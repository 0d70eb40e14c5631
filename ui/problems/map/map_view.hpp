#pragma once

#include "core/problems/graph/graph_problem.hpp"
#include "ui/problems/map/map_contours.hpp"
#include "ui/views/zoom_view.hpp"

namespace searchlab {

/// A search on a graph. A miniature has names at most, and no numbers.
class MapView : public ZoomView {
public:
    explicit MapView(bool isMiniature = false);

    QPointF pixelOf(int place) const { return geometry().points[place]; }
    std::vector<LegendEntry> legend() const override;
    /// Empty unless they are shown.
    const std::vector<MapContour>& contours() const;

protected:
    /// Null until a graph is presented.
    const GraphProblem* problem() const;
    const MapGeometry& geometry() const;

    Camera naturalCamera() const override;
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double unit() const;
    QSizeF roomForPlaces() const;
    double widening() const;

    bool isMiniature_;
    bool hasLoops_ = false;
    QRectF extent_; ///< of the places, with y growing downward

    struct Laid {
        MapGeometry geometry;
        Camera camera;
        QSize size;
    };
    mutable std::optional<Laid> laid_;
    mutable std::optional<std::vector<MapContour>> contours_;
};

} // namespace searchlab
