#pragma once

#include <QBoxLayout>
#include <QLabel>

#include <variant>

// Layouts written as nested lists: column({row({title, stretch(), button}), {view, 1}}).
namespace searchlab {

struct LayoutItem {
    LayoutItem(QWidget* widget, int share = 0) : content(widget), stretch(share) {}
    LayoutItem(QLayout* layout, int share = 0) : content(layout), stretch(share) {}

    std::variant<QWidget*, QLayout*> content; ///< a null widget is empty space
    int stretch;
};

inline LayoutItem stretch(int share = 1) {
    return {static_cast<QWidget*>(nullptr), share};
}

QBoxLayout* row(std::initializer_list<LayoutItem> items);
QBoxLayout* column(std::initializer_list<LayoutItem> items);
/// Gives the widget this layout, without margins.
void fill(QWidget* widget, QLayout* layout);
/// A plain widget that holds the layout, so that it can be shown and hidden as one.
QWidget* group(QLayout* layout);

/// Carries out pending changes of layout at once, for painting without an event loop.
void finishLayouts();

/// Labels never read their text as HTML, since it may be a user's.
QLabel* plainLabel(const QString& text = {});
QLabel* captionLabel(const QString& text = {});
QLabel* titleLabel(const QString& text = {});

/// A rounded panel on the window's background.
class Card : public QWidget {
public:
    explicit Card(QLayout* layout = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A strip across the whole window, ruled off from the page.
class Band : public QWidget {
protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Two groups of controls side by side, or one above the other where they would not fit.
class ControlBar : public QWidget {
public:
    ControlBar(QWidget* first, QWidget* second);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    QWidget* first_;
    QWidget* second_;
    QBoxLayout* layout_;
};

} // namespace searchlab
