#pragma once

#include <QPushButton>

namespace searchlab {

enum class Look {
    Plain,
    Primary, ///< filled with the accent colour
    Pill,    ///< dark while checked
    Tab,     ///< underlined while checked
    Segment, ///< raised while checked
    Link,    ///< text alone
};

enum class Symbol { None, ToStart, StepBack, Play, Pause, Step, ToEnd, Close, Fold, Unfold };

/// A push button that shows its text as it is, and takes the focus only from the keyboard.
class Button : public QPushButton {
public:
    explicit Button(const QString& text, Look look = Look::Plain);
    Button(Symbol symbol, const QString& name, Look look = Look::Plain);

    /// Sets the text and the accessible name.
    void setLabel(const QString& text);
    void setSymbol(Symbol symbol);
    /// As in QPushButton, which in Qt 6.4 would wait in a loop of its own for the menu to close.
    void setMenu(QMenu* menu);
    /// Lets a long text shrink and be elided, rather than widen the window.
    void allowSqueezing();
    void onClick(const std::function<void()>& action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont labelFont() const;
    QColor paintGround(QPainter& painter) const;
    int padding() const;

    Look look_;
    Symbol symbol_ = Symbol::None;
    QString label_;
    bool isSqueezable_ = false;
};

} // namespace searchlab
