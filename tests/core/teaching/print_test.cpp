#include "core/io/lesson/lesson.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/exam/blocks.hpp"
#include "core/teaching/print/latex.hpp"
#include "core/text/bidi.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace searchlab;
using namespace searchlab::testing;

class PrintTest : public QObject {
    Q_OBJECT

private slots:
    void escapesWhatLatexWouldRun() {
        QCOMPARE(
            latexText(R"(\input{x} #1 $^~ a--b [c])"),
            R"(\textbackslash{}input\{x\} \#1 \$\textasciicircum{}\textasciitilde{} a-\kern0pt{}-b {[}c{]})");
        VERIFY_CONTAINS(latexDocument("北"), "\\DeclareUnicodeCharacter{5317}");
    }

    void aWorksheetDrawsOnlyTheEstimatesInUse() {
        const ProblemPtr problem = readLessonFile(":/graphs/first.searchlab").scenes[0].problem;
        for (const QString heuristic : {"table", "zero"}) {
            const ProblemPtr drawn = makeExam(worksheetOn(problem, {.heuristic = heuristic})).drawn;
            QCOMPARE(dynamic_cast<const GraphProblem&>(*drawn).graph().hasEstimates(), heuristic == "table");
        }
    }

    void everyEngineShowsEveryName_data() {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"pdflatex", "lualatex", "xelatex"}) {
            QTest::newRow(engine) << engine;
        }
    }

    void everyEngineShowsEveryName() {
        QFETCH(const QString, engine);
        if (QStandardPaths::findExecutable(engine).isEmpty() ||
            QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("This needs TeX and Poppler.");
        }
        const QString ascii = "a--b,,<<c>>!`&%#";
        const QString foreign = "Ω東Жħ≤בع";
        const QTemporaryDir folder;
        writeFile(folder.filePath("names.tex"),
                  latexDocument(latexTable({{{"name"}}, {{ascii}, {isolated(foreign)}}})).toUtf8());
        const auto outputOf = [&](const QString& program, const QStringList& arguments) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start(program, arguments);
            process.waitForFinished(600'000);
            return QString::fromUtf8(process.readAllStandardOutput());
        };
        const QString log = outputOf(engine, {"-interaction=nonstopmode", "names.tex"});
        QVERIFY2(!log.contains("\n!"), qPrintable(log));
        const QString page = outputOf("pdftotext", {"names.pdf", "-"});
        VERIFY_CONTAINS(page, ascii);
        QVERIFY(!page.contains("U+2068"));
        for (const QChar letter : foreign) {
            const QString code = QString::number(letter.unicode(), 16).toUpper().rightJustified(4, '0');
            QVERIFY2(page.normalized(QString::NormalizationForm_C).contains(letter) ||
                         page.contains("[U+" + code + ']'),
                     qPrintable(code + " in " + page));
        }
    }

    void worksheetGivesTheOrderOfTheKey() {
        const auto rulesFor = [](const QString& words) {
            return workOut(problemFrom(words), runFrom(words)).rules.join(' ');
        };
        VERIFY_CONTAINS(rulesFor("grid open 5x5"), "Successors: up, left, right, down.");
        VERIFY_CONTAINS(rulesFor("tiles 123456708 --order reverse"),
                        "the blank moves down, right, left, up.");
    }

    void keyHoldsTheTextbooksAnswer() {
        const Exam exam = makeExam(worksheetOn(problemFrom("romania"), {}));
        VERIFY_CONTAINS(textOfPaper(exam, Copy::Key), "Arad → Sibiu → Rimnicu Vilcea → Pitesti → Bucharest");
        QCOMPARE(exam.searches[0].trace.table.rows.size(), 7);
        QCOMPARE(exam.drawn->heuristicNamed("table")
                     .make(*exam.drawn, {})
                     ->estimate(exam.drawn->stateNamed("Fagaras")),
                 176);
        VERIFY_CONTAINS(textOfPaper(exam, Copy::Paper), "Ties: alphabetical.");
    }

    void variantsFollowTheirSeed() {
        const auto tasksFor = [](std::uint64_t seed) {
            QStringList tasks;
            for (const Exam& exam : examsWithVariants(worksheetOn(problemFrom("romania"), {}), 8, seed)) {
                tasks << exam.task;
            }
            return tasks;
        };
        QCOMPARE(tasksFor(3), tasksFor(3));
        QVERIFY(tasksFor(3) != tasksFor(4));
        QCOMPARE(tasksFor(3).removeDuplicates(), 0);
    }

    void longExerciseStopsEarlyAndSaysSo() {
        const Exam exam =
            makeExam(worksheetOn(problemFrom("romania"), runFrom("romania --algorithm ucs --rules tree")));
        QCOMPARE(exam.searches[0].trace.table.rows.size(), 31);
        VERIFY_CONTAINS(textOfPaper(exam, Copy::Paper), "stop after step 30");
        QCOMPARE(exam.sections.size(), 1); // no path is asked for
    }
};

SEARCHLAB_TEST(PrintTest);
#include "print_test.moc"
