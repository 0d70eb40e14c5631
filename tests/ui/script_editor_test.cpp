#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/ui/driver.hpp"
#include "ui/python/script_actions.hpp"

#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace searchlab;
using namespace searchlab::testing;

class ScriptEditorTest : public QObject {
    Q_OBJECT

    static QPlainTextEdit& codeIn(const Driver& app) { return app.find<QPlainTextEdit>("Python code"); }

    static void typeCode(Driver& app, const QString& text) {
        codeIn(app).setFocus();
        app.press(Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : text) {
            QTest::keyClick(&codeIn(app), letter == '\n' ? '\r' : letter.toLatin1());
        }
    }

private slots:
    void writeRunMendAndUseEverywhere() {
        Driver app("tiles 123/405");
        app.choose("Heuristic", "Write your own");
        VERIFY_CONTAINS(app.shownText(), "h = 1 on 123 / 4_5");
        VERIFY_CONTAINS(app.tableText("Heuristics side by side"), "my_tiles.py");

        typeCode(app, "def h(board):\nprint('<b>hi</b>')\nreturn 1 / board[0]");
        const QString text = "def h(board):\n    print('<b>hi</b>')\n    return 1 / board[0]";
        QCOMPARE(codeIn(app).toPlainText(), text);
        app.press(Qt::Key_Return, Qt::ControlModifier);
        VERIFY_CONTAINS(app.shownText(), "my_tiles.py, line 3: h([0, ");
        QCOMPARE(codeIn(app).toPlainText(), text);
        QCOMPARE(codeIn(app).extraSelections().at(0).cursor.blockNumber(), 2);
        QVERIFY(app.find("Evidence board").isVisible());
        QTRY_COMPARE(app.findAll("Printed output").size(), 1);
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Printed output").toPlainText(), "<b>hi</b>");

        typeCode(app, "def h(board): return 0.5");
        app.click("Run");
        VERIFY_CONTAINS(app.shownText(), "h = 0.5, but this is the goal");
        app.click("Compare");
        app.choose("Heuristic", "my_tiles.py", 1);
        QCOMPARE(app.window.player().moment(1).snapshot->startH, 0.5);

        // Undoing the choice does not undo the text.
        app.undoAll();
        app.choose("Heuristic", "my_tiles.py");
        QCOMPARE(app.window.player().moment().snapshot->startH, 0.5);
    }

    void aFileReloadsButNeverOverUnsavedText() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.py");
        writeFile(path, "def a(city): return 1\ndef b(city): return 2\n");
        Driver app;
        openScript(app.window.document(), FileToOpen::onDisk(path));
        app.settle();
        VERIFY_CONTAINS(app.shownText(), "Choose a or b");
        app.choose("Function", "b");
        VERIFY_CONTAINS(app.shownText(), "h = 2 on Arad");
        for (const char* value : {"3", "4"}) { // each replaces the file, as many editors do
            writeFile(path, QByteArray("def b(city): return ") + value);
            QTRY_VERIFY_WITH_TIMEOUT(app.shownText().contains(QString("h = %1 on Arad").arg(value)), 30'000);
        }

        typeCode(app, "def b(city): return 5");
        writeFile(path, "def b(city): return 6");
        QTRY_COMPARE_WITH_TIMEOUT(app.findAll("Keep mine").size(), 1, 30'000);
        app.click("Keep mine");
        app.click("Save");
        QCOMPARE(readTextFile(path), "def b(city): return 5");
        VERIFY_CONTAINS(app.shownText(), "h = 5 on Arad");
    }

    void aLessonsCodeWaitsForConsent() {
        const QTemporaryDir folder;
        const QString source = "open(r'" + folder.filePath("ran") + "', 'w')\ndef h(city): return 7";
        const Script mine{.name = "a.py", .source = source, .isAllowed = true};
        Driver app(parseLesson(
            writeLesson({"Gift", {{.problem = problemFrom("romania"), .runs = {{.script = mine}}}}})));
        VERIFY_CONTAINS(app.shownText(), "with your rights");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Code in this lesson").toPlainText(), source);
        app.click("Do not run it");
        for (const char* page : {"Compare", "Heuristics"}) {
            app.click(page);
        }
        app.click("Run");
        QVERIFY(!QFile::exists(folder.filePath("ran")));

        app.click("Review the code");
        app.click("Run this code");
        VERIFY_CONTAINS(app.shownText(), "h = 7 on Arad");
        QVERIFY(QFile::exists(folder.filePath("ran")));
    }

    void aLessonsScriptDoesNotReplaceOneOfTheSameName() {
        ScriptShelf shelf;
        const Script mine = shelf.add("tiles", {.name = "h.py", .source = "mine"});
        const Script theirs = shelf.add("tiles", {.name = "h.py", .source = "theirs"});
        QCOMPARE(shelf.latest("tiles", mine).source, "mine");
        QCOMPARE(shelf.latest("tiles", theirs).source, "theirs");
        QCOMPARE(shelf.add("tiles", {.name = "h.py", .source = "theirs"}), theirs);
    }
};

SEARCHLAB_TEST(ScriptEditorTest);

#include "script_editor_test.moc"
