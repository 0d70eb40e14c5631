#include "core/io/lesson/course.hpp"
#include "tests/ui/driver.hpp"
#include "ui/pages/present/page_host.hpp"

#include <QTextBrowser>

using namespace searchlab;
using namespace searchlab::testing;

class PresentingTest : public QObject {
    Q_OBJECT

    static void present(Driver& app) {
        app.window.host().clicker().setGlideTime({});
        app.press(Qt::Key_F11);
    }

    static QString placeOf(Driver& app) { return app.window.host().clicker().describePlace(); }

    /// A solution that is playing is played out first, as a lecturer would let it.
    static QString placeAfter(Driver& app, Qt::Key key) {
        app.press(key);
        if (app.window.player().isReplaying()) {
            app.window.player().showMove(unlimited);
        }
        return placeOf(app);
    }

    static QStringList controlsInSight(const Driver& app) {
        QStringList names;
        for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                                   widget->inherits("QLineEdit") || widget->inherits("QSlider");
            if (isControl && widget->isVisible()) {
                names << widget->accessibleName();
            }
        }
        return names;
    }

private slots:
    void aSceneIsShownAsItWasPrepared() {
        Driver app(readLessonFile(dataPath("lesson-version-2.searchlab")));
        present(app);
        for (const char* text : {"A* grows a tree", "Arad to Bucharest", "Scene 1 of 2 · step 2 of 6"}) {
            VERIFY_CONTAINS(app.shownText(), text);
        }
        QCOMPARE(app.find<QTextBrowser>("Notes").toPlainText(), "Ask: which is next?");
        for (const char* view : {"Search tree", "Pseudocode lines", "Chart of f"}) {
            QVERIFY2(app.findAll(view).size() == 1, view);
        }
        QVERIFY(app.findAll("Speaker’s notes").isEmpty());
        app.press(Qt::Key_Escape);
        QCOMPARE(app.findAll("Algorithm").size(), 1);
    }

    void practiceKeepsItsTreeAndShowsNoSwitch() {
        Driver app;
        app.click("Practice");
        app.click("Tree");
        QCOMPARE(app.findAll("Search tree").size(), 1);
        present(app);
        QCOMPARE(app.findAll("Search tree").size(), 1);
        QVERIFY(app.findAll("Tree").isEmpty() && app.findAll("Written order").isEmpty());
    }

    void backRetracesTheStops() {
        Lesson lesson = readLessonFile(dataPath("lesson-version-2.searchlab"));
        lesson.scenes[1] = {.problem = problemFrom("tiles 724506831 --goal blank-first"),
                            .runs = {runFrom("--heuristic manhattan")},
                            .stops = {0, 7, unlimited}};
        lesson.scenes.push_back({.page = Page::Heuristics, .problem = problemFrom("romania"), .runs = {{}}});
        Driver app(lesson);
        present(app);
        const QStringList places{"Scene 1 of 3 · step 2 of 6",
                                 "Scene 1 of 3 · step 3 of 6",
                                 "Scene 1 of 3 · step 4 of 6",
                                 "Scene 1 of 3 · step 6 of 6",
                                 "Scene 2 of 3 · step 0 of 1,489",
                                 "Scene 2 of 3 · step 7 of 1,489",
                                 "Scene 2 of 3 · step 1,489 of 1,489",
                                 "Scene 2 of 3 · move 26 of 26",
                                 "Scene 3 of 3"};
        for (qsizetype next = 1; next <= places.size(); ++next) {
            QCOMPARE(placeAfter(app, Qt::Key_PageDown), places.value(next, places.last()));
        }
        VERIFY_CONTAINS(app.shownText(), "End of the lesson");
        for (qsizetype next = places.size() - 2; next >= -1; --next) {
            QCOMPARE(placeAfter(app, Qt::Key_PageUp), places.value(next, places.first()));
        }
    }

    void aPressWhileItPlaysGetsToTheStop() {
        Driver app(builtInLesson("03-four-heuristics"));
        app.window.host().clicker().setGlideTime(std::chrono::hours(1));
        app.press(Qt::Key_F11);
        app.press(Qt::Key_PageDown, {}, 5);
        app.window.step(1);
        QTRY_VERIFY(app.window.player().frame().step > 5);
        QVERIFY(app.window.host().clicker().isBusy());
        QCOMPARE(placeAfter(app, Qt::Key_PageDown), "Scene 1 of 1 · step 31,936 of 31,936");
    }

    void presentingLeavesTheLessonAsItWas() {
        Driver app;
        app.trigger("Greedy is quick and wrong");
        app.press(Qt::Key_Right);
        const QString prepared = writeLesson(app.window.document().lessonOnShow());
        present(app);
        for (int press = 0; press < 6; ++press) {
            app.press(Qt::Key_PageDown);
        }
        app.press(Qt::Key_Escape);
        QCOMPARE(placeOf(app), "Scene 2 of 2 · step 2 of 6");
        QCOMPARE(writeLesson(app.window.document().lessonOnShow()), prepared);
    }

    void rehearsingPresents() {
        Driver app(builtInLesson("02-greedy"));
        app.press(Qt::Key_F6);
        QVERIFY(app.window.isPresenting() && app.findAll("Speaker’s notes").size() == 1);
        app.window.setPresenting(false);
        QVERIFY(app.findAll("Speaker’s notes").isEmpty());
    }

    void aBareProblemStopsAtEveryStepAndMove() {
        Driver app("romania --algorithm ucs");
        present(app);
        for (int step = 1; step <= 13; ++step) {
            QCOMPARE(placeAfter(app, Qt::Key_Right), QString("Step %1 of 13").arg(step));
        }
        app.press(Qt::Key_Right, {}, 3);
        QCOMPARE(placeOf(app), "Move 2 of 4");
    }

    void twoKeysGoThroughTheWholeCourse() {
        Driver app(builtInLessons().front());
        present(app);
        const Document& document = app.window.document();
        for (const Lesson& lesson : builtInLessons()) {
            for (std::size_t scene = 0; scene < lesson.scenes.size(); ++scene) {
                const auto isThere = [&] {
                    return document.lesson().title == lesson.title && document.sceneIndex() == scene;
                };
                QVERIFY2(isThere(), qPrintable(lesson.title));
                for (int presses = 1; isThere(); ++presses) {
                    QVERIFY2(presses <= 25, qPrintable(lesson.title));
                    QCOMPARE(app.window.player().frame().error + app.window.page().error(), "");
                    QVERIFY2(controlsInSight(app).isEmpty(),
                             qPrintable(lesson.title + ": " + controlsInSight(app).join(", ")));
                    if (app.window.host().clicker().isAtLastStop()) {
                        QVERIFY(!lessonBeside(lesson, 1));
                        break;
                    }
                    placeAfter(app, Qt::Key_PageDown);
                }
            }
        }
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
};

SEARCHLAB_TEST(PresentingTest);
#include "presenting_test.moc"
