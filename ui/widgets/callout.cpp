#include "ui/widgets/callout.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace searchlab {
namespace {

template <class... Kinds>
bool isAnyOf(const QWidget* widget) {
    return ((qobject_cast<const Kinds*>(widget) != nullptr) || ...);
}

QRect areaInWindow(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

std::vector<QRect> controlsIn(const QWidget& window) {
    std::vector<QRect> areas;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (isAnyOf<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QMenuBar>(
                widget) &&
            widget->isVisible() && widget->window() == &window) {
            areas.push_back(areaInWindow(*widget));
        }
    }
    return areas;
}

/// The nearest place to the one wanted that is inside the bounds and clear of the obstacles, if there is any.
QPoint nearestClearPlace(const QRect& wanted, const QRect& bounds, const std::vector<QRect>& obstacles,
                         int gap) {
    const auto isClear = [&](const QRect& area) {
        return std::ranges::none_of(obstacles,
                                    [&](const QRect& obstacle) { return obstacle.intersects(area); });
    };
    if (isClear(wanted)) {
        return wanted.topLeft();
    }
    // The best place touches an obstacle, or is in line with the place wanted.
    std::vector lefts{wanted.left()};
    std::vector tops{wanted.top()};
    for (const QRect& obstacle : obstacles) {
        lefts.insert(lefts.end(), {obstacle.right() + gap, obstacle.left() - gap - wanted.width()});
        tops.insert(tops.end(), {obstacle.bottom() + gap, obstacle.top() - gap - wanted.height()});
    }
    std::optional<QPoint> best;
    const auto distanceTo = [&](QPoint place) { return (place - wanted.topLeft()).manhattanLength(); };
    for (const int top : tops) {
        for (const int left : lefts) {
            const QRect area({left, top}, wanted.size());
            if ((!best || distanceTo(area.topLeft()) < distanceTo(*best)) && bounds.contains(area) &&
                isClear(area)) {
                best = area.topLeft();
            }
        }
    }
    return best.value_or(wanted.topLeft());
}

} // namespace

Callout::Callout(QWidget* anchor) : QLabel(anchor->window()), anchor_(anchor) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    anchor->installEventFilter(this);
    anchor->window()->installEventFilter(this);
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
    callout->side_ = side;
    callout->setAttribute(Qt::WA_TransparentForMouseEvents, tone == Tone::Note);
    callout->setFont(fontOfSize(std::max(13, look.px(15))));
    callout->setMargin(look.px(10));
    callout->setText(text);
    callout->place();
    callout->show();
    callout->raise();
    if (tone != Tone::Note) {
        QAccessibleEvent alert(callout, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Callout::place() {
    const QWidget& window = *parentWidget();
    const int gap = theme().px(4);
    const int widest = std::min(theme().px(tone_ == Tone::Warning ? 900 : 520), window.width() * 3 / 4);
    const int wide = std::min(fontMetrics().size(0, text()).width(), widest) + 2 * margin() + 4;
    resize(wide, heightForWidth(wide));

    const QRect beside = areaInWindow(*anchor_);
    const QPoint corner = side_ == Qt::RightEdge ? QPoint(beside.right() + gap, beside.top())
                          : side_ == Qt::TopEdge ? QPoint(beside.left(), beside.top() - gap - height())
                                                 : QPoint(beside.left(), beside.bottom() + gap);
    const QPoint inside(std::max(gap, std::min(corner.x(), window.width() - width() - 2 * gap)),
                        std::max(0, std::min(corner.y(), window.height() - height())));
    move(nearestClearPlace({inside, size()}, window.rect(), controlsIn(window), gap));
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

bool Callout::eventFilter(QObject* watched, QEvent* event) {
    if (watched == anchor_ && event->type() == QEvent::Hide) {
        hide();
    } else if (event->type() == QEvent::UpdateRequest && isVisible() && !anchor_.isNull()) {
        place(); // the window is about to be painted, and controls may have come or moved
    }
    return false;
}

} // namespace searchlab
