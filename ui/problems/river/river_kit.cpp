#include "core/problems/classic/river.hpp"
#include "ui/problems/own_kits.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QPainterPath>

namespace searchlab {
namespace {

constexpr double bankWidth = 30;
constexpr double riverWidth = 28;
constexpr double personPitch = 17;
constexpr int mostPeopleDrawn = 5;

/// Missionaries wear robes, and cannibals have round shoulders, so that colour is not all there is to go by.
void drawPerson(QPainter& painter, QPointF feet, bool isMissionary, bool isLarge) {
    const QColor colour = isMissionary ? theme().runs[0] : theme().current;
    QPainterPath body;
    if (isMissionary) {
        body.addPolygon(QPolygonF{{-5.5, 0}, {-1.5, -9.5}, {1.5, -9.5}, {5.5, 0}});
    } else {
        body.addRoundedRect(-4.5, -9, 9, 9, 3, 3);
    }
    painter.fillPath(body.translated(feet), colour);
    drawDisc(painter, feet - QPointF(0, 12.2), 2.7, colour);
    if (isLarge) {
        drawLine(painter, rectAround(feet - QPointF(0, isMissionary ? 3.5 : 4.3), {9, 8}),
                 isMissionary ? tr("M", "for a missionary") : tr("C", "for a cannibal"),
                 fontOfSize(6, QFont::Bold), theme().card);
    }
}

/// People of one sort, one behind another; or, if counted, one of them with their number beside them.
void drawFile(QPainter& painter, double bank, int count, bool areMissionaries, bool isCounted, bool isLarge) {
    const int sort = areMissionaries ? 0 : 1;
    for (int person = 0; !isCounted && person < count; ++person) {
        drawPerson(painter, {bank + 8.5 + 13.5 * sort, 1.5 + personPitch * (person + 1)}, areMissionaries,
                   isLarge);
    }
    if (isCounted && count > 0) {
        const double feet = (1.4 + 1.3 * sort) * personPitch;
        drawPerson(painter, {bank + 6.5, feet}, areMissionaries, isLarge);
        drawLine(painter, {bank + 12, feet - 13, bankWidth - 12, 14}, QString::number(count),
                 fontOfSize(count < 100 ? 12 : 9, QFont::DemiBold), theme().ink);
    }
}

void drawBoat(QPainter& painter, QPointF centre) {
    QPainterPath boat({-9, 0});
    boat.cubicTo(-6, 6, 6, 6, 9, 0);
    boat.addPolygon(QPolygonF{{-1, -1}, {-1, -14}, {7, -1}});
    painter.fillPath(boat.translated(centre), theme().ink);
}

StatePicture riverPicture(const ProblemPtr& problem) {
    const auto& river = dynamic_cast<const River&>(*problem);
    const std::array everyone{river.missionaries(), river.cannibals()};
    const bool isCounted = std::ranges::max(everyone) > mostPeopleDrawn;
    const int rows = isCounted ? 3 : std::max(3, std::ranges::max(everyone));
    const QSizeF size(2 * bankWidth + riverWidth, rows * personPitch + 5);
    return StatePicture::ofDrawing(size, [=](QPainter& painter, StateView state, double zoom) {
        drawBox(painter, {{}, size}, 3, blend(theme().card, QColor(0x9bb85c), 0.2));
        painter.fillRect(QRectF(bankWidth, 0, riverWidth, size.height()),
                         blend(theme().card, QColor(0x2f9fe0), 0.45));
        drawBoat(painter,
                 {state[2] == 1 ? bankWidth + 9.5 : bankWidth + riverWidth - 9.5, size.height() / 2 + 4});
        for (int column = 0; column < 4; ++column) {
            const bool isFar = column >= 2;
            const int sort = column % 2;
            const int count = isFar ? everyone[sort] - state[sort] : state[sort];
            drawFile(painter, isFar ? bankWidth + riverWidth : 0, count, sort == 0, isCounted, zoom > 2);
        }
    });
}

} // namespace

ProblemKit riverKit() {
    return {.kind = "river",
            .makeControls =
                [](Document& document) {
                    return makeFields(document, {tr("Missionaries"), tr("Cannibals"), tr("Seats")});
                },
            .statePicture = riverPicture};
}

} // namespace searchlab
