#include "core/python/script_file.hpp"
#include "tests/ui/work_fixture.hpp"
#include "ui/python/script_actions.hpp"

#include <QApplication>

namespace searchlab::testing {

/// Nothing is closed, replaced or overwritten without a question.
class LostWorkTest : public WorkFixture {
    Q_OBJECT

private slots:
    void pythonThatWasNotRunIsAskedAboutAndSaved() {
        Driver app;
        app.choose("Heuristic", "Write your own");
        QVERIFY(app.window.files().saveAs(lessonPath()));
        enterCode(app, "def h(city): return 3");
        VERIFY_CONTAINS(app.window.windowTitle(), "week3.searchlab*");
        user_->answers << "Save";
        QVERIFY(app.quit());
        QCOMPARE(savedScene().runs[0].script->source, "def h(city): return 3");
    }

    void notesAreAskedAboutOnEscape() {
        Driver app;
        user_->stop();
        app.trigger("Title and notes");
        QTest::keyClicks(QApplication::activeModalWidget()->findChild<QPlainTextEdit*>(), "Watch Sibiu.");
        user_->answers << "Cancel" << "Go on typing" << "Cancel" << "Keep";
        user_->start();
        app.settle();
        QCOMPARE(app.window.document().scene().notes, "Watch Sibiu.");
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
        QVERIFY(!app.quit());
        app.window.document().undo();
        QVERIFY(app.quit());
    }

    void aFileThatChangedOnDiskIsAskedAbout() {
        Driver first;
        QVERIFY(first.window.files().saveAs(lessonPath()));
        Driver second;
        second.window.files().open(FileToOpen::onDisk(lessonPath()));
        second.settle();
        second.choose("From", "Iasi");
        QVERIFY(second.save());
        QCOMPARE(user_->questions, QStringList());

        first.choose("From", "Lugoj");
        QVERIFY(!first.save());
        VERIFY_CONTAINS(user_->questions.value(0), "week3.searchlab has changed on disk");
        user_->answers << "Save &as" << folder_->filePath("copy.searchlab");
        QVERIFY(first.save());
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Iasi");
        VERIFY_CONTAINS(readTextFile(folder_->filePath("copy.searchlab")), "Lugoj");

        writeFile(lessonPath(), "edited by hand");
        user_->answers << "Replace";
        QVERIFY(second.save());
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Iasi");
    }

    void reopeningTheOpenLessonShowsWhatWasJustSaved() {
        Driver app;
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.choose("From", "Iasi");
        user_->answers << "Save";
        app.window.files().open(FileToOpen::onDisk(lessonPath()));
        app.settle();
        QCOMPARE(app.startText(), "Iasi");
        QCOMPARE(user_->questions.size(), 1);
    }

    void discardedPythonIsNotSavedWithTheLesson() {
        const QString script = folder_->filePath("mine.py");
        writeFile(script, "def h(city): return 1");
        Driver app;
        QVERIFY(app.window.files().saveAs(lessonPath()));
        openScript(app.window.document(), FileToOpen::onDisk(script));
        ScriptShelf& shelf = app.window.document().scripts();
        shelf.setDraft(*shelf.find("romania", "mine.py"), "broken");
        user_->answers << "Discard" << "Cancel" << "Discard" << "Save";
        QVERIFY(!app.quit());
        QCOMPARE(shelf.find("romania", "mine.py")->draft, "broken");
        QVERIFY(app.quit());
        QCOMPARE(savedScene().runs[0].script->source, "def h(city): return 1");
    }

    void aScriptThatChangedOnDiskIsNotOverwritten() {
        const QString path = folder_->filePath("mine.py");
        writeFile(path, "first");
        ScriptShelf shelf;
        shelf.add("tiles", readScript(path));
        const ScriptShelf::Entry& entry = *shelf.find("tiles", "mine.py");
        shelf.setDraft(entry, "mine");
        writeFile(path, "theirs");
        VERIFY_CONTAINS(errorOf([&] { shelf.save(entry, FileToSave::onDisk(path)); }), "has changed on disk");
        QCOMPARE(readTextFile(path), "theirs");
    }
};

SEARCHLAB_TEST(LostWorkTest);

} // namespace searchlab::testing

#include "lost_work_test.moc"
