#include "ui/views/state_picture.hpp"

#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

StatePicture StatePicture::ofLabels(const ProblemPtr& problem) {
    return {[problem](QPainter& painter, const QRectF& frame, StateView state) {
        const QString label = problem->label(state);
        const double widthPerPixel = std::max(1.0, textWidth(label, fontOfSize(100, QFont::DemiBold))) / 100;
        const double fitting = std::min(0.54 * frame.height(), 0.9 * frame.width() / widthPerPixel);
        drawLine(painter, frame, label,
                 fontOfSize(std::clamp(fitting, 13.0, 40 * theme().scale), QFont::DemiBold), theme().ink);
    }};
}

StatePicture StatePicture::ofDrawing(QSizeF size,
                                     const std::function<void(QPainter&, StateView, double)>& draw) {
    const auto paint = [size, draw](QPainter& painter, const QRectF& frame, StateView state) {
        const double zoom = std::min(frame.width() / size.width(), frame.height() / size.height());
        painter.save();
        painter.translate(rectAround(frame.center(), size * zoom).topLeft());
        painter.scale(zoom, zoom);
        draw(painter, state, zoom);
        painter.restore();
    };
    return {paint, size};
}

QRectF StatePicture::frameIn(const QRectF& area) const {
    return isText() ? area : rectAround(area.center(), size.scaled(area.size(), Qt::KeepAspectRatio));
}

void StatePicture::paintFramed(QPainter& painter, const QRectF& area, StateView state) const {
    const QRectF frame = frameIn(area.adjusted(2, 2, -2, -2));
    drawBox(painter, frame + QMarginsF(1, 1, 1, 1), 4, theme().*ground);
    paint(painter, frame, state);
}

} // namespace searchlab
