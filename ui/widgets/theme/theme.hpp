#pragma once

#include <QColor>
#include <QFont>
#include <QPen>

#include <array>

class QWidget;

namespace searchlab {

/// Colours and sizes. A colour has one meaning everywhere; those of the search are Okabe and Ito's.
struct Theme {
    static Theme light();
    static Theme dark();

    /// A length that would be `length` pixels in a 1280x720 window.
    int px(double length) const { return qRound(length * scale); }
    QFont font(double size, QFont::Weight weight = QFont::Normal) const;
    /// How a run on the Compare page is drawn: a colour of its own, backed by a dash pattern.
    QPen runPen(std::size_t run) const;

    bool isDark = false;
    double scale = 1;

    QColor window, card, well, border, ink, muted, road;
    QColor accent, onAccent;
    QColor frontier, frontierFill;
    QColor expanded, expandedFill;
    QColor backward, backwardFill; ///< of a search from the goal
    QColor current;
    QColor goal, goalFill;
    std::array<QColor, 6> runs;
};

/// Views read this whenever they paint, so they need no telling when it changes.
const Theme& theme();
void applyTheme(const Theme& chosen);

/// Gives a widget that is never on screen the font and colours of the theme in force.
void applyThemeTo(QWidget& widget);

/// While it lives, views paint in another theme. For exports.
class ThemeOverride {
public:
    /// Restyling the open windows is slow, and needed only to paint a part of one.
    enum class Reach { OffScreen, OpenWindows };

    explicit ThemeOverride(const Theme& chosen, Reach reach = Reach::OffScreen);
    ThemeOverride(const ThemeOverride&) = delete;
    ThemeOverride& operator=(const ThemeOverride&) = delete;
    ~ThemeOverride();

private:
    void use(const Theme& chosen) const;

    Theme before_;
    Reach reach_;
};

QFont fontOfSize(double pixels, QFont::Weight weight = QFont::Normal);
/// `from` at 0, `to` at 1.
QColor blend(const QColor& from, const QColor& to, double amount);

} // namespace searchlab
