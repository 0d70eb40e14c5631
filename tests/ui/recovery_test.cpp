#include "tests/ui/work_fixture.hpp"

#include <QSettings>

namespace searchlab::testing {

/// Drafts and recovery copies come back at the next start.
class RecoveryTest : public WorkFixture {
    Q_OBJECT

    static QStringList draftsAtNextStart() {
        Driver app;
        start(app);
        QStringList texts;
        for (const ScriptShelf::Entry* entry : app.window.document().scripts().unsaved()) {
            texts << entry->draft;
        }
        texts.sort();
        app.quit();
        return texts;
    }

private slots:
    void aDraftThatAnotherWindowRemovesIsWrittenAgain() {
        Driver app;
        start(app);
        app.choose("Heuristic", "Write your own");
        enterCode(app, "def h(city): return 1");
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.json").contains("return 1"), 30'000);
        QVERIFY(QDir(dataFolder() + "/drafts").removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.json").contains("return 1"), 30'000);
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
            QVERIFY(first.quit());
            QVERIFY(second.quit());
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
            QVERIFY(app.quit());
        }
        QCOMPARE(draftsAtNextStart(), QStringList());
    }

    void aRecoveryCopyOfVersionOneComesBack() {
        const QString copy = dataFolder() + "/recovery/crashed/000001.searchlab";
        makeFolder(QFileInfo(copy).path());
        writeTextFile(copy, readTextFile(dataPath("lesson-version-1.searchlab")));
        writeTextFile(copy + ".path", lessonPath() + '\n');
        writeFile(lessonPath(), "perhaps newer");
        user_->answers << "Recover" << "Cancel" << "Replace"; // the second refuses the lesson's code
        Driver app;
        start(app);
        VERIFY_CONTAINS(app.window.windowTitle(), "week3.searchlab*");
        QVERIFY(app.save());
        QCOMPARE(readLessonFile(lessonPath()).scenes.size(),
                 readLessonFile(dataPath("lesson-version-1.searchlab")).scenes.size());
    }
};

SEARCHLAB_TEST(RecoveryTest);

} // namespace searchlab::testing

#include "recovery_test.moc"
