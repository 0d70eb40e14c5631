#include "ui/shell/appearance.hpp"

#include "ui/shell/files/settings.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QApplication>
#include <QPalette>

#include <cmath>

namespace searchlab {

Appearance Appearance::stored() {
    const QVariantMap settings = storedSettings();
    const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const double zoom = settings.value("appearance/text-zoom").toDouble();
    return {settings.value("appearance/dark", desktopIsDark).toBool(),
            zoom > 0 ? std::clamp(zoom, leastTextZoom, mostTextZoom) : 1};
}

void Appearance::store() const {
    storeSettings({{"appearance/dark", isDark}, {"appearance/text-zoom", textZoom}});
}

void Appearance::apply(QSize windowSize) const {
    // A larger window gives most of its gain to the text and some to the pictures. The scale moves in
    // notches, since every change lays the whole window out again.
    const double room = std::min(windowSize.width() / 1280.0, windowSize.height() / 720.0);
    const double grown = room > 1 ? 1 + 0.8 * (room - 1) : std::max(0.75, room + 0.04);
    Theme chosen = isDark ? Theme::dark() : Theme::light();
    chosen.scale = std::min(grown, std::max(1.0, room)) * textZoom;
    chosen.scale = std::round(chosen.scale * 20) / 20;
    static bool hasApplied = false;
    if (!std::exchange(hasApplied, true) || chosen.scale != theme().scale || isDark != theme().isDark) {
        applyTheme(chosen);
    }
}

} // namespace searchlab
