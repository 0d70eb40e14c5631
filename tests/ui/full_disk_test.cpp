#include "tests/support/full_disk.hpp"
#include "tests/ui/work_fixture.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/shell/files/settings.hpp"

namespace searchlab::testing {

/// A write that fails leaves the old file, and says why.
class FullDiskTest : public WorkFixture {
    Q_OBJECT

private slots:
    void initTestCase() { NEEDS_A_FULL_DISK(); }

    void aFullDiskLeavesTheLessonAndItsRecoveryCopy() {
        Driver app;
        start(app);
        QVERIFY(app.window.files().saveAs(lessonPath()));
        app.choose("From", "Iasi");
        QTRY_VERIFY_WITH_TIMEOUT(storedText("*.searchlab").contains("Iasi"), 30'000);
        {
            const FullDisk full;
            QVERIFY(!app.save());
            VERIFY_CONTAINS(app.shownText(), FullDisk::cause);
            user_->answers << "Save";
            QVERIFY(!app.quit());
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
        openScript(app.window.document(), FileToOpen::onDisk(script));
        app.click("Heuristics");
        showCode(app.window.document());
        app.settle();
        enterCode(app, "def h(city): return 2");
        const FullDisk full;
        app.click("Save");
        VERIFY_CONTAINS(app.shownText(), "mine.py: " + QString(FullDisk::cause));
        QCOMPARE(readTextFile(script), "def h(city): return 1");
        user_->answers << graph;
        app.trigger("Save graph or grid");

        VERIFY_CONTAINS(app.shownText(), "roads.csv: " + QString(FullDisk::cause));
        QCOMPARE(readTextFile(graph), "A,B,1");
        QVERIFY(!app.quit());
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
        QVERIFY(!app.quit());
        VERIFY_CONTAINS(user_->questions.value(0), FullDisk::cause);
        VERIFY_CONTAINS(storedText("*.json"), "return 1");
    }
};

SEARCHLAB_TEST(FullDiskTest);

} // namespace searchlab::testing

#include "full_disk_test.moc"
