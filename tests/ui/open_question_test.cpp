#include "tests/ui/work_fixture.hpp"

#include <QApplication>
#include <QDialog>
#include <QMenu>

namespace searchlab::testing {

/// No dialog waits, so the window goes on working behind each.
class OpenQuestionTest : public WorkFixture {
    Q_OBJECT

    static qsizetype dialogsOf(const Driver& app) {
        return std::ranges::count_if(app.window.findChildren<QDialog*>(), &QWidget::isVisible);
    }

    /// Leaves "Save the changes?" open.
    void beginToQuit(Driver& app) {
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.choose("From", "Iasi");
        user_->stop();
        QVERIFY(!app.quit());
        QCOMPARE(dialogsOf(app), 1);
    }

    void answer(Driver& app, const QStringList& answers) {
        user_->answers = answers;
        user_->start();
        app.settle();
    }

private slots:
    void quittingTwiceAsksOnce() {
        Driver app;
        beginToQuit(app);
        QVERIFY(!app.quit());
        QCOMPARE(dialogsOf(app), 1);
        answer(app, {"Save"});
        QVERIFY(!app.window.isVisible());
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Iasi");
    }

    void whatIsSavedIsWhatIsOnScreenAtTheAnswer() {
        Driver app;
        beginToQuit(app);
        app.window.player().seek(2);
        answer(app, {"Save"});
        QCOMPARE(savedScene().step, 2U);
    }

    void aFileThatChangesBehindTheQuestionIsNotOverwritten() {
        Driver app;
        beginToQuit(app);
        writeFile(lessonPath(), "edited by hand");
        answer(app, {"Save", "Cancel"});
        VERIFY_CONTAINS(user_->questions.value(1), "has changed on disk");
        QCOMPARE(readTextFile(lessonPath()), "edited by hand");
        QVERIFY(app.window.isVisible());
    }

    void aFileThatArrivesWaitsForTheDialog() {
        Driver app;
        user_->stop();
        app.trigger("Title and notes");
        app.window.files().paste(writeLesson(openText("A,B,1\nB,C,2").lesson));
        app.settle();
        QCOMPARE(app.startText(), "Arad");
        answer(app, {"Watch Sibiu.", "Save", lessonPath()});
        QTRY_COMPARE(app.startText(), "A");
        QCOMPARE(savedScene().notes, "Watch Sibiu.");
        QCOMPARE(savedScene().problem->kind(), "romania");
    }

    void whatWasGivenUpIsAskedAboutAgainAfterCancel() {
        Driver app;
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.choose("From", "Iasi");
        app.click("Your graph");
        app.trigger("Add a node");
        user_->answers << "Discard" << "Save" << "Cancel"; // the last in the file dialog
        QVERIFY(!app.quit());
        user_->answers << "Save" << "Discard";
        QVERIFY(app.quit());
        VERIFY_CONTAINS(readTextFile(lessonPath()), "Iasi");
    }

    void aButtonsMenuDoesNotWait() {
        Driver app;
        app.click("Lessons");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        menu->close();
    }

    void filesNeedNoPath() {
        Driver app;
        const auto fileOf = [](const QString& name, const QByteArray& bytes) {
            return FileToOpen{name, {}, [bytes] { return bytes; }};
        };
        QByteArray written;
        const FileToSave download{"mine.py", {}, [&](const QByteArray& bytes) { written = bytes; }};
        WorkingCopy{app.window.document().lesson()}.saveTo(download);
        app.window.files().open(fileOf("week3.searchlab", written.replace("Arad", "Iasi")));
        app.settle();
        QCOMPARE(app.startText(), "Iasi");

        user_.emplace().answers << "heuristic";
        app.window.files().open(fileOf("mine.py", "def h(city): return 4"));
        app.settle();
        QCOMPARE(app.window.player().moment().snapshot->startH, 4);
        ScriptShelf& shelf = app.window.document().scripts();
        shelf.setDraft(*shelf.find("romania", "mine.py"), "def h(city): return 5");
        shelf.save(*shelf.find("romania", "mine.py"), download);
        QCOMPARE(written, "def h(city): return 5");
        QVERIFY(shelf.unsaved().empty());

        app.window.files().open(fileOf("bad.csv", "A,B,1\nB,C,far\nC,A,2"));
        app.settle();
        VERIFY_CONTAINS(app.shownText(), "bad.csv: Line 2");
    }
};

SEARCHLAB_TEST(OpenQuestionTest);

} // namespace searchlab::testing

#include "open_question_test.moc"
