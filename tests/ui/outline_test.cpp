#include "core/io/lesson/course.hpp"
#include "tests/ui/work_fixture.hpp"
#include "ui/document/scene_edits.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace searchlab::testing {

class OutlineTest : public WorkFixture {
    Q_OBJECT

    static QString titlesOf(Driver& app) {
        QStringList titles;
        std::ranges::transform(app.window.document().lesson().scenes, std::back_inserter(titles),
                               &Scene::title);
        return titles.join(' ');
    }

    static QPointF centreOfRow(Driver& app, int row) {
        const auto& list = app.find<QListWidget>("Scenes");
        return list.visualItemRect(list.item(row)).center();
    }

    static QWidget& rowsOf(Driver& app) { return *app.find<QListWidget>("Scenes").viewport(); }

    static void rename(Driver& app, int row, const QString& title) {
        QTest::mouseDClick(&rowsOf(app), Qt::LeftButton, {}, centreOfRow(app, row).toPoint());
        app.type("Scene’s name", title);
    }

    static void buildThreeScenes(Driver& app) {
        app.trigger("New lesson");
        rename(app, 0, "map");
        app.click("Add scene");
        app.click("Sliding tiles");
        rename(app, 1, "tiles");
        app.click("Add scene");
        app.click("Grid");
        rename(app, 2, "grid");
    }

private slots:
    void aBareProblemHasNoOutline() { QVERIFY(Driver().findAll("Scenes").isEmpty()); }

    void scenesAreMovedCopiedAndRemovedAndAllOfItUndoes() {
        Driver app;
        buildThreeScenes(app);
        QStringList stages{titlesOf(app)};
        app.drag(rowsOf(app), centreOfRow(app, 2), centreOfRow(app, 0) - QPointF(0, 15));
        stages << titlesOf(app);
        app.trigger("Duplicate this scene");
        stages << titlesOf(app);
        app.find("Scenes").setFocus();
        app.press(Qt::Key_Down, Qt::ControlModifier);
        stages << titlesOf(app);
        app.press(Qt::Key_Delete);
        QCOMPARE(titlesOf(app), "grid map tiles");
        QCOMPARE(stages, (QStringList{"map tiles grid", "grid map tiles", "grid grid map tiles",
                                      "grid map grid tiles"}));
        while (!stages.isEmpty()) {
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(titlesOf(app), stages.takeLast());
        }
    }

    void everySceneKeepsItsPageAndStepThroughMovesAndUndo() {
        Driver app(Lesson{"Three",
                          {{.title = "A",
                            .page = Page::Compare,
                            .problem = problemFrom("romania"),
                            .runs = {{}},
                            .step = 3},
                           {.title = "B", .problem = problemFrom("romania"), .runs = {{}}, .step = 5}}});
        const auto stored = [&app] {
            QStringList scenes;
            for (const Scene& scene : app.window.document().lessonOnShow().scenes) {
                scenes << scene.title + ' ' + pageNames()[static_cast<int>(scene.page)] + ' ' +
                              QString::number(scene.step);
            }
            return scenes.join(", ");
        };
        app.drag(rowsOf(app), centreOfRow(app, 1), centreOfRow(app, 0) - QPointF(0, 15));
        QCOMPARE(stored(), "B explore 5, A compare 3");
        app.click("Grid");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stored(), "B explore 5, A compare 3");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stored(), "A compare 3, B explore 5");
        app.press(Qt::Key_F11);
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.press(Qt::Key_Escape);
        QCOMPARE(stored(), "A compare 3, B explore 5");
    }

    void anotherProblemChangesOnlyThisScene() {
        Driver app;
        app.trigger("Four heuristics on one");
        app.trigger("Greedy is quick");
        app.choose("From", "Lugoj");
        app.click("Sliding tiles");
        const Lesson& lesson = app.window.document().lesson();
        QCOMPARE(titlesOf(app), "Greedy Against A*");
        QCOMPARE(lesson.scenes[0].problem->kind() + ' ' + lesson.scenes[1].problem->kind(), "tiles romania");
        app.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(app.startText(), "Lugoj");
        app.click("Close the lesson");
        app.click("Sliding tiles");
        QVERIFY(app.window.document().lesson().isBareProblem());
    }

    void theArrowsStillStepAfterAChangeOfProblemByKey() {
        Driver app("twiddle 3x3");
        app.click("Play it yourself");
        app.press(Qt::Key_4, Qt::AltModifier);
        app.press(Qt::Key_Right);
        QCOMPARE(app.window.player().frame().step, 1U);
    }

    void aTabNeverBringsBackWhatALessonGrewFrom() {
        Driver app;
        app.trigger("Add a scene");
        app.click("Close the lesson");
        app.click("Grid");
        app.click("Romania");
        user_->answers = {"Cancel"};
        QVERIFY(!app.quit()); // the two scenes are still there to be saved
    }

    void aSceneKeepsAllThatWasOnShow() {
        Driver app;
        app.trigger("New lesson");
        for (const char* button : {"Tree", "Expanded", "f of each node taken", "Log"}) {
            app.click(button);
        }
        app.press(Qt::Key_Right, {}, 3);
        app.click("Add scene");
        app.click("Map");
        app.click("Practice");
        app.click("Written order");
        app.clickAt(rowsOf(app), centreOfRow(app, 0));
        QVERIFY(app.window.files().saveAs(lessonPath()));

        Driver reopened(readLessonFile(lessonPath()));
        VERIFY_CONTAINS(reopened.shownText(), "Step 3 of 6");
        for (const char* button : {"Tree", "Expanded", "f of each node taken", "Log"}) {
            QVERIFY2(reopened.find<QAbstractButton>(button).isChecked(), button);
        }
        reopened.press(Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(reopened.find<QAbstractButton>("Written order").isChecked());
    }

    void aSceneKeepsTheRunsThatWerePictured() {
        Driver app;
        app.trigger("New lesson");
        app.click("Compare");
        for (int more = 0; more < 3; ++more) {
            app.click("Add a run");
        }
        const auto pictured = [](const Driver& shown) {
            QStringList algorithms;
            for (qsizetype index = 0; index < shown.findAll("Algorithm").size(); ++index) {
                algorithms << shown.find<QComboBox>("Algorithm", index).currentText();
            }
            return algorithms;
        };
        const QStringList left = pictured(app);
        QVERIFY(left.size() == 2 && !left.contains("A*"));
        QCOMPARE(pictured(Driver(parseLesson(writeLesson(app.window.document().lessonOnShow())))), left);
    }

    void scenesAndProblemsComeInFromFiles() {
        Driver app;
        app.trigger("New lesson");
        rename(app, 0, "mine");
        saveLessonFile(lessonPath(), builtInLesson("16-goal-test-too-early"));
        user_->answers = {lessonPath()};
        app.trigger("A file…");
        QCOMPARE(titlesOf(app), "mine When it is made, or when it is taken?");
        writeTextFile(folder_->filePath("roads.csv"), "from,to,cost\nX,Y,3\n");
        app.window.files().open(FileToOpen::onDisk(folder_->filePath("roads.csv")));
        app.settle();
        QCOMPARE(app.startText(), "X");
        QCOMPARE(app.window.document().lesson().scenes.size(), 2U);
    }

    void stopsAndPrivateNotesCountAsWork() {
        Driver app;
        app.press(Qt::Key_Right, {}, 2);
        app.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(app.window.document().scene().stops, (std::vector<std::uint64_t>{0, 2, unlimited}));
        QCOMPARE(app.window.files().caption(), "Unsaved");
        app.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(app.window.document().scene().stops, (std::vector<std::uint64_t>{0, unlimited}));
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.window.document().editScene("notes", [](Scene& scene) { scene.speakerNotes = "Slowly"; });
        QCOMPARE(app.window.files().caption(), "week3.searchlab*");
    }

    void everyLessonHasItsGuidanceAndLeadsToTheNext() {
        Driver app(builtInLessons().front());
        Document& document = app.window.document();
        for (const Lesson& lesson : builtInLessons()) {
            QCOMPARE(document.lesson().title, lesson.title);
            for (std::size_t scene = 0; scene < lesson.scenes.size(); ++scene) {
                document.showScene(scene);
                QVERIFY(!lesson.scenes[scene].notes.isEmpty());
                QCOMPARE(app.find<QTextBrowser>("Notes").toPlainText(),
                         QString(lesson.scenes[scene].notes).remove("**"));
            }
            if (lessonBeside(lesson, 1)) {
                app.find<QAbstractButton>("Next lesson").click();
            }
        }
        app.click("Hide guidance");
        QVERIFY(app.findAll("Notes").isEmpty());
    }
};

SEARCHLAB_TEST(OutlineTest);

} // namespace searchlab::testing

#include "outline_test.moc"
