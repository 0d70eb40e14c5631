#pragma once

#include "core/problems/graph/graph_problem.hpp"
#include "ui/problems/map/map_contours.hpp"
#include "ui/problems/map/map_numbers.hpp"
#include "ui/views/zoom_view.hpp"

namespace searchlab {

/// A search on a graph. A miniature has narrow margins and no contours, and of a place's numbers only h.
class MapView : public ZoomView {
public:
    explicit MapView(bool isMiniature = false);

    QPointF pixelOf(int place) const { return geometry().points[place]; }
    std::vector<LegendEntry> legend() const override;
    bool wantsMoreRoom() const override;
    /// Empty unless they are shown.
    const std::vector<MapContour>& contours() const;

protected:
    /// Null until a graph is presented.
    const GraphProblem* problem() const;
    const MapLabels& labels() const;
    const MapGeometry& geometry() const { return labels().geometry; }

    /// The room that the numbers need, whatever the unit; and what they say.
    virtual MapStyle styleOfNumbers() const;
    virtual NumbersSource numbers() const;

    Camera naturalCamera() const override;
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    MapDetail detail() const { return isMiniature_ ? MapDetail::Estimates : MapDetail::Scores; }
    double largestUnit() const;
    QRectF roomForPlaces() const;
    double widening() const;

    bool isMiniature_;
    bool hasLoops_ = false;
    QRectF extent_; ///< of the places, with y growing downward
    MapStyle style_;

    struct Laid {
        MapLabels labels;
        Camera camera;
        QSize size;
        double largestUnit;
    };
    mutable std::optional<Laid> laid_;
    mutable std::optional<std::vector<MapContour>> contours_;
};

} // namespace searchlab
