#include "ui/widgets/callout.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QAccessible>
#include <QEvent>

namespace searchlab {

Callout::Callout(QWidget* anchor) : QLabel(anchor->window()), anchor_(anchor) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    anchor->installEventFilter(this);
    connect(anchor, &QObject::destroyed, this, &QObject::deleteLater);
}

Callout* Callout::at(const QWidget* anchor) {
    for (QObject* child : anchor->window()->children()) {
        if (auto* callout = dynamic_cast<Callout*>(child); callout != nullptr && callout->anchor_ == anchor) {
            return callout;
        }
    }
    return nullptr;
}

void Callout::say(QWidget* anchor, const QString& text, Tone tone, Qt::Edge side) {
    Callout* callout = at(anchor);
    if (callout == nullptr) {
        callout = new Callout(anchor);
    }
    const Theme& look = theme();
    callout->tone_ = tone;
    callout->setAttribute(Qt::WA_TransparentForMouseEvents, tone == Tone::Note);
    callout->setFont(look.font(15));
    callout->setMargin(look.px(10));
    callout->setText(text);
    const int textWidth = callout->fontMetrics().size(0, text).width();
    const int width =
        std::min(textWidth, look.px(tone == Tone::Warning ? 900 : 520)) + 2 * callout->margin() + 4;
    callout->resize(width, callout->heightForWidth(width));

    const QWidget* window = anchor->window();
    const QPoint corner = side == Qt::RightEdge ? QPoint(anchor->width() + look.px(4), 0)
                          : side == Qt::TopEdge ? QPoint(0, -callout->height() - look.px(4))
                                                : QPoint(0, anchor->height() + look.px(4));
    const QPoint place = anchor->mapTo(window, corner);
    callout->move(std::max(0, std::min(place.x(), window->width() - width - look.px(8))),
                  std::max(0, std::min(place.y(), window->height() - callout->height())));
    callout->show();
    callout->raise();
    if (tone != Tone::Note) {
        QAccessibleEvent alert(callout, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Callout::dismiss(const QWidget* anchor) {
    if (Callout* callout = at(anchor)) {
        callout->hide();
    }
}

void Callout::paintEvent(QPaintEvent* event) {
    {
        const QColor colour = tone_ == Tone::Fault     ? theme().current
                              : tone_ == Tone::Warning ? theme().frontier
                                                       : theme().accent;
        SmoothPainter painter(this);
        drawBox(painter, QRectF(rect()).adjusted(1, 1, -1, -1), theme().px(7),
                blend(theme().card, colour, 0.08), QPen(colour, 1.5));
    }
    QLabel::paintEvent(event);
}

void Callout::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

bool Callout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Hide) {
        hide();
    }
    return false;
}

} // namespace searchlab
