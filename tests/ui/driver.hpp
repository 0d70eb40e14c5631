#pragma once

#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "ui/shell/main_window.hpp"

#include <QTest>

namespace searchlab::testing {

/// The real window, driven by mouse and keys. Controls are found by their accessible names, and every
/// gesture returns once the window has caught up with it.
class Driver {
public:
    /// From words such as "tiles 724506831 --algorithm bfs".
    explicit Driver(const QString& words = "romania", const Limits& limits = {});
    explicit Driver(Lesson lesson, const Limits& limits = {});

    /// Those that can be seen.
    QWidgetList findAll(const QString& name) const;
    /// Throws if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name, qsizetype index = 0) const {
        auto* found = dynamic_cast<Widget*>(findAll(name).value(index));
        if (found == nullptr) {
            throw std::runtime_error("Nothing in sight is named " + name.toStdString());
        }
        return *found;
    }

    void click(const QString& name, qsizetype index = 0);
    void clickAt(QWidget& widget, QPointF point, Qt::MouseButton button = Qt::LeftButton);
    void hover(QWidget& widget, QPointF point, Qt::MouseButtons held = Qt::NoButton);
    void drag(QWidget& widget, QPointF from, QPointF to);
    /// Goes to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier, int times = 1);
    /// Replaces a field's text and presses Enter.
    void type(const QString& field, const QString& text);
    void choose(const QString& list, const QString& choice, qsizetype index = 0);
    /// The action, in any menu, with that text, or else the first whose text contains it.
    void trigger(const QString& text);
    void undoAll();
    // These wait for an Answerer to deal with their questions, and return whether they went through.
    bool save();
    bool quit();
    void settle();

    /// The text of every label in sight, one a line.
    QString shownText() const;
    /// A table in sight, with spaces between cells and a line for each row.
    QString tableText(const QString& name) const;
    QString startText();

    MainWindow window;
};

} // namespace searchlab::testing
