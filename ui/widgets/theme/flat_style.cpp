#include "ui/widgets/theme/flat_style.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QStyleOption>

namespace searchlab {
namespace {

QColor colourOfArrow(QStyle::State state) {
    return state.testFlag(QStyle::State_Enabled) ? theme().muted : theme().border;
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const Theme& look = theme();
    const double inset = handle.width() / 2;
    QRectF track(option.rect.left() + inset, handle.center().y() - look.px(2.5),
                 option.rect.width() - 2 * inset, look.px(5));
    drawBox(painter, track, track.height() / 2, look.border);
    track.setRight(handle.center().x());
    drawBox(painter, track, track.height() / 2, look.accent);
    drawDisc(painter, handle.center(), inset - look.px(2),
             option.state.testFlag(QStyle::State_HasFocus) ? look.expandedFill : look.card,
             QPen(look.accent, 2.5 * look.scale));
}

/// A long menu has closer rows, so that it fits a projector's screen.
int menuRowHeight(int usual, const QWidget* menu) {
    const bool isSeparator = usual <= 12;
    const bool isLong = menu != nullptr && menu->actions().size() > 20;
    return isSeparator ? usual : isLong ? theme().px(23) : usual + theme().px(4);
}

} // namespace

int controlHeight() {
    return theme().px(30);
}

void drawField(QPainter& painter, const QRect& rect, QStyle::State state) {
    const Theme& look = theme();
    const bool isEnabled = state.testFlag(QStyle::State_Enabled);
    const bool isLit = isEnabled && state.testFlag(QStyle::State_MouseOver);
    const QColor outline = state.testFlag(QStyle::State_HasFocus) ? look.accent
                           : isLit                                ? look.road
                                                                  : look.border;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), look.px(6),
            isEnabled && !state.testFlag(QStyle::State_Sunken) ? look.card : look.well, outline);
    painter.restore();
}

void drawDropArrow(QPainter& painter, const QRect& field, const QColor& colour) {
    const QPointF tip(field.right() - theme().px(12), QRectF(field).center().y() + theme().px(4));
    drawArrowHead(painter, tip - QPointF(0, 1), tip, theme().px(7), colour);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand) {
        drawField(*painter, option->rect, option->state);
    } else if (element == PE_PanelLineEdit) {
        if (frame != nullptr && frame->lineWidth > 0) {
            drawField(*painter, option->rect, option->state & ~State_Sunken);
        }
    } else if (element != PE_FrameFocusRect) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    if (element == PE_IndicatorCheckBox) { // whose own outline is lost on a dark ground
        painter->save();
        drawBox(*painter, option->rect.adjusted(0, 0, -1, -1), 0, Qt::NoBrush, QPen(theme().muted));
        painter->restore();
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (element == CE_ComboBoxLabel && combo != nullptr && !combo->editable) {
        drawLine(*painter, subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget),
                 combo->currentText, painter->font(), option->palette.color(QPalette::Text), Qt::AlignLeft);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto partOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget));
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, control != CC_ToolButton && control != CC_GroupBox);
    if (control == CC_ComboBox) {
        drawField(*painter, option->rect, option->state);
        drawDropArrow(*painter, option->rect, theme().muted);
    } else if (control == CC_SpinBox) {
        drawField(*painter, option->rect, option->state & ~State_Sunken);
        const QPointF middle(partOf(SC_SpinBoxUp).center().x(), QRectF(option->rect).center().y());
        for (const int way : {-1, 1}) {
            drawArrowHead(*painter, middle, middle + QPointF(0, way * theme().px(8)), theme().px(6),
                          colourOfArrow(option->state));
        }
    } else if (control == CC_Slider) {
        drawSlider(*painter, *option, partOf(SC_SliderHandle));
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme().card);
        drawBox(*painter, partOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), theme().px(3), theme().road);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
    painter->restore();
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return option->rect.adjusted(theme().px(9), 1, -theme().px(21), -1);
    }
    if (control == CC_SpinBox && part == SC_SpinBoxEditField) {
        return option->rect.adjusted(theme().px(6), 1, -theme().px(18), -1);
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const int padding =
        element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0 ? theme().px(6) : 0;
    return QProxyStyle::subElementRect(element, option, widget).adjusted(padding, 0, -padding, 0);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_ComboBox: return {contents.width() + theme().px(32), controlHeight()};
    case CT_SpinBox: return {contents.width() + theme().px(26), controlHeight()};
    case CT_LineEdit:
    case CT_PushButton: return {usual.width() + theme().px(12), controlHeight()};
    case CT_MenuItem: return {usual.width() + theme().px(12), menuRowHeight(usual.height(), widget)};
    case CT_MenuBarItem: return {usual.width() + theme().px(4), theme().px(21)};
    default: return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutRightMargin: return theme().px(11);
    case PM_LayoutTopMargin:
    case PM_LayoutBottomMargin: return theme().px(6);
    case PM_LayoutHorizontalSpacing: return theme().px(7);
    case PM_LayoutVerticalSpacing: return theme().px(6);
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_SliderControlThickness: return theme().px(22);
    case PM_ScrollBarExtent: return theme().px(10);
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Slider_PageSetButtons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

} // namespace searchlab
