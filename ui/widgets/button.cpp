#include "ui/widgets/button.hpp"

#include "ui/widgets/theme/flat_style.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QMenu>
#include <QStyleOptionButton>

namespace searchlab {
namespace {

/// Drawn about the origin, in a box of some 20 by 14.
void drawSymbol(QPainter& painter, Symbol symbol, const QColor& colour) {
    const auto triangle = [&](double left, double width) {
        painter.drawPolygon(QPolygonF{{left, -7}, {left + width, 0}, {left, 7}});
    };
    const auto bar = [&](double left, double width) { painter.drawRect(QRectF(left, -7, width, 14)); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (symbol == Symbol::ToStart || symbol == Symbol::StepBack || symbol == Symbol::Fold) {
        painter.scale(-1, 1);
    }
    switch (symbol) {
    case Symbol::Play: triangle(-5, 13); break;
    case Symbol::Pause:
        bar(-6, 4);
        bar(2, 4);
        break;
    case Symbol::StepBack:
    case Symbol::Step:
        bar(-7, 2.5);
        triangle(-2, 10);
        break;
    case Symbol::ToStart:
    case Symbol::ToEnd:
        triangle(-10, 9);
        triangle(-1, 9);
        bar(8, 2.5);
        break;
    case Symbol::Close:
        painter.setPen(roundPen(colour, 1.6));
        painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
        break;
    case Symbol::Fold:
    case Symbol::Unfold:
        painter.setPen(roundPen(colour, 1.6));
        painter.drawLines(QList<QLineF>{{-5, -5, 0, 0}, {0, 0, -5, 5}, {1, -5, 6, 0}, {6, 0, 1, 5}});
        break;
    case Symbol::None: break;
    }
}

} // namespace

Button::Button(const QString& text, Look look) : look_(look) {
    setLabel(text);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

Button::Button(Symbol symbol, const QString& name, Look look) : Button(name, look) {
    symbol_ = symbol;
    setToolTip(name);
}

void Button::setLabel(const QString& text) {
    label_ = text;
    setText(QString(text).replace('&', "&&"));
    setAccessibleName(text);
}

void Button::setSymbol(Symbol symbol) {
    symbol_ = symbol;
    update();
}

void Button::setMenu(QMenu* menu) {
    QPushButton::setMenu(menu);
    menu->setAttribute(Qt::WA_NoMouseReplay); // or a click here that closes it would open it again
    disconnect(this, &QPushButton::pressed, this, nullptr);
    connect(this, &QPushButton::pressed, menu, [this, menu] {
        setDown(false);
        menu->popup(mapToGlobal(QPoint(0, height())));
    });
}

void Button::allowSqueezing() {
    isSqueezable_ = true;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Button::onClick(const std::function<void()>& action) {
    connect(this, &QPushButton::clicked, this, action);
}

QFont Button::labelFont() const {
    const bool isPlain = look_ == Look::Plain || (look_ == Look::Link && menu() != nullptr);
    return theme().font(look_ == Look::Segment || look_ == Look::Link ? 13 : 14, isPlain ? QFont::Normal
                                                                                 : look_ == Look::Tab
                                                                                     ? QFont::DemiBold
                                                                                     : QFont::Medium);
}

int Button::padding() const {
    return theme().px(look_ == Look::Link ? 2 : look_ == Look::Tab ? 6 : look_ == Look::Pill ? 13 : 10);
}

QSize Button::sizeHint() const {
    const bool isSmall = look_ == Look::Link || look_ == Look::Segment;
    if (symbol_ != Symbol::None) {
        return isSmall ? QSize(24, 24) * theme().scale : QSize(42, 34) * theme().scale;
    }
    const int arrow = menu() != nullptr ? theme().px(look_ == Look::Link ? 21 : 14) : 0;
    return {qCeil(textWidth(label_, labelFont())) + 2 * padding() + arrow,
            isSmall ? theme().px(24) : controlHeight()};
}

QSize Button::minimumSizeHint() const {
    return isSqueezable_ ? sizeHint().boundedTo({theme().px(70), height()}) : sizeHint();
}

/// Returns the colour for what is drawn on top.
QColor Button::paintGround(QPainter& painter) const {
    const Theme& look = theme();
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const QColor linkColour = symbol_ != Symbol::None || menu() != nullptr ? look.muted : look.accent;
    const QColor quietColour = underMouse() ? look.ink : look.muted;
    switch (look_) {
    case Look::Primary:
        drawBox(painter, box, look.px(6), underMouse() ? blend(look.accent, look.ink, 0.2) : look.accent);
        return look.onAccent;
    case Look::Pill:
        if (isChecked() || underMouse()) {
            drawBox(painter, box, look.px(6), isChecked() ? look.ink : look.well);
        }
        return isChecked() ? look.card : look.ink;
    case Look::Tab:
        if (isChecked()) {
            drawBox(painter, QRectF(padding(), height() - look.px(3), width() - 2 * padding(), look.px(3)),
                    1.5, look.accent);
        }
        return isChecked() ? look.accent : quietColour;
    case Look::Segment:
        if (isChecked()) {
            drawBox(painter, box, look.px(6), look.card, look.road);
        }
        return isChecked() ? look.ink : quietColour;
    case Look::Link: return underMouse() ? look.ink : linkColour;
    case Look::Plain: break;
    }
    QStyleOptionButton option;
    initStyleOption(&option);
    drawField(painter, rect(), option.state);
    return look.ink;
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    const QColor ground = paintGround(painter);
    const QColor colour = isEnabled() || look_ == Look::Primary ? ground : theme().road;
    if (hasFocus()) {
        drawBox(painter, QRectF(rect()).adjusted(1, 1, -1, -1), theme().px(6), Qt::NoBrush,
                QPen(look_ == Look::Primary ? theme().ink : theme().accent, 2));
    }
    if (symbol_ != Symbol::None) {
        painter.translate(QRectF(rect()).center());
        painter.scale(theme().scale, theme().scale);
        drawSymbol(painter, symbol_, colour);
    } else if (menu() != nullptr) {
        drawLine(painter, rect().adjusted(padding(), 0, -theme().px(22), 0), label_, labelFont(), colour,
                 Qt::AlignLeft);
        drawDropArrow(painter, rect(), isChecked() ? colour : theme().muted);
    } else {
        drawLine(painter, rect().adjusted(2, 0, -2, 0), label_, labelFont(), colour);
    }
}

} // namespace searchlab
