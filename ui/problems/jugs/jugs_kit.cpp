#include "core/problems/classic/jugs.hpp"
#include "ui/problems/own_kits.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QPainterPath>

namespace searchlab {
namespace {

constexpr double jugPitch = 33;
constexpr double jugWidth = 21;
constexpr double jugFloor = 46;
constexpr double tallestJug = 40;

/// `inside` is what a full jug's water fills. The lip stands a little above it.
void drawJug(QPainter& painter, const QRectF& inside, double fullness) {
    const double lip = inside.top() - 3;
    QPainterPath body({inside.left() - 3, lip});
    body.lineTo(inside.left(), lip + 4);
    body.lineTo(inside.left(), inside.bottom() - 3);
    body.quadTo(inside.bottomLeft(), {inside.left() + 3, inside.bottom()});
    body.lineTo(inside.right() - 3, inside.bottom());
    body.quadTo(inside.bottomRight(), {inside.right(), inside.bottom() - 3});
    body.lineTo(inside.right(), lip);
    painter.fillPath(body, theme().card);

    QPainterPath water;
    water.addRect(inside.adjusted(0, (1 - fullness) * inside.height(), 0, 0));
    painter.fillPath(water & body, blend(theme().card, QColor(0x2f9fe0), 0.85));

    const double grip = std::min(15.0, 0.7 * inside.height());
    body.moveTo(inside.right(), lip + 3);
    body.cubicTo(inside.right() + 7, lip + 2, inside.right() + 7, lip + 3 + grip, inside.right(),
                 lip + 3 + grip);
    painter.strokePath(body, roundPen(theme().ink, 1.2));
}

/// A line for each litre, where they can be told apart.
void drawJugScale(QPainter& painter, const QRectF& inside, int size) {
    painter.setPen(roundPen(theme().ink, 0.5));
    for (int litres = 1; litres <= size && inside.height() / size >= 2; ++litres) {
        const double y = inside.bottom() - inside.height() * litres / size;
        painter.drawLine(QLineF(inside.right() - 4, y, inside.right(), y));
    }
}

StatePicture jugsPicture(const ProblemPtr& problem) {
    const auto& jugs = dynamic_cast<const Jugs&>(*problem);
    const auto draw = [sizes = jugs.sizes(), goal = jugs.goal()](QPainter& painter, StateView litres,
                                                                 double zoom) {
        for (std::size_t jug = 0; jug < sizes.size(); ++jug) {
            const double height = std::max(7.0, tallestJug * sizes[jug] / std::ranges::max(sizes));
            const QRectF inside(6 + jugPitch * jug, jugFloor - height, jugWidth, height);
            const bool isLarge = zoom > 2;
            drawJug(painter, inside, 1.0 * litres[jug] / sizes[jug]);
            if (isLarge) {
                drawJugScale(painter, inside, sizes[jug]);
            }
            drawLine(painter, rectAround({inside.center().x(), jugFloor + 9.5}, {jugPitch - 2, 16}),
                     isLarge ? tr("%1 of %2", "litres in a jug").arg(litres[jug]).arg(sizes[jug])
                             : QString::number(litres[jug]),
                     fontOfSize(isLarge ? 8 : 15, QFont::DemiBold),
                     litres[jug] == goal ? theme().goal : theme().ink);
        }
    };
    return StatePicture::ofDrawing({jugPitch * jugs.sizes().size() + 3, 64}, draw);
}

} // namespace

ProblemKit jugsKit() {
    return {.kind = "jugs",
            .makeControls = [](Document& document) { return makeFields(document, {tr("Sizes")}); },
            .statePicture = jugsPicture};
}

} // namespace searchlab
