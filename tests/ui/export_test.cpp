#include "core/io/text_file.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "tests/ui/driver.hpp"
#include "ui/export/exports.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace searchlab;
using namespace searchlab::testing;

class ExportTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const ExportWork& work) { return work({}).encode(); }
    static qsizetype pagesOf(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

    static Lesson awkwardNames() {
        const auto graph =
            std::make_shared<Graph>(std::vector<Graph::Place>{{"=1+1", {0, 0}}, {"<b>R&D_50%</b>", {1, 0}}},
                                    std::vector<Graph::Edge>{{0, 1, 2}});
        return {{},
                {{.problem = std::make_shared<GraphProblem>(graph, 0, std::vector{1}),
                  .runs = {{.algorithm = Algorithm::Ucs}},
                  .step = unlimited}}};
    }

    static int runApp(const QString& words, QString* errors = nullptr) {
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            bare.remove(name);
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

private slots:
    void traceIsTheTextbooks() {
        Driver app;
        const QString csv = bytesOf(exportTable(app.window, FileFormat::Csv, 2));
        QCOMPARE(csv.section('\n', 3),
                 "2,Sibiu,140,253,393,\"Rimnicu Vilcea (413), Fagaras (415), Timisoara (447), "
                 "Zerind (449), Oradea (671)\"\n");
    }

    void namesStayText() {
        Driver app(awkwardNames());
        VERIFY_CONTAINS(QString(bytesOf(exportTable(app.window, FileFormat::Csv, unlimited))), "1,'=1+1,0");
        for (const ExportWork& work :
             {exportProblem(app.window, FileFormat::Tex), exportTree(app.window, FileFormat::Tex),
              exportTable(app.window, FileFormat::Tex, unlimited)}) {
            VERIFY_CONTAINS(QString(bytesOf(work)),
                            R"(\textless{}b\textgreater{}R\&D\_50\%\textless{}/b\textgreater{})");
        }
        const QByteArray svg = bytesOf(exportProblem(app.window, FileFormat::Svg));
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
        for (const ExportWork& work : {exportProblem(app.window, FileFormat::Png),
                                       exportChart(*chartsOf(app.window).front(), FileFormat::Png)}) {
            QVERIFY(QImage::fromData(bytesOf(work))
                        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .pixelColor(0, 0)
                        .lightness() > 230);
        }
        QVERIFY(theme().isDark);
    }

    void slidesHaveAPageForEachStep() {
        Driver app;
        const QByteArray pdf = bytesOf(exportSlides(app.window, FileFormat::Pdf));
        QCOMPARE(pagesOf(pdf), 7);
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void endlessTraceSaysSo() {
        Driver app("romania --algorithm dfs --rules tree");
        const Export made = exportTable(app.window, FileFormat::Tex, unlimited)({});
        VERIFY_CONTAINS(made.caveat, "first 200 steps");
        VERIFY_CONTAINS(QString(made.encode()), "too long to print");
    }

    void copiesToTheClipboard() {
        Driver app;
        emit app.window.findChild<QMenu*>("Export")->aboutToShow();
        app.trigger("Copy as LaTeX");
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::clipboard()->text().contains("\\begin{tikzpicture}"), 60'000);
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
        QCOMPARE(runApp("romania", &errors), 2);
        VERIFY_CONTAINS(errors, "no display");
    }
};

SEARCHLAB_TEST(ExportTest);
#include "export_test.moc"
