#include "tests/ui/driver.hpp"
#include "ui/pages/present/speaker_view.hpp"

#include <QGuiApplication>
#include <QScreen>
#include <QTextBrowser>

namespace searchlab::testing {

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QCoreApplication::arguments().contains("speaker_test")) {
            QSKIP("A second screen is for good, so this needs a process of its own");
        }
        QCOMPARE(QGuiApplication::screens().size(), 2);
    }

    void slidesGoToTheProjectorAndNotesStayOnTheLaptop() {
        Driver app(readLessonFile(dataPath("lesson-version-2.searchlab")));
        const QRect home = app.window.geometry();
        app.press(Qt::Key_F11);
        auto& speaker = *app.window.findChild<SpeakerView*>();
        QVERIFY(speaker.isVisible());
        QCOMPARE(app.window.screen()->name() + ' ' + speaker.screen()->name(), "projector laptop");
        QCOMPARE(app.find<QTextBrowser>("Speaker’s notes").toPlainText(), "Wait for Pitesti.");
        QCOMPARE(app.find("Speaker’s notes").window(), &speaker);
        VERIFY_CONTAINS(app.shownText(), "Next: step 3");
        VERIFY_CONTAINS(app.shownText(), "spoken");

        speaker.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&speaker));
        for (int press = 0; press < 2; ++press) {
            QTest::keyClick(&speaker, Qt::Key_PageDown);
            app.settle();
        }
        QTRY_VERIFY(app.shownText().contains("Next: the end of the search"));
        app.click("Swap screens");
        QCOMPARE(app.window.screen()->name() + ' ' + speaker.screen()->name(), "laptop projector");
        QTest::keyClick(&speaker, Qt::Key_Escape);
        app.settle();
        QVERIFY(!speaker.isVisible() && !app.window.isFullScreen());
        QCOMPARE(app.window.size(), home.size());
        QCOMPARE(app.window.screen()->name(), "laptop");
    }

    void aBareProblemStaysWhereItIs() {
        Driver app;
        app.press(Qt::Key_F11);
        QCOMPARE(app.window.screen()->name(), "laptop");
        QVERIFY(app.findAll("Speaker’s notes").isEmpty());
    }
};

SEARCHLAB_TEST(SpeakerTest);

} // namespace searchlab::testing

#include "speaker_test.moc"
