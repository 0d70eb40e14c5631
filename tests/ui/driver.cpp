#include "tests/ui/driver.hpp"

#include "tests/ui/answerer.hpp"
#include "ui/widgets/table_data.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>

namespace searchlab::testing {
namespace {

/// A widget that is shown before it has a parent flashes up as a window, and takes the keys away.
class StrayWindowGuard : public QObject {
public:
    explicit StrayWindowGuard(QObject* owner) : QObject(owner) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget != nullptr && widget->parent() == nullptr && widget->windowType() == Qt::Window &&
            !widget->inherits("QMainWindow") && !widget->testAttribute(Qt::WA_DontShowOnScreen)) {
            QTest::qFail(
                qPrintable("Shown as a window: " + widget->accessibleName() + ' ' + typeid(*widget).name()),
                __FILE__, __LINE__);
        }
        return false;
    }
};

} // namespace

Driver::Driver(const QString& words, const Limits& limits)
    : Driver(Lesson{{}, {{.problem = problemFrom(words), .runs = {runFrom(words)}}}}, limits) {}

Driver::Driver(Lesson lesson, const Limits& limits) : window(std::move(lesson), limits) {
    new StrayWindowGuard(&window);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("The window did not open");
    }
    settle();
}

QWidgetList Driver::findAll(const QString& name) const {
    QWidgetList found = window.findChildren<QWidget*>();
    found.removeIf(
        [&](const QWidget* widget) { return !widget->isVisible() || widget->accessibleName() != name; });
    return found;
}

void Driver::settle() {
    QApplication::processEvents(); // which may bring a question
    if (!QTest::qWaitFor([this] { return window.isSettled() && !Answerer::hasDialogToAnswer(); }, 300'000)) {
        throw std::runtime_error("The window did not settle");
    }
    QApplication::processEvents();
}

void Driver::click(const QString& name, qsizetype index) {
    QWidget& widget = find(name, index);
    clickAt(widget, widget.rect().center());
}

void Driver::clickAt(QWidget& widget, QPointF point, Qt::MouseButton button) {
    QTest::mouseClick(&widget, button, {}, point.toPoint());
    settle();
}

void Driver::hover(QWidget& widget, QPointF point, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
    QApplication::sendEvent(&widget, &move);
}

void Driver::drag(QWidget& widget, QPointF from, QPointF to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    hover(widget, (from + to) / 2, Qt::LeftButton);
    hover(widget, to, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int count = 0; count < times; ++count) {
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key, modifiers);
    }
    settle();
}

void Driver::type(const QString& field, const QString& text) {
    QWidget& widget = find(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    press(Qt::Key_Return);
}

void Driver::choose(const QString& list, const QString& choice, qsizetype index) {
    auto& box = find<QComboBox>(list, index);
    const int row = box.findText(choice, Qt::MatchStartsWith);
    if (row < 0) {
        throw std::runtime_error("There is no choice " + choice.toStdString());
    }
    box.setCurrentIndex(row);
    emit box.activated(row);
    settle();
}

void Driver::trigger(const QString& text) {
    QList<QAction*> actions = window.findChildren<QAction*>();
    std::ranges::stable_partition(actions, [&](const QAction* action) { return action->text() == text; });
    for (QAction* action : actions) {
        if (action->isEnabled() && action->text().contains(text)) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("No menu offers " + text.toStdString());
}

void Driver::undoAll() {
    while (!window.document().history().past().empty()) {
        window.document().undo();
    }
}

bool Driver::save() {
    window.files().save();
    settle();
    return window.files().caption().endsWith(".searchlab");
}

bool Driver::quit() {
    window.close();
    settle();
    return !window.isVisible();
}

QString Driver::shownText() const {
    QStringList lines;
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join('\n');
}

QString Driver::tableText(const QString& name) const {
    QStringList lines;
    for (const QStringList& cells : find<TableData>(name).table().rows) {
        lines << cells.join(' ').simplified();
    }
    return lines.join('\n');
}

QString Driver::startText() {
    const Problem& problem = *window.document().problem();
    return problem.text(problem.start());
}

} // namespace searchlab::testing
