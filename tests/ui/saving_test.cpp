#include "tests/ui/work_fixture.hpp"
#include "ui/problems/graph/graph_editor.hpp"

#include <QLineEdit>

namespace searchlab::testing {

/// What is on screen is what is saved.
class SavingTest : public WorkFixture {
    Q_OBJECT

    static void typeWithoutEnter(Driver& app, const QString& field, const QString& text) {
        app.find<QLineEdit>(field).selectAll();
        QTest::keyClicks(&app.find(field), text);
    }

private slots:
    void eachSceneKeepsItsStepAndOnlyTheRunsAskedFor() {
        Driver app;
        app.press(Qt::Key_Right, {}, 3);
        app.trigger("Add a scene");
        app.press(Qt::Key_Right, {}, 2);
        app.trigger("Add a scene");
        app.click("Compare");
        app.trigger("Previous scene");
        QCOMPARE(app.window.player().frame().step, 2U);
        QVERIFY(app.window.files().saveAs(lessonPath()));
        QCOMPARE(savedScene(0).step, 3U);
        QCOMPARE(savedScene(1).step, 2U);
        QCOMPARE(savedScene(0).runs.size(), 1U);
        QCOMPARE(savedScene(1).runs.size(), 1U);
        QCOMPARE(savedScene(2).page, Page::Compare);
        QCOMPARE(savedScene(2).runs.size(), 2U);
    }

    void presentingLeavesTheScenesAsPrepared() {
        Driver app;
        app.trigger("Add a scene");
        app.trigger("Previous scene");
        app.window.setPresenting(true);
        while (app.window.document().sceneIndex() == 0) {
            app.press(Qt::Key_PageDown);
        }
        QVERIFY(app.window.files().saveAs(lessonPath()));
        QCOMPARE(savedScene(0).step, 0U);
    }

    void aNewSceneHasItsOwnPython() {
        Driver app;
        app.choose("Heuristic", "Write your own");
        enterCode(app, "def h(city): return 1");
        app.click("Run");
        app.trigger("Add a scene");
        enterCode(app, "def h(city): return 2");
        QVERIFY(app.window.files().saveAs(lessonPath()));
        QCOMPARE(savedScene(0).runs[0].script->source, "def h(city): return 1");
        QCOMPARE(savedScene(1).runs[0].script->source, "def h(city): return 2");
    }

    void noVerdictOutlivesAnEdit() {
        Driver app;
        app.choose("Heuristic", "Write your own");
        VERIFY_CONTAINS(app.shownText(), "Admissible");
        enterCode(app, "def h(city): return 999");
        QVERIFY(!app.shownText().contains("Admissible"));
        app.click("Explore");
        QCOMPARE(app.window.player().moment().snapshot->startH, 999);
        app.press(Qt::Key_End);
        QVERIFY(!app.shownText().contains("Guaranteed"));
    }

    void anOpenFieldIsSavedOrStopsTheSave() {
        Driver app(openText("S,G,5").lesson);
        auto& editor = app.find<GraphEditor>("Map");
        QTest::mouseDClick(&editor, Qt::LeftButton, {},
                           ((editor.pixelOf(0) + editor.pixelOf(1)) / 2).toPoint());
        typeWithoutEnter(app, "Edge cost", "far");
        QVERIFY(!app.window.files().saveAs(lessonPath()));
        VERIFY_CONTAINS(app.shownText(), "“far” cannot be used");
        QVERIFY(!app.quit());
        typeWithoutEnter(app, "Edge cost", "7");
        user_->answers << "Save" << lessonPath();
        QVERIFY(app.quit());
        QCOMPARE(savedScene().problem->successors(State{0}, Order::Listed).at(0).cost, 7);

        Driver board("tiles 3x3");
        typeWithoutEnter(board, "Board", "123456708");
        QVERIFY(board.window.files().saveAs(lessonPath()));
        QCOMPARE(savedScene().problem->start(), (State{1, 2, 3, 4, 5, 6, 7, 0, 8}));
    }

    void aGraphDoesNotKeepTheExperimentOfABoard() {
        Driver app("tiles 3x3");
        app.window.document().editScene(
            "", [](Scene& scene) { scene.experiment = usualPlanFor(*scene.problem); });
        app.window.document().setProblem(openText("S,G,5").lesson.scenes[0].problem, "");
        QVERIFY(app.window.files().saveAs(lessonPath()));
        QVERIFY(!savedScene().experiment);
    }
};

SEARCHLAB_TEST(SavingTest);

} // namespace searchlab::testing

#include "saving_test.moc"
