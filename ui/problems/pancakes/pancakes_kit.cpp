#include "ui/problems/own_kits.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

constexpr double pancakePitch = 14;
constexpr double plateWidth = 70;

void drawPancakes(QPainter& painter, StateView stack, double zoom) {
    const QColor crust(0x8a5418);
    const auto [smallest, largest] = std::ranges::minmax(stack);
    QPointF centre(plateWidth / 2, 2 + pancakePitch / 2);
    for (const int pancake : stack) {
        const double share = 1.0 * (pancake - smallest) / std::max(1, largest - smallest);
        const QRectF box = rectAround(centre, {22 + 40 * share, pancakePitch - 1});
        drawBox(painter, box, box.height() / 2, blend(QColor(0xfbe3b0), QColor(0xe2a04a), share),
                QPen(crust, 0.9));
        drawLine(painter, box, QString::number(pancake), fontOfSize(zoom > 2 ? 9 : 12, QFont::DemiBold),
                 Theme::light().ink);
        centre.ry() += pancakePitch;
    }
    drawBox(painter, rectAround(centre - QPointF(0, pancakePitch / 2 - 2), {plateWidth - 3, 3}), 1.5,
            theme().muted);
}

StatePicture pancakesPicture(const ProblemPtr& problem) {
    const std::size_t count = problem->start().size();
    StatePicture picture = StatePicture::ofDrawing({plateWidth, pancakePitch * count + 7}, drawPancakes);
    picture.fitsTrees = count <= 10;
    return picture;
}

} // namespace

ProblemKit pancakesKit() {
    return {.kind = "pancakes",
            .makeControls = [](Document& document) { return makeFields(document, {tr("Stack")}); },
            .statePicture = pancakesPicture};
}

} // namespace searchlab
