#pragma once

#include "ui/views/search_view.hpp"

#include <QVariantAnimation>

namespace searchlab {

/// A view onto a plane that can be dragged and zoomed: by the wheel, by + and −, and by Alt with the arrows.
/// A double click or 0 hands the camera back to the view.
class ZoomView : public SearchView {
public:
    struct Camera {
        QPointF centre;
        double zoom = 1; ///< pixels for one unit of the plane

        bool operator==(const Camera&) const = default;
    };

    ZoomView();

    Camera camera() const { return camera_ ? *camera_ : naturalCamera(); }
    QPointF toScreen(QPointF point) const;
    QPointF toPlane(QPointF pixel) const;
    void resetCamera();

protected:
    /// Where the view would look if the user had not moved it.
    virtual Camera naturalCamera() const = 0;

    bool isSteeredByUser() const { return isSteeredByUser_; }
    /// Goes smoothly from `from` to the natural camera.
    void glideFrom(const Camera& from);
    void steer(const Camera& camera);
    /// One step in the direction of an arrow key; null for any other key.
    static QPoint wayOfArrow(int key);
    bool isPanning() const { return hasPanned_; }

    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void zoomAbout(QPointF pixel, double factor);

    std::optional<Camera> camera_;
    bool isSteeredByUser_ = false;
    std::optional<QPointF> grip_;
    bool hasPanned_ = false;
    Camera glideStart_;
    QVariantAnimation glide_;
};

} // namespace searchlab
