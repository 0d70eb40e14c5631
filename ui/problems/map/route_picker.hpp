#pragma once

#include "ui/document/document.hpp"
#include "ui/problems/map/map_view.hpp"

namespace searchlab {

/// A map on which the start and the goal can be moved: drag a marker, or click it and then its new place.
/// A click on any other place offers to make it either.
class RoutePicker : public MapView {
public:
    explicit RoutePicker(Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Marker {
        int place = 0;
        bool isStart = false;
    };

    std::optional<Marker> markerAt(QPointF pixel) const;
    void moveMarker(const Marker& marker, int place);
    void offerEnds(int place);

    Document& document_;
    std::optional<Marker> held_;
    bool wasJustPicked_ = false;
    QPointF pointer_;
};

} // namespace searchlab
