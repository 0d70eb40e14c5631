#include "ui/views/zoom_view.hpp"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace searchlab {

ZoomView::ZoomView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(220);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double part = value.toDouble();
        const Camera end = naturalCamera();
        camera_ = {glideStart_.centre + (end.centre - glideStart_.centre) * part,
                   std::lerp(glideStart_.zoom, end.zoom, part)};
        update();
    });
    connect(&glide_, &QVariantAnimation::finished, this, &ZoomView::resetCamera);
}

QPointF ZoomView::toScreen(QPointF point) const {
    const Camera now = camera();
    return (point - now.centre) * now.zoom + QRectF(rect()).center();
}

QPointF ZoomView::toPlane(QPointF pixel) const {
    const Camera now = camera();
    return (pixel - QRectF(rect()).center()) / now.zoom + now.centre;
}

void ZoomView::resetCamera() {
    glide_.stop();
    camera_.reset();
    isSteeredByUser_ = false;
    update();
}

void ZoomView::glideFrom(const Camera& from) {
    resetCamera();
    if (from != naturalCamera()) {
        camera_ = glideStart_ = from;
        glide_.start();
    }
}

void ZoomView::steer(const Camera& camera) {
    glide_.stop();
    camera_ = camera;
    isSteeredByUser_ = true;
    update();
}

void ZoomView::zoomAbout(QPointF pixel, double factor) {
    const Camera now = camera();
    const double natural = naturalCamera().zoom;
    const double zoom = std::clamp(now.zoom * factor, natural / 40, natural * 2000);
    const QPointF fixed = toPlane(pixel);
    steer({fixed + (now.centre - fixed) * now.zoom / zoom, zoom});
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void ZoomView::mousePressEvent(QMouseEvent* event) {
    grip_ = event->position();
    hasPanned_ = false;
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_ || event->buttons() == Qt::NoButton) {
        return;
    }
    const QPointF moved = event->position() - *grip_;
    if (hasPanned_ || moved.manhattanLength() >= QApplication::startDragDistance()) {
        hasPanned_ = true;
        grip_ = event->position();
        steer({camera().centre - moved / camera().zoom, camera().zoom});
    }
}

void ZoomView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grip_.reset();
    hasPanned_ = false;
}

void ZoomView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    glideFrom(camera());
}

QPoint ZoomView::wayOfArrow(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (const QPointF way = wayOfArrow(event->key()); !way.isNull()) {
        steer({camera().centre + way * 80 / camera().zoom, camera().zoom});
        return;
    }
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomAbout(QRectF(rect()).center(), 1.25); break;
    case Qt::Key_Minus: zoomAbout(QRectF(rect()).center(), 0.8); break;
    case Qt::Key_0: glideFrom(camera()); break;
    default: SearchView::keyPressEvent(event);
    }
}

void ZoomView::leaveEvent(QEvent* /*event*/) {
    emit pointed({});
}

} // namespace searchlab
