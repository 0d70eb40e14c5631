#include "core/io/zip.hpp"
#include "core/problems/graph/romania.hpp"
#include "core/python/sandbox.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"
#include "tests/ui/driver.hpp"
#include "ui/problems/map/map_view.hpp"
#include "ui/python/code_edit.hpp"
#include "ui/shell/files/working_copies.hpp"
#include "ui/widgets/text_table.hpp"

#include <QCheckBox>
#include <QDialog>
#include <QDirIterator>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>

namespace searchlab::testing {

class AssessTest : public QObject {
    Q_OBJECT

    static Lesson standardLesson() {
        const ExamQuestion question = standardQuestion();
        return {{}, {{.page = Page::Compare, .problem = question.problem, .runs = question.runs}}};
    }

    static int runApp(const QString& arguments) {
        return QProcess::execute(SEARCHLAB_APP, QProcess::splitCommand(arguments));
    }

    static NamedFiles filesIn(const QString& folder) {
        NamedFiles files;
        for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            const QString path = entries.next();
            files[path.sliced(folder.size() + 1)] = readFile(path);
        }
        return files;
    }

    static void tick(const Driver& app, const QString& title) {
        for (QCheckBox* box : app.window.findChildren<QCheckBox*>()) {
            if (box->text() == title) {
                box->click();
            }
        }
    }

    static void mark(Driver& app) {
        app.click("Mark");
        QTRY_VERIFY_WITH_TIMEOUT(!app.findAll("Class").isEmpty(), 60'000);
    }

    static void clickRow(Driver& app, const QString& name, int row) {
        const auto& table = app.find<TextTable>(name);
        app.clickAt(*table.viewport(), table.visualRect(table.model()->index(row, 0)).center());
    }

private slots:
    void theCommandLineWritesTheSameFilesAgain() {
        const QTemporaryDir folder;
        writeTextFile(folder.filePath("g.csv"), examGraph);
        writeTextFile(folder.filePath("two.csv"), "id\ns1\n../s2\n");
        writeTextFile(folder.filePath("three.csv"), "id\nlate\ns1\n../s2\n");
        const auto write = [&](const QString& roster, const QString& name) {
            const int code = runApp(folder.filePath("g.csv") + " --run bfs --run astar --seed 3 --roster " +
                                    folder.filePath(roster) + " --homework " + folder.filePath(name));
            return code == 0 ? filesIn(folder.filePath(name)) : NamedFiles();
        };
        const NamedFiles first = write("two.csv", "a");
        QCOMPARE(first.size(), 2 * 3 + 4);
        QVERIFY(first.at("questions/s1.pdf").startsWith("%PDF") &&
                !first.at("questions/s1.pdf").contains("CreationDate"));
        QVERIFY(first == write("two.csv", "b"));
        const NamedFiles more = write("three.csv", "c");
        for (const auto& [path, bytes] : first) {
            QVERIFY2(!path.contains('/') || more.at(path) == bytes, qPrintable(path));
        }
        QCOMPARE(runApp("romania --homework " + folder.filePath("d")), 2);
    }

    void theQuestionAndTheFigureAreLatex() {
        const QTemporaryDir folder;
        const auto exported = [&](const QString& words) {
            runApp(words + " --export " + folder.filePath("x.tex"));
            return readTextFile(folder.filePath("x.tex"));
        };
        const QString paper =
            exported("romania --run ucs --run astar --part \"path,wording=50% & more\" --view question");
        VERIFY_CONTAINS(paper, "50\\% \\& more");
        VERIFY_CONTAINS(paper, "{h=176}");
        QVERIFY(!paper.contains("418"));
        VERIFY_CONTAINS(exported("romania --part path --view key"), "418");
        const QString figure = exported("romania --step 3 --view figure");
        VERIFY_CONTAINS(figure, "{h=234}");
        QVERIFY(!figure.contains(", expanded") && !figure.contains(", waiting"));
        VERIFY_CONTAINS(exported("grid open 5x5 --view figure"), "at (4.00,-0.90) {4}");
    }

    void aClassGoesFromQuestionToMarks() {
        const QTemporaryDir folder;
        writeTextFile(folder.filePath("roster.csv"), "id\ns1\ns2\ns3\n");
        Driver app(standardLesson());
        app.trigger("Exam question");
        tick(app, "Values of one h");
        app.click("Hand out to a class…");
        QCOMPARE(app.window.document().scene().parts.size(), 3);
        QVERIFY(!hasSameContent(app.window.document().lesson(), standardLesson()));
        app.find<QLineEdit>("Roster").setText(folder.filePath("roster.csv"));
        VERIFY_CONTAINS(app.shownText(), "3 students: s1, s2 and s3.");
        app.find<QLineEdit>("Folder of the homework").setText(folder.filePath("week"));
        qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
        QTRY_VERIFY_WITH_TIMEOUT(!app.window.exports().isBusy(), 60'000);
        VERIFY_CONTAINS(app.shownText(), "The homework of 3 students");

        QString answers = readTextFile(folder.filePath("week/key.csv"));
        answers.replace(QRegularExpression("s2,ucs,S [^,]*"), "s2,ucs,S G")
            .replace(QRegularExpression("s3,bfs,[^,]*"), "s3,bfs,no idea");
        writeTextFile(folder.filePath("week/answers.csv"), answers);
        app.trigger("Mark answers");
        mark(app);
        VERIFY_CONTAINS(app.shownText(), "3 students. 1 needs a person");
        clickRow(app, "Class", 1);
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Feedback").toPlainText(), "Written: S G\n\nStep 2 takes");
        app.choose("Sort by", "score");
        QCOMPARE(app.find<TextTable>("Class").table().rows[0][0], "s3");
        QCOMPARE(app.find<TextTable>("Class").table().rows[2][0], "s1");
        clickRow(app, "Commonest mistakes", 2);
        QCOMPARE(app.find<TextTable>("Class").table().rows.size(), 1);
    }

    void aClickOpensCodeAtItsFault() {
        if (errorOf(Sandbox::find) != "no error") {
            QSKIP("There is no sandbox here.");
        }
        const QTemporaryDir folder;
        writeTextFile(folder.filePath("ada.py"),
                      "def heuristic(board):\n    total = 0\n    return 1 / total\n");
        Driver app("tiles 2x3");
        app.trigger("Mark heuristics");
        app.find<QLineEdit>("Folder of submissions").setText(folder.path());
        mark(app);
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Feedback").toPlainText(), "ZeroDivisionError");
        QCOMPARE(app.find<CodeEdit>("Student’s code").textCursor().blockNumber(), 2);
    }

    void aClickedNodeShowsItsRangesAndTakesAnotherH() {
        Driver app;
        app.press(Qt::Key_3, Qt::ControlModifier);
        auto& map = app.find<MapView>("Map", app.findAll("Map").size() - 1);
        app.clickAt(map, map.pixelOf(RomaniaProblem::cityNamed("Rimnicu Vilcea")));
        VERIFY_CONTAINS(app.shownText(), "✓ Admissible for: 0 to 198.");
        VERIFY_CONTAINS(
            app.shownText(),
            "✓ Consistent for: 173 to 197. Sibiu → Rimnicu Vilcea needs at least 253 − 80 = 173.");
        app.type("Estimate of the node", "198");
        VERIFY_CONTAINS(app.shownText(), "✗ Consistent for: 173 to 197.");
        VERIFY_CONTAINS(app.shownText(), "Not consistent");
        app.undoAll();
        QCOMPARE(app.window.document().problem()->kind(), "romania");
    }

    void practiceAsksTheKindsOfAnExamAndKeepsEachScore() {
        Driver app("romania --algorithm idastar");
        app.press(Qt::Key_4, Qt::ControlModifier);
        app.click("Exam");
        app.type("Answer", "lots");
        VERIFY_CONTAINS(app.shownText(), "Question 1 of 7");
        app.type("Answer", "366 393 413 415 417 418");
        app.click("Show answer");
        app.type("Answer", "Arad Sibiu Fagaras Bucharest");
        VERIFY_CONTAINS(app.shownText(), "at cost 450");
        app.click("Next node");
        app.click("Show answer");
        app.click("Exam");
        for (const char* answer : {"yes", "yes", "0 to 278", "229 to 273"}) { // for Sibiu
            app.type("Answer", answer);
        }
        VERIFY_CONTAINS(app.shownText(), "5 of 7 right");
        app.click("Next node");
        VERIFY_CONTAINS(app.shownText(), "Question 2 of");
    }
};

SEARCHLAB_TEST(AssessTest);

} // namespace searchlab::testing

#include "assess_test.moc"
