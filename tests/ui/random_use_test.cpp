#include "tests/ui/driver.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QPointer>

using namespace searchlab;
using namespace searchlab::testing;

/// Clicks, drags and keys at random, without waiting for the window. SEARCHLAB_GESTURES and SEARCHLAB_SEED
/// make it longer or different.
class RandomUseTest : public QObject {
    Q_OBJECT

    static void closeWhatIsInTheWay() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (widget->isVisible() && dynamic_cast<MainWindow*>(widget) == nullptr) {
                widget->close();
            }
        }
    }

    template <class Widget>
    static Widget* anyVisible(const QWidget& window, Random& random) {
        QList<Widget*> all = window.findChildren<Widget*>();
        all.removeIf([&](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window;
        });
        return all.isEmpty() ? nullptr : random.pick(all);
    }

    static void pointAnywhere(Driver& app, Random& random) {
        const auto anywhere = [&](const QWidget& widget) {
            return QPoint(random.between(0, widget.width()), random.between(0, widget.height()));
        };
        QWidget& area = *app.window.centralWidget();
        const QPoint spot = anywhere(area);
        const QPointer<QWidget> target = area.childAt(spot);
        if (target.isNull()) {
            return;
        }
        const Qt::MouseButton button = random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPoint from = target->mapFrom(&area, spot);
        const QPoint to = random.below(2) == 0 ? from : anywhere(*target);
        app.hover(*target, from);
        if (!target.isNull()) {
            QTest::mousePress(target, button, {}, from);
        }
        if (!target.isNull()) {
            app.hover(*target, to, button);
        }
        if (!target.isNull()) {
            QTest::mouseRelease(target, button, {}, to);
        }
    }

    static void pressAnyKey(Driver& app, Random& random) {
        static const QList<QKeyCombination> keys{Qt::Key_Right,
                                                 Qt::Key_Right,
                                                 Qt::Key_Left,
                                                 Qt::Key_Space,
                                                 Qt::Key_Home,
                                                 Qt::Key_End,
                                                 Qt::Key_Up,
                                                 Qt::Key_Down,
                                                 Qt::Key_Tab,
                                                 Qt::Key_Return,
                                                 Qt::Key_Escape,
                                                 Qt::Key_Delete,
                                                 Qt::Key_A,
                                                 Qt::Key_3,
                                                 Qt::Key_Plus,
                                                 Qt::Key_F11,
                                                 Qt::SHIFT | Qt::Key_Right,
                                                 Qt::SHIFT | Qt::Key_Left,
                                                 Qt::CTRL | Qt::Key_Z,
                                                 Qt::CTRL | Qt::Key_Y,
                                                 Qt::CTRL | Qt::Key_C,
                                                 Qt::CTRL | Qt::Key_V,
                                                 Qt::CTRL | Qt::Key_G,
                                                 Qt::CTRL | Qt::Key_PageDown,
                                                 Qt::CTRL | Qt::Key_1,
                                                 Qt::CTRL | Qt::Key_1,
                                                 Qt::CTRL | Qt::Key_2,
                                                 Qt::CTRL | Qt::Key_3,
                                                 Qt::CTRL | Qt::Key_4};
        const QKeyCombination key = random.pick(keys);
        QWidget* focus = app.window.focusWidget();
        QTest::keyClick(focus != nullptr ? focus : &app.window, key.key(), key.keyboardModifiers());
    }

    static void makeAnyGesture(Driver& app, Random& random, const std::vector<Lesson>& lessons) {
        const std::uint64_t kind = random.below(40);
        if (kind < 14) {
            pressAnyKey(app, random);
        } else if (kind < 26) {
            pointAnywhere(app, random);
        } else if (kind < 34) {
            if (auto* button = anyVisible<QAbstractButton>(app.window, random)) {
                button->click();
            }
        } else if (kind < 39) {
            if (auto* list = anyVisible<QComboBox>(app.window, random);
                list != nullptr && list->count() > 0) {
                list->setCurrentIndex(random.between(0, list->count() - 1));
                emit list->activated(list->currentIndex());
            }
        } else {
            app.window.document().open(random.pick(lessons));
        }
    }

private slots:
    void survivesAndUndoesEverything() {
        const int asked = qEnvironmentVariableIntValue("SEARCHLAB_GESTURES");
        Random random(qEnvironmentVariableIntValue("SEARCHLAB_SEED"));
        const std::vector<Lesson> lessons = builtInLessons();
        Driver app("romania", {.maxSeconds = 1, .maxBytes = 64 * megabyte});
        QTimer doorkeeper; // for menus and dialogs that run a loop of their own
        connect(&doorkeeper, &QTimer::timeout, closeWhatIsInTheWay);
        doorkeeper.start(50);
        for (int gesture = 0; gesture < (asked > 0 ? asked : 400); ++gesture) {
            makeAnyGesture(app, random, lessons);
            closeWhatIsInTheWay();
            app.window.activateWindow();
            QTest::qWait(1);
        }

        app.window.document().undoStack().setIndex(0);
        app.window.setPresenting(false);
        app.window.document().chooseRun(0);
        app.window.document().setPage(Page::Explore);
        app.window.player().toEnd();
        app.settle();
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 418: 5 expanded");
    }
};

SEARCHLAB_TEST(RandomUseTest);
#include "random_use_test.moc"
