#include "core/problems/grid/grid_problem.hpp"
#include "core/python/script_file.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/ui/answerer.hpp"
#include "tests/ui/driver.hpp"
#include "ui/problems/graph/graph_editor.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/shell/files/settings.hpp"

#include <QApplication>
#include <QDirIterator>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace searchlab::testing {

/// Each way in which work could be lost, made to happen.
class LostWorkTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<Answerer> user_;

    QString lessonPath() const { return folder_->filePath("week3.searchlab"); }
    Scene savedScene(std::size_t index = 0) const { return readLessonFile(lessonPath()).scenes.at(index); }

    static QString dataFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    }

    static QString storedText(const QString& pattern) {
        QString text;
        for (QDirIterator files(dataFolder(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            text += readTextFile(files.next());
        }
        return text;
    }

    static void enterCode(Driver& app, const QString& text) {
        auto& code = app.find<QPlainTextEdit>("Python code");
        code.selectAll();
        code.insertPlainText(text);
    }

    static void typeWithoutEnter(Driver& app, const QString& field, const QString& text) {
        app.find<QLineEdit>(field).selectAll();
        QTest::keyClicks(&app.find(field), text);
    }

    static void start(Driver& app) {
        app.window.files().persist();
        app.settle();
    }

    static QStringList draftsAtNextStart() {
        Driver app;
        start(app);
        QStringList texts;
        for (const ScriptShelf::Entry* entry : app.window.document().scripts().unsaved()) {
            texts << entry->draft;
        }
        texts.sort();
        app.window.close();
        return texts;
    }

private slots:
    void init() {
        folder_.emplace();
        user_.emplace();
        forgetStoredData();
    }

    void cleanup() { user_.reset(); }

    void aFullDiskLeavesTheLessonAndItsRecoveryCopy() {
        Driver app;
        start(app);
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.choose("From", "Iasi");
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.searchlab").contains("Iasi"), 30'000);
        {
            const FullDisk full;
            QVERIFY(!app.window.files().save());
            VERIFY_CONTAINS(app.shownText(), FullDisk::cause);
            user_->answers << "Save";
            QVERIFY(!app.window.close());
        }
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Arad");
        VERIFY_CONTAINS(app.window.windowTitle(), "week3.searchlab*");
        VERIFY_CONTAINS(storedText("*.searchlab"), "Iasi");
    }

    void aFailedRecoveryCopyIsReportedAndTriedAgain() {
        Driver app;
        start(app);
        QVERIFY(app.window.files().saveAs(lessonPath()));
        for (const char* city : {"Iasi", "Lugoj"}) { // without an earlier copy, and with one
            const QString before = storedText("*.searchlab");
            {
                const FullDisk full;
                app.choose("From", city);
                QTRY_VERIFY_WITH_TIMEOUT(app.shownText().contains("could not be copied"), 30'000);
                VERIFY_CONTAINS(app.shownText(), FullDisk::cause);
                QCOMPARE(storedText("*.searchlab"), before);
            }
            QTRY_VERIFY_WITH_TIMEOUT(storedText("*.searchlab").contains(city), 30'000);
        }
    }

    void aFullDiskLeavesTheScriptAndTheGraph() {
        const QString script = folder_->filePath("mine.py");
        const QString graph = folder_->filePath("roads.csv");
        writeFile(script, "def h(city): return 1");
        writeFile(graph, "A,B,1");
        Driver app;
        openScript(app.window.document(), script);
        app.click("Heuristics");
        showCode(app.window.document());
        app.settle();
        enterCode(app, "def h(city): return 2");
        const FullDisk full;
        app.click("Save");
        VERIFY_CONTAINS(app.shownText(), "mine.py: " + QString(FullDisk::cause));
        QCOMPARE(readTextFile(script), "def h(city): return 1");
        QVERIFY(!app.window.files().exportProblem(graph));
        VERIFY_CONTAINS(app.shownText(), "roads.csv: " + QString(FullDisk::cause));
        QCOMPARE(readTextFile(graph), "A,B,1");
        QVERIFY(!app.window.close());
        QCOMPARE(user_->questions, QStringList{"Save the changes to mine.py?"});
    }

    void aFullDiskLeavesTheSettings() {
        Driver app;
        app.trigger("Larger text");
        const QString before = readTextFile(settingsPath());
        const FullDisk full;
        app.trigger("Usual text size");
        VERIFY_CONTAINS(app.shownText(), "settings.json: " + QString(FullDisk::cause));
        QCOMPARE(readTextFile(settingsPath()), before);
    }

    void aDraftThatCannotBeKeptStopsTheQuit() {
        Driver app;
        start(app);
        app.choose("Heuristic", "Write your own");
        enterCode(app, "def h(city): return 1");
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.json").contains("return 1"), 30'000);
        const FullDisk full;
        enterCode(app, "def h(city): return 2");
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(user_->questions.value(0), FullDisk::cause);
        VERIFY_CONTAINS(storedText("*.json"), "return 1");
    }

    void eachSceneKeepsItsStepAndOnlyTheRunsAskedFor() {
        Driver app;
        app.press(Qt::Key_Right, {}, 3);
        app.trigger("Add a scene");
        app.press(Qt::Key_Right, {}, 2);
        app.trigger("Add a scene");
        app.click("Compare");
        app.trigger("Previous scene");
        QCOMPARE(app.window.player().frame().step, 5U);
        QVERIFY(app.window.files().saveAs(lessonPath()));
        QCOMPARE(savedScene(0).step, 3U);
        QCOMPARE(savedScene(1).step, 5U);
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

    void pythonThatWasNotRunIsAskedAboutAndSaved() {
        Driver app;
        app.choose("Heuristic", "Write your own");
        QVERIFY(app.window.files().saveAs(lessonPath()));
        enterCode(app, "def h(city): return 3");
        VERIFY_CONTAINS(app.window.windowTitle(), "week3.searchlab*");
        user_->answers << "Save";
        QVERIFY(app.window.close());
        QCOMPARE(savedScene().runs[0].script->source, "def h(city): return 3");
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

    void notesAreAskedAboutOnEscape() {
        Driver app;
        user_->stop();
        QTimer::singleShot(0, this, [this] {
            auto* notes = QApplication::activeModalWidget()->findChild<QPlainTextEdit*>();
            QTest::keyClicks(notes, "Watch Sibiu.");
            user_->answers << "Cancel" << "Keep";
            user_->start();
        });
        app.trigger("Title and notes");
        QCOMPARE(app.window.document().scene().notes, "Watch Sibiu.");
    }

    void anOpenFieldIsSavedOrStopsTheSave() {
        Driver app(openText("S,G,5").lesson);
        auto& editor = app.find<GraphEditor>("Map");
        QTest::mouseDClick(&editor, Qt::LeftButton, {},
                           ((editor.pixelOf(0) + editor.pixelOf(1)) / 2).toPoint());
        typeWithoutEnter(app, "Edge cost", "far");
        QVERIFY(!app.window.files().saveAs(lessonPath()));
        VERIFY_CONTAINS(app.shownText(), "“far” cannot be used");
        QVERIFY(!app.window.close());
        typeWithoutEnter(app, "Edge cost", "7");
        user_->answers << "Save" << lessonPath();
        QVERIFY(app.window.close());
        QCOMPARE(savedScene().problem->successors(State{0}, Order::Listed).at(0).cost, 7);

        Driver board("tiles 3x3");
        typeWithoutEnter(board, "Board", "123456708");
        QVERIFY(board.window.files().saveAs(lessonPath()));
        QCOMPARE(savedScene().problem->start(), (State{1, 2, 3, 4, 5, 6, 7, 0, 8}));
    }

    void workThatUndoBringsBackIsUnsavedAgain() {
        Driver app;
        app.click("Your graph");
        app.trigger("Add a node");
        user_->answers << "Discard";
        app.window.files().paste("A,B,1\nB,C,2");
        app.settle();
        QCOMPARE(app.startText(), "A");
        app.window.document().undo();
        VERIFY_CONTAINS(app.window.windowTitle(), "Unsaved");
        QVERIFY(!app.window.close());
        app.window.document().undo();
        QVERIFY(app.window.close());
    }

    void aFileThatChangedOnDiskIsAskedAbout() {
        Driver first;
        QVERIFY(first.window.files().saveAs(lessonPath()));
        Driver second;
        second.window.files().open(lessonPath());
        second.settle();
        second.choose("From", "Iasi");
        QVERIFY(second.window.files().save());
        QCOMPARE(user_->questions, QStringList());

        first.choose("From", "Lugoj");
        QVERIFY(!first.window.files().save());
        VERIFY_CONTAINS(user_->questions.value(0), "week3.searchlab has changed on disk");
        user_->answers << "Save &as" << folder_->filePath("copy.searchlab");
        QVERIFY(first.window.files().save());
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Iasi");
        VERIFY_CONTAINS(readTextFile(folder_->filePath("copy.searchlab")), "Lugoj");

        writeFile(lessonPath(), "edited by hand");
        user_->answers << "Replace";
        QVERIFY(second.window.files().save());
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Iasi");
    }

    void reopeningTheOpenLessonShowsWhatWasJustSaved() {
        Driver app;
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.choose("From", "Iasi");
        user_->answers << "Save";
        app.window.files().open(lessonPath());
        app.settle();
        QCOMPARE(app.startText(), "Iasi");
        QCOMPARE(user_->questions.size(), 1);
    }

    void discardedPythonIsNotSavedWithTheLesson() {
        const QString script = folder_->filePath("mine.py");
        writeFile(script, "def h(city): return 1");
        Driver app;
        QVERIFY(app.window.files().saveAs(lessonPath()));
        openScript(app.window.document(), script);
        ScriptShelf& shelf = app.window.document().scripts();
        shelf.setDraft(*shelf.find("romania", "mine.py"), "broken");
        user_->answers << "Discard" << "Cancel" << "Discard" << "Save";
        QVERIFY(!app.window.close());
        QCOMPARE(shelf.find("romania", "mine.py")->draft, "broken");
        QVERIFY(app.window.close());
        QCOMPARE(savedScene().runs[0].script->source, "def h(city): return 1");
    }

    void aDraftThatAnotherWindowRemovesIsWrittenAgain() {
        Driver app;
        start(app);
        app.choose("Heuristic", "Write your own");
        enterCode(app, "def h(city): return 1");
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.json").contains("return 1"), 30'000);
        QVERIFY(QDir(dataFolder() + "/drafts").removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.json").contains("return 1"), 30'000);
    }

    void aScriptThatChangedOnDiskIsNotOverwritten() {
        const QString path = folder_->filePath("mine.py");
        writeFile(path, "first");
        ScriptShelf shelf;
        shelf.add("tiles", readScript(path));
        const ScriptShelf::Entry& entry = *shelf.find("tiles", "mine.py");
        shelf.setDraft(entry, "mine");
        writeFile(path, "theirs");
        VERIFY_CONTAINS(errorOf([&] { shelf.save(entry, path); }), "has changed on disk");
        QCOMPARE(readTextFile(path), "theirs");
    }

    void twoWindowsKeepBothDrafts() {
        QStringList texts;
        for (const QString round : {"1", "2"}) { // the second time, both begin from the same draft
            Driver first;
            Driver second;
            for (Driver* app : {&first, &second}) {
                start(*app);
                app->choose("Heuristic", "Write your own");
            }
            texts.removeAll(first.find<QPlainTextEdit>("Python code").toPlainText());
            texts << "def a(city): return " + round << "def b(city): return " + round;
            enterCode(first, texts[texts.size() - 2]);
            enterCode(second, texts.last());
            QVERIFY(first.window.close());
            QVERIFY(second.window.close());
            texts.sort();
            QCOMPARE(draftsAtNextStart(), texts);
        }
        QCOMPARE(texts.size(), 3);
    }

    void draftsOfEveryVersionComeBack() {
        QSettings settings;
        const QSettings stored(dataPath("drafts-in-settings-version-1.conf"), QSettings::IniFormat);
        for (const QString& key : stored.allKeys()) {
            settings.setValue(key, stored.value(key));
        }
        makeFolder(dataFolder() + "/drafts");
        writeTextFile(dataFolder() + "/drafts/0.json", readTextFile(dataPath("draft-version-1.json")));
        const QStringList both{"def h(city):\n    return 8\n", "def h(city, goal):\n    return 7\n"};
        QCOMPARE(draftsAtNextStart(), both);
        QCOMPARE(draftsAtNextStart(), both);
        {
            Driver app;
            start(app);
            app.choose("Heuristic", "Write your own");
            QVERIFY(both.contains(app.find<QPlainTextEdit>("Python code").toPlainText()));
            ScriptShelf& shelf = app.window.document().scripts();
            app.window.document().undo();
            while (!shelf.unsaved().empty()) {
                shelf.remove(*shelf.unsaved().back());
            }
            QVERIFY(app.window.close());
        }
        QCOMPARE(draftsAtNextStart(), QStringList());
    }

    void aRecoveryCopyOfVersionOneComesBack() {
        const QString copy = dataFolder() + "/recovery/crashed/000001.searchlab";
        makeFolder(QFileInfo(copy).path());
        writeTextFile(copy, readTextFile(dataPath("lesson-version-1.searchlab")));
        writeTextFile(copy + ".path", lessonPath() + '\n');
        writeFile(lessonPath(), "perhaps newer");
        user_->answers << "Recover" << "Replace";
        Driver app;
        start(app);
        VERIFY_CONTAINS(app.window.windowTitle(), "week3.searchlab*");
        QVERIFY(app.window.files().save());
        QCOMPARE(readLessonFile(lessonPath()).scenes.size(),
                 readLessonFile(dataPath("lesson-version-1.searchlab")).scenes.size());
    }

    void aGraphDoesNotKeepTheExperimentOfABoard() {
        Driver app("tiles 3x3");
        app.window.document().editScene(
            "", [](Scene& scene) { scene.experiment = usualPlanFor(*scene.problem); });
        app.window.document().setProblem(openText("S,G,5").lesson.scenes[0].problem, "");
        QVERIFY(app.window.files().saveAs(lessonPath()));
        QVERIFY(!savedScene().experiment);
    }

    void undoFreesWhatIsOverItsBudget() {
        constexpr int side = 4096;
        Document document({{}, {{.problem = problemFrom("grid open 9x9"), .runs = {{}}}}}, {});
        QWidget window;
        const Works works(document, window);
        std::vector<std::weak_ptr<const Grid>> grids;
        for (int edit = 0; edit < 40; ++edit) {
            const auto grid = std::make_shared<const Grid>(side, side, Grid::Costs(side * side, 1));
            const auto problem = std::make_shared<GridProblem>(grid, 0, 1, false);
            grids.push_back(grid);
            if (edit < 20) {
                document.open({{}, {{.problem = problem, .runs = {{}}}}});
            } else {
                document.setProblem(problem, "paint");
            }
        }
        // 256 MB holds 15 such grids with their scenes; one more is on show, and one is as it was opened.
        QCOMPARE(document.history().past().size(), 15U);
        QCOMPARE(std::ranges::count_if(grids, [](const auto& grid) { return !grid.expired(); }), 17);
        for (int move = 2; move < 100; ++move) { // these share one grid
            document.setProblem(document.problem()->withStart({move}), "move");
        }
        QVERIFY(document.history().past().size() > 100);
    }

    void anExceptionInAHandlerLeavesTheWindowWorking() {
        Driver app;
        qApp->setProperty("expectsFailure", true);
        QTimer::singleShot(0, &app.window, [] { throw std::bad_alloc(); });
        QTRY_VERIFY(app.shownText().contains("ran out of memory"));
        qApp->setProperty("expectsFailure", false);
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.shownText(), "Solved at cost 418");
    }
};

SEARCHLAB_TEST(LostWorkTest);

} // namespace searchlab::testing

#include "lost_work_test.moc"
