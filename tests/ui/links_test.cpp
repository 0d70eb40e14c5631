#include "core/io/lesson/link.hpp"
#include "tests/ui/work_fixture.hpp"
#include "ui/shell/link_actions.hpp"

#include <QApplication>
#include <QClipboard>

namespace searchlab::testing {

class LinksTest : public WorkFixture {
    Q_OBJECT

private slots:
    void aCopiedLinkLeadsAnotherWindowToTheSameStep() {
        {
            Driver app(readLessonFile(":/lessons/02-greedy.json"));
            app.window.document().showScene(1);
            app.press(Qt::Key_Home);
            app.press(Qt::Key_Right, Qt::NoModifier, 2);
            user_->answers = {"example.org/ai/"};
            app.trigger("Copy link");
            QTRY_VERIFY(
                QApplication::clipboard()->text().startsWith("https://example.org/ai/#scene=2&step=2&"));
            app.trigger("Copy link");
            QCOMPARE(user_->questions.size(), 1); // the site is remembered
        }
        Driver other("tiles 724506831");
        other.trigger("Paste");
        QCOMPARE(other.window.document().sceneIndex(), 1U);
        QCOMPARE(other.window.player().frame().step, 2U);
    }

    void aLinkHasTheStepThatAClickerLedTo() {
        Driver app(readLessonFile(":/lessons/02-greedy.json"));
        app.window.setPresenting(true);
        app.press(Qt::Key_PageDown, Qt::NoModifier, 2);
        app.window.setPresenting(false);
        VERIFY_CONTAINS(linkToShown(app.window, "https://example.org/"), "#scene=1&step=2&");
    }

    void aBrokenLinkLeavesWhatIsOpen() {
        Driver app("tiles 724506831");
        user_->answers = {readTextFile(dataPath("link-version-1.txt")).left(200)};
        app.trigger("Open link…");
        QTRY_VERIFY(app.shownText().contains("This link is broken"));
        QCOMPARE(app.startText(), "7 2 4 5 0 6 8 3 1");
    }

    void savingNeverReplacesAFileThatHeldALink() {
        const QString path = folder_->filePath("link.txt");
        const QString link = readTextFile(dataPath("link-version-1.txt"));
        writeTextFile(path, link);
        Driver app;
        app.window.files().open(FileToOpen::onDisk(path));
        app.settle();
        QCOMPARE(app.window.document().sceneIndex(), 1U);
        user_->answers = {lessonPath()};
        QVERIFY(app.save());
        QCOMPARE(readTextFile(path), link);
        QCOMPARE(savedScene(1).step, 3U);
    }
};

SEARCHLAB_TEST(LinksTest);

} // namespace searchlab::testing

#include "links_test.moc"
