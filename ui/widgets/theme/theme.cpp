#include "ui/widgets/theme/theme.hpp"

#include "ui/widgets/theme/flat_style.hpp"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace searchlab {
namespace {

Theme& activeTheme() {
    static Theme active = Theme::light();
    return active;
}

QPalette paletteOf(const Theme& look) {
    QPalette palette(look.card, look.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, look.ink);
        palette.setColor(QPalette::Disabled, role, blend(look.muted, look.card, 0.35));
    }
    palette.setColor(QPalette::Base, look.card);
    palette.setColor(QPalette::ToolTipBase, look.card);
    palette.setColor(QPalette::AlternateBase, look.well);
    palette.setColor(QPalette::PlaceholderText, look.muted);
    palette.setColor(QPalette::Highlight, look.accent);
    palette.setColor(QPalette::HighlightedText, look.onAccent);
    palette.setColor(QPalette::Link, look.accent);
    return palette;
}

/// Margins and size hints follow the scale, and Qt caches them until the style changes.
void restyle(const QWidgetList& widgets) {
    for (QWidget* widget : widgets) {
        for (const QEvent::Type type : {QEvent::FontChange, QEvent::StyleChange}) {
            QEvent change(type);
            QApplication::sendEvent(widget, &change);
        }
    }
}

} // namespace

Theme Theme::light() {
    return {.window = 0xf3f4f8,
            .card = 0xffffff,
            .well = 0xf1f3f7,
            .border = 0xd9dde5,
            .ink = 0x1b2230,
            .muted = 0x5d6779,
            .road = 0xb4bbc8,
            .accent = 0x0072b2,
            .onAccent = 0xffffff,
            .frontier = 0xa66a00,
            .frontierFill = 0xffe1a3,
            .expanded = 0x0072b2,
            .expandedFill = 0xcfe5f3,
            .backward = 0x9c3587,
            .backwardFill = 0xf6d5ee,
            .current = 0xd55e00,
            .goal = 0x00835f,
            .goalFill = 0xcdeee3,
            .runs = {0x5d3a9b, 0xc2509a, 0x7a4f2b, 0x455164, 0x0f8b99, 0x7b8500}};
}

Theme Theme::dark() {
    return {.isDark = true,
            .window = 0x12161d,
            .card = 0x1c222c,
            .well = 0x151a22,
            .border = 0x363f4e,
            .ink = 0xe9edf4,
            .muted = 0xa2acbd,
            .road = 0x566175,
            .accent = 0x56b4e9,
            .onAccent = 0x0d1520,
            .frontier = 0xf0b030,
            .frontierFill = 0x54400f,
            .expanded = 0x56b4e9,
            .expandedFill = 0x1b3e57,
            .backward = 0xe893d4,
            .backwardFill = 0x522848,
            .current = 0xff8038,
            .goal = 0x35cb9c,
            .goalFill = 0x17463a,
            .runs = {0xb397f0, 0xf08cc8, 0xd2a172, 0xb6c2d4, 0x4fd0dc, 0xc5cf4a}};
}

QFont Theme::font(double size, QFont::Weight weight) const {
    return fontOfSize(size * scale, weight);
}

QPen Theme::runPen(std::size_t run) const {
    static const std::array<QList<qreal>, 6> dashes{
        {{}, {4, 2}, {1, 1.5}, {5, 1.5, 1, 1.5}, {8, 2}, {4, 1.5, 1, 1.5, 1, 1.5}}};
    QPen pen(runs[run % runs.size()], 2.5 * scale, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern(dashes[run % dashes.size()]);
    return pen;
}

const Theme& theme() {
    return activeTheme();
}

void applyTheme(const Theme& chosen) {
    activeTheme() = chosen;
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
    }
    QApplication::setPalette(paletteOf(chosen));
    QApplication::setFont(chosen.font(14));
    QToolTip::setPalette(QApplication::palette());
    QToolTip::setFont(QApplication::font());
    restyle(QApplication::allWidgets());
}

void applyThemeTo(QWidget& widget) {
    widget.setPalette(paletteOf(theme()));
    widget.setFont(theme().font(14));
    restyle(widget.findChildren<QWidget*>() << &widget);
}

ThemeOverride::ThemeOverride(const Theme& chosen, Reach reach) : before_(theme()), reach_(reach) {
    use(chosen);
}

ThemeOverride::~ThemeOverride() {
    use(before_);
}

void ThemeOverride::use(const Theme& chosen) const {
    if (reach_ == Reach::OpenWindows) {
        applyTheme(chosen);
    } else {
        activeTheme() = chosen;
    }
}

QFont fontOfSize(double pixels, QFont::Weight weight) {
    static const QStringList families{R"(Inter)", QApplication::font().family(), "DejaVu Sans"};
    QFont font;
    font.setFamilies(families);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor blend(const QColor& from, const QColor& to, double amount) {
    const auto mix = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace searchlab
