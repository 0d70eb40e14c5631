#include "core/problems/graph/graph_problem.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/ui/answerer.hpp"
#include "tests/ui/driver.hpp"
#include "ui/export/exam_exports.hpp"
#include "ui/pages/present/slides_pdf.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace searchlab;
using namespace searchlab::testing;

class ExportTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const ExportWork& work) {
        return work({}).encode([] { QTest::qWait(1); });
    }
    static qsizetype pagesOf(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

    static ExportWork exportFirstChart(Driver& app, FileFormat format) {
        const OnScreen shown = app.window.onScreen();
        return exportChart(shown, *shown.charts().at(0), format);
    }

    static Lesson awkwardNames() {
        const auto graph =
            std::make_shared<Graph>(std::vector<Graph::Place>{{"=1+1", {0, 0}}, {"<b>R&D_50%</b>", {1, 0}}},
                                    std::vector<Graph::Edge>{{0, 1, 2}});
        return {{},
                {{.problem = std::make_shared<GraphProblem>(graph, 0, std::vector{1}),
                  .runs = {{.algorithm = Algorithm::Ucs}},
                  .step = unlimited}}};
    }

    static int runApp(const QString& words, QString* errors = nullptr, const QString& display = {}) {
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            bare.remove(name);
        }
        if (!display.isEmpty()) {
            bare.insert(display.section('=', 0, 0), display.section('=', 1));
        }
        QProcess process;
        process.setProcessEnvironment(bare);
        process.start(SEARCHLAB_APP, QProcess::splitCommand(words));
        process.waitForFinished(300'000);
        if (errors != nullptr) {
            *errors = QString::fromUtf8(process.readAllStandardError());
        }
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    static ExportQueue::Request worksheetRequest(Driver& app, int variants, const QString& path) {
        return {QFileInfo(path).fileName(), exportWorksheet(app.window.document(), variants, 1),
                [path](const QByteArray& bytes) { writeFile(path, bytes); }};
    }

    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void saveFromMenu(Driver& app, const QString& what, const QString& format) {
        auto* menu = app.window.findChild<QMenu*>("Export");
        emit menu->aboutToShow();
        const auto actions = menu->actions();
        const auto choices = (*std::ranges::find(actions, what, &QAction::text))->menu()->actions();
        (*std::ranges::find(choices, "Save as " + format + "…", &QAction::text))->trigger();
    }

private slots:
    void traceIsTheTextbooks() {
        Driver app;
        const QString csv = bytesOf(exportTable(app.window.onScreen(), FileFormat::Csv, 2));
        QCOMPARE(csv.section('\n', 3),
                 "2,Sibiu,140,253,393,\"Rimnicu Vilcea (413), Fagaras (415), Timisoara (447), "
                 "Zerind (449), Oradea (671)\"\n");
    }

    void namesStayText() {
        Driver app(awkwardNames());
        VERIFY_CONTAINS(QString(bytesOf(exportTable(app.window.onScreen(), FileFormat::Csv, unlimited))),
                        "1,'=1+1,0");
        for (const ExportWork& work : {exportProblem(app.window.onScreen(), FileFormat::Tex),
                                       exportTree(app.window.onScreen(), FileFormat::Tex),
                                       exportTable(app.window.onScreen(), FileFormat::Tex, unlimited)}) {
            VERIFY_CONTAINS(QString(bytesOf(work)),
                            R"(\textless{}b\textgreater{}R\&D\_50\%\textless{}/b\textgreater{})");
        }
        const QByteArray svg = bytesOf(exportProblem(app.window.onScreen(), FileFormat::Svg));
        QXmlStreamReader reader(svg);
        QStringList texts;
        while (!reader.atEnd()) {
            reader.readNext();
            texts << reader.text().toString();
        }
        QVERIFY(!reader.hasError());
        QVERIFY(texts.contains("<b>R&D_50%</b>"));
        QVERIFY(!svg.contains("<image"));
    }

    void figuresAreLightInADarkWindow() {
        Driver app;
        app.window.setAppearance({.isDark = true});
        for (const ExportWork& work : {exportProblem(app.window.onScreen(), FileFormat::Png),
                                       exportFirstChart(app, FileFormat::Png)}) {
            QVERIFY(QImage::fromData(bytesOf(work))
                        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .pixelColor(0, 0)
                        .lightness() > 230);
        }
        QVERIFY(theme().isDark);
    }

    void slidesHaveAPageForEachStep() {
        Driver app;
        const QByteArray pdf = bytesOf(exportSlides(app.window.onScreen(), FileFormat::Pdf));
        QCOMPARE(pagesOf(pdf), 7);
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void slidesOfALessonHaveAPageForEachStop() {
        Lesson lesson = readLessonFile(dataPath("lesson-version-2.searchlab"));
        lesson.scenes[1].stops = {0, unlimited};
        lesson.scenes.push_back({.page = Page::Heuristics, .problem = problemFrom("romania"), .runs = {{}}});
        lesson.scenes.push_back(
            {.problem = problemFrom("romania"), .runs = {runFrom("--algorithm dfs --rules tree")}});
        Driver app(lesson);
        QCOMPARE(pagesOf(bytesOf(exportSlides(app.window.onScreen(), FileFormat::Pdf))), 4 + 2 + 1 + 6);

        lesson.scenes[1].runs = {{.script = Script{"mine.py", "def h(state):\n    return 0\n"}}};
        lesson.scenes[2].notes = QString("A paragraph.\n\n").repeated(60);
        lesson.scenes[3] = {.problem = problemFrom("romania"),
                            .runs = {runFrom("--algorithm dfs --rules tree")},
                            .stops = {unlimited}};
        Driver troubled(lesson, {.maxSeconds = 0.2});
        const Export made = exportSlides(troubled.window.onScreen(), FileFormat::Pdf)({});
        QCOMPARE(pagesOf(made.encode([] { QTest::qWait(1); })), 4 + 1 + 1 + 1);
        QCOMPARE(made.warnings().size(), 2);
        VERIFY_CONTAINS(made.warnings()[0], "Scene 2: ");
        VERIFY_CONTAINS(made.warnings()[1], "Scene 3: Its notes are too long");
    }

    void endlessTraceSaysSo() {
        Driver app("romania --algorithm dfs --rules tree");
        const Export made = exportTable(app.window.onScreen(), FileFormat::Tex, unlimited)({});
        QCOMPARE(made.cutAfter, 200U);
        VERIFY_CONTAINS(QString(made.encode([] { QTest::qWait(1); })), "too long to print");
    }

    void copiesToTheClipboard() {
        Driver app;
        emit app.window.findChild<QMenu*>("Export")->aboutToShow();
        app.trigger("Copy as LaTeX");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::clipboard()->text().contains("\\begin{tikzpicture}"), 60'000);
    }

    void exportsQueueAndLeaveTheWindowFree() {
        const QTemporaryDir folder;
        Driver app;
        ExportQueue& queue = app.window.exports();
        ExportQueue::Request endless = worksheetRequest(app, 1, folder.filePath("dropped.pdf"));
        endless.work = [](const Task&) {
            return pdfInParts({9, 9}, 1'000'000, [](PdfFile&, std::size_t) {});
        };
        queue.add(endless);
        queue.add(worksheetRequest(app, 3, folder.filePath("a.pdf")));
        queue.add(worksheetRequest(app, 1, folder.filePath("b.pdf")));
        // The key is pressed, and its step is drawn, between two pages.
        const QWidget& meter = app.find("Export progress");
        QTRY_COMPARE_WITH_TIMEOUT(meter.accessibleDescription(), "dropped.pdf (2 more waiting): Drawing",
                                  300'000);
        app.press(Qt::Key_Right);
        QCOMPARE(app.window.player().frame().step, 1U);
        QCOMPARE(queue.requests().size(), 3U);
        Answerer user;
        QVERIFY(!app.quit());
        QCOMPARE(user.questions, QStringList{"An export has not finished."});

        app.click("Cancel export");
        QTRY_VERIFY_WITH_TIMEOUT(!queue.isBusy(), 300'000);
        QVERIFY(!QFile::exists(folder.filePath("dropped.pdf")));
        QVERIFY(pagesOf(contentOf(folder.filePath("a.pdf"))) >= 6);
        QCOMPARE(pagesOf(contentOf(folder.filePath("b.pdf"))), 2);
        QCOMPARE(meter.accessibleDescription(), "Exported b.pdf");
    }

    void aLongSearchIsAskedAboutAndTheQueueGoesOn() {
        const QTemporaryDir folder;
        Driver app("romania --algorithm dfs --rules tree");
        Answerer user;
        user.answers << "Cancel" << "first steps";
        for (const char* name : {"no.pdf", "yes.pdf"}) {
            app.window.exports().add(worksheetRequest(app, 1, folder.filePath(name)));
        }
        QTRY_VERIFY_WITH_TIMEOUT(!app.window.exports().isBusy(), 300'000);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"yes.pdf"});
    }

    void aCsvFromTheWindowIsForExcelAndSurvivesAFullDisk() {
        NEEDS_A_FULL_DISK();
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace.csv");
        Driver app;
        Answerer user;
        const QSignalSpy successes(&app.window.exports(), &ExportQueue::succeeded);
        user.answers << path;
        saveFromMenu(app, "Whole trace", "CSV");
        QTRY_COMPARE_WITH_TIMEOUT(successes.size(), 1, 60'000);
        const QByteArray before = contentOf(path);
        QVERIFY(before.startsWith("\xEF\xBB\xBF"
                                  "step,"));

        const FullDisk full;
        app.window.exports().add(worksheetRequest(app, 1, path));
        QTRY_VERIFY_WITH_TIMEOUT(app.shownText().contains(FullDisk::cause), 60'000);
        QCOMPARE(app.find("Export progress").accessibleDescription(), "Not exported: trace.csv");
        QString errors;
        QCOMPARE(runApp("romania --export " + path, &errors), 2);
        VERIFY_CONTAINS(errors, FullDisk::cause);
        QCOMPARE(contentOf(path), before);
    }

    void chartsAndTablesSayWhatTheyAre() {
        Driver app({{},
                    {{.page = Page::Compare,
                      .problem = problemFrom("tiles 3x3"),
                      .runs = {{.heuristic = "manhattan"}, {.heuristic = "hamming"}},
                      .experiment = ExperimentPlan{{4, 6}, 7}}}});
        app.click("Expanded");
        for (const FileFormat format : {FileFormat::Csv, FileFormat::Tex}) {
            for (const ExportWork& work :
                 {exportFirstChart(app, format), exportTable(app.window.onScreen(), format, unlimited)}) {
                const QString text = bytesOf(work);
                for (const char* part : {"nodes expanded", "7 boards", "A*, Hamming", "Sliding tiles, 3x3"}) {
                    VERIFY_CONTAINS(text, part);
                }
            }
        }
        Driver race(
            {{}, {{.page = Page::Compare, .problem = problemFrom("romania"), .runs = {{}}, .step = 2}}});
        VERIFY_CONTAINS(QString(bytesOf(exportFirstChart(race, FileFormat::Csv))),
                        "Romania, from Arad to Bucharest. Up to step 2");
    }

    void theBarsInTheRowsOfBoardsAreExportedAsAChart() {
        Driver app("tiles 724506831 --goal blank-first --heuristic manhattan");
        app.click("Compare");
        app.press(Qt::Key_End);
        const OnScreen shown = app.window.onScreen();
        QWidget& bars = *shown.charts().last();
        VERIFY_CONTAINS(QString(bytesOf(exportChart(shown, bars, FileFormat::Csv))), "Manhattan,1488");
        const QImage picture = QImage::fromData(bytesOf(exportChart(shown, bars, FileFormat::Png)));
        int inBars = 0;
        for (int y = 0; y < picture.height(); ++y) {
            inBars += picture.pixelColor(picture.width() / 2, y) == Theme::light().runs[0] ||
                              picture.pixelColor(picture.width() / 2, y) == Theme::light().runs[1]
                          ? 1
                          : 0;
        }
        QVERIFY(inBars > 20);
    }

    void aDisplayThatCannotBeOpenedGetsASentence() {
        if (!isOnLinux) {
            QSKIP("Other systems always have a display");
        }
        const QTemporaryDir folder;
        QString errors;
        QCOMPARE(runApp("romania", &errors, "WAYLAND_DISPLAY=" + folder.filePath("none")), 2);
        VERIFY_CONTAINS(errors, "The display cannot be opened");
    }

    void commandLineNeedsNoDisplay() {
        const QTemporaryDir folder;
        QCOMPARE(runApp("romania --step 3 --export " + folder.filePath("window.png")), 0);
        QCOMPARE(QImage(folder.filePath("window.png")).size(), QSize(1280, 720));
        QCOMPARE(
            runApp("romania --run greedy --run ucs --step end --export " + folder.filePath("results.csv")),
            0);
        VERIFY_CONTAINS(readTextFile(folder.filePath("results.csv")), "Greedy,450,3,9");
        QCOMPARE(runApp("tiles 123456078 --variants 2 --seed 5 --worksheet " + folder.filePath("sheet.pdf")),
                 0);
        QFile sheet(folder.filePath("sheet.pdf"));
        QVERIFY(sheet.open(QIODevice::ReadOnly));
        QCOMPARE(pagesOf(sheet.readAll()), 4);

        QString errors;
        QCOMPARE(runApp("romania --view tree --export " + folder.filePath("tree.csv"), &errors), 2);
        VERIFY_CONTAINS(errors, "PNG, SVG, PDF or LaTeX");
        if (isOnLinux) {
            QCOMPARE(runApp("romania", &errors), 2);
            VERIFY_CONTAINS(errors, "no display");
        }
    }
};

SEARCHLAB_TEST(ExportTest);
#include "export_test.moc"
