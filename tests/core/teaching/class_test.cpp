#include "core/teaching/grading/grading.hpp"
#include "core/teaching/homework/online_question.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace searchlab::testing {

class ClassTest : public QObject {
    Q_OBJECT

    static Homework homeworkFor(const QStringList& ids, std::uint64_t seed = 1,
                                const ExamQuestion& question = standardQuestion()) {
        std::vector<Student> roster;
        for (const QString& id : ids) {
            roster.push_back({id});
        }
        return makeHomework(question, roster, seed);
    }

    /// Everybody has the lecturer's own graph, whose answers are known.
    static Gradebook marksFor(const QByteArray& table, const QStringList& parts = {"order", "path"}) {
        const ExamQuestion question = standardQuestion(examGraph, parts);
        const Scene scene{.problem = question.problem,
                          .runs = {{Algorithm::Bfs}, {Algorithm::Greedy}},
                          .parts = question.parts};
        return gradeAnswers({{"007", scene}, {"Ada", scene}}, table);
    }

    static QStringList textsIn(const QByteArray& xml, const QString& element) {
        QStringList texts;
        QXmlStreamReader reader(xml);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element) {
                texts << reader.readElementText();
            }
        }
        return reader.hasError() ? QStringList() : texts;
    }

private slots:
    void aLateStudentChangesNobodyElses() {
        const NamedFiles early = tablesAndProblemsOf(homeworkFor({"s1", "s2"}));
        const NamedFiles late = tablesAndProblemsOf(homeworkFor({"s2", "s0", "s1"}));
        for (const char* path : {"problems/s1.searchlab", "problems/s2.searchlab"}) {
            QCOMPARE(late.at(path), early.at(path));
        }
        QVERIFY(tablesAndProblemsOf(homeworkFor({"s1", "s2"}, 2)).at("key.csv") != early.at("key.csv"));
        QCOMPARE(early.at("answers.csv").left(40), "student,run,order,path\ns1,bfs,,\ns1,dfs,,");
    }

    void theKeyEarnsFullMarksWhateverTheIds_data() {
        QTest::addColumn<QString>("words");
        for (const char* words : {"romania", "tiles 123405786", "grid maze 5x5 2", "jugs 5,3 --goal 4"}) {
            QTest::newRow(words) << words;
        }
    }

    void theKeyEarnsFullMarksWhateverTheIds() {
        QFETCH(const QString, words);
        const ExamQuestion question{
            "T",
            problemFrom(words),
            {{Algorithm::AStar}, {Algorithm::AStar, "zero"}, {Algorithm::IdaStar}},
            parseParts({"order", "path", "trace", "frontier", "bounds", "heuristic", "range"})};
        const QTemporaryDir folder;
        const NamedFiles files =
            tablesAndProblemsOf(homeworkFor({"=SUM(A1)", "../up", "O'Neil, \"Jo\""}, 1, question));
        writeHomework(folder.path(), files);
        VERIFY_CONTAINS(QString(files.at("key.csv")), "\n'=SUM(A1),astar:");
        const Gradebook book = gradeAnswers(readHomework(folder.path()), files.at("key.csv"));
        QCOMPARE(book.rows.size(), 3);
        for (const GradeRow& row : book.rows) {
            QVERIFY2(row.cells[0] == "1", qPrintable(row.student + row.feedback));
        }
        QVERIFY(!book.table().toCsv().contains("\n="));
    }

    void partOfAnAnswerEarnsPartOfItsPoints() {
        const Gradebook book =
            marksFor("Week 3\n\nStudent;Algorithm;Order;Path;Total cost\n7;Breadth-first;S A "
                     "C;S A C G;13\n;greedy;\"S\nB\nE\";s-b-e-g;15\n");
        QCOMPARE(book.rows[0].cells, QStringList({"0.7917", "4.75", "6", ""})); // 1 + 1 + 2 + 0.75
        VERIFY_CONTAINS(book.rows[0].feedback, "BFS, order: Step 3 takes B, not C.");
        QCOMPARE(book.rows[1].cells[0], "0");
        QCOMPARE(book.rows[1].feedback, "The table has no row for this student.");
        QCOMPARE(marksFor("student,run,path,cost\n007,bfs,SACG,\n007,greedy,16: SBEG,").rows[0].cells[0],
                 "0.875");
    }

    void whatCannotBeReadIsFlaggedAndHasNoScore_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("reason");
        QTest::newRow("a name") << QByteArray("ada,bfs,S A Q,") << "could not be read";
        QTest::newRow("a run") << QByteArray("ada,beam,S A,") << "which run “beam” is";
        QTest::newRow("two answers") << QByteArray("ada,bfs,S A,\nAda,bfs,S B,") << "several answers";
        QTest::newRow("bare commas") << QByteArray("ada,bfs,S,A,B,C") << "more cells than the header";
        QTest::newRow("one bare comma") << QByteArray("ada,bfs,S,A") << "quotation marks";
        QTest::newRow("a student") << QByteArray("Adda,bfs,S A,") << "The nearest is “Ada”";
    }

    void whatCannotBeReadIsFlaggedAndHasNoScore() {
        QFETCH(const QByteArray, rows);
        QFETCH(const QString, reason);
        const Gradebook book = marksFor("student,run,order,path\n" + rows);
        QVERIFY(book.rows.back().needsPerson() && !book.rows[0].needsPerson());
        QCOMPARE(book.rows.back().cells[0], "");
        VERIFY_CONTAINS(book.rows.back().feedback, reason);
    }

    void theMarksHaveTheRostersNames() {
        const QTemporaryDir folder;
        const NamedFiles files =
            tablesAndProblemsOf(makeHomework(standardQuestion(), {{"s1", "Ada *L*"}}, 1));
        writeHomework(folder.path(), files);
        VERIFY_CONTAINS(gradeAnswers(readHomework(folder.path()), files.at("key.csv")).table().toCsv(),
                        "s1,Ada *L*,1,");
    }

    void aForgottenIdIsNobodys() {
        const Gradebook book =
            marksFor("student,run,order\n007,bfs,SABC\n007,greedy,SBE\nAda,bfs,SABC\n,greedy,SBE");
        QCOMPARE(book.rows[0].feedback, "Needs a person. Line 5: The row names no student.");
        QCOMPARE(book.rows[2].cells[0], "0.5");
    }

    void aClassIsWarnedOfWhatVariantsCannotDo() {
        const auto warningsOf = [](const ExamQuestion& question) {
            return homeworkFor({"1", "2", "3", "4"}, 1, question).warnings.join(' ');
        };
        VERIFY_CONTAINS(warningsOf({{}, problemFrom("tiles 123456708"), {RunSpec()}, usualParts()}),
                        "share a problem");
        VERIFY_CONTAINS(
            warningsOf(
                {{}, graphIn(examGraph), {RunSpec(), {Algorithm::AStar, "straight-line"}}, usualParts()}),
            "Two runs are the same");
        // No small whole costs bring the cheapest path to over 300.
        const ExamQuestion bounded{{},
                                   problemFrom("romania"),
                                   {{.algorithm = Algorithm::BranchAndBound, .limit = 300}},
                                   usualParts()};
        VERIFY_CONTAINS(warningsOf(bounded), "other searches go wrong");
        QCOMPARE(warningsOf(standardQuestion()), "");
    }

    void aTraceCountsOnceAPersonMarksIt() {
        const QStringList parts{"order", "trace,for=bfs"};
        const Gradebook before = marksFor("student,run,order,trace\n007,bfs,SABC,\n007,greedy,SBE,", parts);
        QCOMPARE(before.rows[0].cells[0], "1");
        VERIFY_CONTAINS(before.notes.join(' '), "Mark them by hand");
        QCOMPARE(
            marksFor("student,run,order,trace\n007,bfs,SABC,2/4\n007,greedy,SBE,", parts).rows[0].cells[0],
            "0.75");
    }

    void theCommonestMistakeComesFirst() {
        const Gradebook book =
            marksFor("student,run,order\n007,bfs,SABC\n007,greedy,SB\nAda,bfs,SAB\nAda,greedy,SB");
        QCOMPARE(book.mistakes()[0].mistake, "Greedy, order: it stops too soon");
        QCOMPARE(book.mistakes()[0].students, 2);
    }

    void typedAnswersAreNeverOverwritten() {
        const QTemporaryDir folder;
        const QString answers = folder.filePath("answers.csv");
        writeHomework(folder.path(), tablesAndProblemsOf(homeworkFor({"s1"})));
        const QByteArray typed = "student,order\ns1,S A\n";
        writeFile(answers, typed);
        VERIFY_CONTAINS(
            writeHomework(folder.path(), tablesAndProblemsOf(homeworkFor({"s1", "s2"}))).join(' '),
            "left as it is");
        const QByteArray key = readFile(folder.filePath("key.csv"));
        VERIFY_CONTAINS(
            errorOf([&] { writeHomework(folder.path(), tablesAndProblemsOf(homeworkFor({"s1"}, 2))); }),
            "another homework");
        QCOMPARE(readFile(answers), typed);
        QCOMPARE(readFile(folder.filePath("key.csv")), key);
    }

    void aFullDiskIsAnError() {
        NEEDS_A_FULL_DISK();
        const QTemporaryDir folder;
        const NamedFiles files = tablesAndProblemsOf(homeworkFor({"s1"}));
        const FullDisk full(200);
        VERIFY_CONTAINS(errorOf([&] { writeHomework(folder.path(), files); }), FullDisk::cause);
    }

    void namesStayTextInLearningSystems() {
        const ExamQuestion question{
            "A/B <i>",
            graphIn("from,to,cost\nS,x}~#*,1\nx}~#*,[answer1]{1:SA:=y},1\n[answer1]{1:SA:=y},G,1"),
            {{Algorithm::Ucs}},
            parseParts({"order,wording=<b>{2:NM:=1} [answer1]"})};
        const Homework homework{{{{"s1"}, makeExam(question)}}};
        const QStringList texts = textsIn(moodleXmlOf(homework, {"png"}), "text");
        QCOMPARE(texts.value(0), "$course$/top/A//B <i>");
        QCOMPARE(texts[2].count(QRegularExpression("[^\\\\][}]")), 2); // the wording's, and the gap's end
        QVERIFY(!texts[2].contains("{2:"));
        VERIFY_CONTAINS(texts[2], "{8:SHORTANSWER:=S x\\}&#126;\\#\\* [answer1]{1:SA:=y\\} G~");
        VERIFY_CONTAINS(texts[2], "~%25%S~%25%S *~");
        VERIFY_CONTAINS(texts[2], "&lt;b&gt;");

        const QByteArray package = qtiPackageOf(homework, {"png"});
        const QString manifest = fileInZip(package, "imsmanifest.xml").value();
        const auto pathOf = [&](const char* suffix) {
            return QRegularExpression(QString("file href=.([\\w/.]*%1)").arg(suffix))
                .match(manifest)
                .captured(1);
        };
        QCOMPARE(fileInZip(package, pathOf("png")), "png");
        const QStringList materials = textsIn(fileInZip(package, pathOf("xml")).value(), "mattext");
        QCOMPARE(materials.value(0).count("[searchlab_gap_1]"), 1);
        VERIFY_CONTAINS(materials[0], pathOf("png"));
        QVERIFY(materials.contains("S, x}~#*, [answer1]{1:SA:=y}"));
    }
};

SEARCHLAB_TEST(ClassTest);

} // namespace searchlab::testing

#include "class_test.moc"
