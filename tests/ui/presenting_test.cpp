#include "core/text/text_file.hpp"
#include "tests/ui/driver.hpp"

#include <QAction>

using namespace searchlab;
using namespace searchlab::testing;

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickerDrivesALesson() {
        Driver app;
        app.trigger("Greedy is quick and wrong");
        app.press(Qt::Key_PageDown);
        app.press(Qt::Key_F11);
        QVERIFY(app.findAll("Algorithm").isEmpty());
        VERIFY_CONTAINS(app.shownText(), "Expanded Arad");
        app.press(Qt::Key_PageDown, {}, 3);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 450");
        app.press(Qt::Key_PageDown, {}, 4);
        VERIFY_CONTAINS(app.shownText(), "Move 3 of 3");
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.window.document().sceneIndex(), 1U);
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.window.document().sceneIndex(), 0U);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.findAll("Algorithm").size(), 1);
    }

    void theClassGuessesWithTheOrderHidden() {
        Driver app;
        app.press(Qt::Key_F11);
        app.press(Qt::Key_G, Qt::ControlModifier);
        for (int click = 0; click < 4; ++click) {
            app.press(Qt::Key_PageDown);
        }
        VERIFY_CONTAINS(app.shownText(), "Which node is taken next");
        QVERIFY(app.tableText("Frontier list").startsWith("Fagaras"));
        app.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(app.shownText(), "Expanded Rimnicu Vilcea");
    }

    void everyShortcutIsListed() {
        const Driver app;
        const QString listed = readTextFile(":/docs/shortcuts.md");
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            const QString key = action->shortcut().toString();
            QVERIFY2(listed.contains(key), qPrintable(key));
        }
    }
};

SEARCHLAB_TEST(PresentingTest);
#include "presenting_test.moc"
