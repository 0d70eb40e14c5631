#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/ui/answerer.hpp"
#include "tests/ui/driver.hpp"
#include "ui/shell/files/settings.hpp"
#include "ui/shell/files/window_memory.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace searchlab::testing {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::optional<Answerer> user_;

    QString fileWith(const QString& name, const QString& text) const {
        writeTextFile(folder_.filePath(name), text);
        return folder_.filePath(name);
    }

    static void paste(Driver& driver, const QString& text) {
        QApplication::clipboard()->setText(text);
        driver.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.press(Qt::Key_V, Qt::ControlModifier);
    }

    static void drop(Driver& driver, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window, &enter);
        QApplication::sendEvent(&driver.window, &release);
        driver.settle();
    }

    static void drawANode(Driver& driver) {
        driver.click("Your graph");
        driver.trigger("Add a node");
    }

private slots:
    void init() {
        user_.emplace();
        forgetStoredData();
    }

    void cleanup() { user_.reset(); }

    void filesOpenByMenuDropAndPaste() {
        Driver driver;
        user_->answers << fileWith("maze.lay", "%%%%%\n%P .%\n%%%%%");
        driver.trigger("Open…");
        QCOMPARE(driver.startText(), "1,1");
        drop(driver, fileWith("roads.csv", "S;A;1,5\nA;G;2\nG;A;3"));
        VERIFY_CONTAINS(driver.shownText(), "Line 3: G to A costs 3, but the way back costs 2");
        paste(driver, "S 3\nA 2\nG 0");
        VERIFY_CONTAINS(driver.shownText(), "f = 0 + 3 = 3");
        user_->answers << "Discard";
        paste(driver, "3x3n2:3,7,2,6,5,1,8,4,9");
        QCOMPARE(driver.window.document().problem()->kind(), "twiddle");
        paste(driver, "digraph { Ely -> Rye }");
        QCOMPARE(driver.startText(), "Ely");
    }

    void aBrokenFileLeavesTheProblemOpen() {
        Driver driver;
        drop(driver, fileWith("bad.csv", "A,B,1\nB,C,far\nC,A,2"));
        VERIFY_CONTAINS(driver.shownText(), "bad.csv: Line 2: The cost “far” is not a number");
        drop(driver, fileWith("new.searchlab", R"({"format": "searchlab-lesson", "version": 99})"));
        VERIFY_CONTAINS(driver.shownText(), "from a newer Search Lab");
        QCOMPARE(driver.startText(), "Arad");
    }

    void aSavedLessonOpensAsItWas() {
        const QString path = folder_.filePath("week3");
        {
            Driver driver("romania --from Lugoj --algorithm ucs");
            driver.press(Qt::Key_Right, {}, 3);
            user_->answers << "Watch Mehadia." << path;
            driver.trigger("Title and notes");
            VERIFY_CONTAINS(driver.window.windowTitle(), "Unsaved");
            driver.trigger("Save as");
            QCOMPARE(driver.window.windowTitle(), "week3.searchlab – Search Lab");
            QVERIFY(driver.quit());
        }
        Driver driver("tiles 3x3");
        drop(driver, path + ".searchlab");
        QCOMPARE(driver.find<QTextBrowser>("Notes").toPlainText(), "Watch Mehadia.");
        QCOMPARE(driver.startText(), "Lugoj");
        QCOMPARE(driver.window.document().run().algorithm, Algorithm::Ucs);
        QCOMPARE(driver.window.player().frame().step, 3U);
        driver.choose("From", "Iasi");
        VERIFY_CONTAINS(driver.window.windowTitle(), "week3.searchlab*");
        driver.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(readTextFile(path + ".searchlab"), R"("from": "Iasi")");
        QCOMPARE(user_->questions, QStringList());
    }

    void aFailedSaveSaysSoAndTheWorkStaysUnsaved() {
        Driver driver;
        drawANode(driver);
        QVERIFY(!driver.window.files().saveAs(folder_.filePath("gone/week4.searchlab")));
        VERIFY_CONTAINS(driver.shownText(), "The lesson was not saved");
        QVERIFY(!driver.quit());
    }

    void onlyRealWorkIsAskedAbout() {
        Driver driver;
        driver.choose("From", "Iasi");
        drawANode(driver);
        drop(driver, fileWith("board.txt", "1 2\n3 0"));
        QCOMPARE(user_->questions, QStringList{"Save the changes to the graph?"});
        QCOMPARE(driver.startText(), "S");

        driver.click("Twiddle");
        QVERIFY(!driver.quit());
        user_->answers << "Save" << folder_.filePath("aside.searchlab");
        QVERIFY(driver.quit());
        QCOMPARE(user_->questions.size(), 3);
        QCOMPARE(readLessonFile(folder_.filePath("aside.searchlab")).scenes[0].problem->placeCount(), 7);
    }

    void graphsAreSavedInTheFormatOfTheirEnding() {
        Driver driver;
        user_->answers << folder_.filePath("romania.graphml");
        driver.trigger("Save graph or grid");
        VERIFY_CONTAINS(readTextFile(folder_.filePath("romania.graphml")), "<graphml");
        user_->answers << folder_.filePath("romania.csv");
        driver.trigger("Save graph or grid");
        QFile sheet(folder_.filePath("romania.csv"));
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        QCOMPARE(sheet.read(3), "\xEF\xBB\xBF");
        drop(driver, folder_.filePath("romania.graphml"));
        driver.window.player().toEnd();
        driver.settle();
        VERIFY_CONTAINS(driver.shownText(), "Solved at cost 418: 5 expanded");
    }

    void unsavedWorkOutlivesACrash() {
        {
            Driver crashing;
            crashing.window.files().persist();
            drawANode(crashing);
            QTest::qWait(1200);
            Driver beside;
            beside.window.files().persist();
            beside.settle();
            QCOMPARE(user_->questions, QStringList());
        }
        for (const char* answer : {"Later", "Recover", "never asked"}) {
            user_->answers = {answer, "Discard"};
            Driver driver;
            driver.window.files().persist();
            driver.settle();
            QCOMPARE(driver.window.document().problem()->placeCount(), answer[0] == 'R' ? 7 : 20);
            QVERIFY(driver.quit());
        }
        QCOMPARE(user_->questions.filter("Recover them?").size(), 2);
    }

    void settingsOfVersionOneStayReadable() {
        QSettings settings;
        const QSettings stored(dataPath("settings-version-1.conf"), QSettings::IniFormat);
        for (const QString& key : stored.allKeys()) {
            settings.setValue(key, stored.value(key));
        }
        QVERIFY(Appearance::stored().isDark);
        QCOMPARE(Appearance::stored().textZoom, 1.2);
        QWidget window;
        restoreLayout(window);
        QCOMPARE(window.geometry(), QRect(40, 30, 700, 550));

        Driver driver;
        driver.window.files().persist();
        drop(driver, fileWith("board.txt", "1 2\n3 0"));
        QCOMPARE(recentFiles(), (QStringList{folder_.filePath("board.txt"),
                                             "/course/week 1, part 2.searchlab", "/course/roads.csv"}));
        driver.window.resize(900, 600);
        QVERIFY(driver.quit());
        restoreLayout(window);
        QCOMPARE(window.size(), QSize(900, 600).boundedTo(window.screen()->availableSize()));
        QVERIFY(Appearance::stored().isDark);
    }

    void settingsOfVersionTwoStayReadable() {
        makeFolder(QFileInfo(settingsPath()).path());
        writeTextFile(settingsPath(), readTextFile(dataPath("settings-version-2.json")));
        QVERIFY(Appearance::stored().isDark);
        QCOMPARE(Appearance::stored().textZoom, 1.2);
        QWidget window;
        restoreLayout(window);
        QCOMPARE(window.geometry(), QRect(40, 30, 700, 550));
        QCOMPARE(recentFiles(), (QStringList{"/course/week 1, part 2.searchlab", "/course/roads.csv"}));
    }

    void homeworkOpensAsAProblemOrAsAHeuristic() {
        Driver driver;
        const QString graph = "graph = {'Ely': {'Rye': 2}, 'Rye': {'Bath': 3}}\n";
        const QString both = fileWith("both.py", graph + "def h(city): return 0\n");
        user_->answers << "heuristic" << "a &problem" << "heuristic";
        drop(driver, both);
        QCOMPARE(driver.window.document().run().script->name, "both.py");
        drop(driver, both);
        QCOMPARE(driver.startText(), "Ely");
        drop(driver, fileWith("data.py", QString(graph).replace("Ely", "Hull")));
        QCOMPARE(driver.startText(), "Hull");
        drop(driver, fileWith("code.py", "def h(city): return 0\n"));
        QCOMPARE(driver.window.document().run().script->name, "code.py");
        QCOMPARE(user_->questions.size(), 3);
    }
};

SEARCHLAB_TEST(FilesTest);

} // namespace searchlab::testing

#include "files_test.moc"
