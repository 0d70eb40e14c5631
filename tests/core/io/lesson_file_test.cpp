#include "core/engine/solve.hpp"
#include "core/io/lesson/lesson.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTemporaryDir>

namespace searchlab::testing {

class LessonFileTest : public QObject {
    Q_OBJECT

    static QString fixture() { return readTextFile(dataPath("lesson-version-1.searchlab")); }

    static void checkFixture(const Lesson& lesson) {
        const Scene& scene = lesson.scenes[0];
        QCOMPARE(lesson.title + '|' + scene.title + '|' + scene.notes,
                 "Every field of version 1|A graph|Two lines of notes.");
        QVERIFY(scene.page == Page::Compare && scene.step == 2 && lesson.scenes[1].step == unlimited);
        QCOMPARE(scene.runs[0], (RunSpec{Algorithm::AStar, "table", 1.5, Preset::Cs188, GoalTest::Generate,
                                         Ties::Lifo, Order::Reverse, Duplicates::Path}));
        QCOMPARE(*scene.runs[1].script, (Script{"mine.py", "def h(state):\n    return 0\n", "h"}));
        const auto& route = dynamic_cast<const GraphProblem&>(*scene.problem);
        QCOMPARE(route.graph().places(),
                 (std::vector<Graph::Place>{
                     {"S", {0, -1.5}, 3, "n0"}, {"G", {10, 0}}, {"Dead end", {5, 5}, infinity}}));
        QCOMPARE(route.graph().edges(), (std::vector<Graph::Edge>{{0, 1, 4.25, true}, {2, 0, 9}}));
        QCOMPARE(route.goals(), (std::vector{1, 2}));
        std::vector<double> costs;
        for (const Scene& each : lesson.scenes) {
            costs.push_back(solve(*each.problem, RunSpec{Algorithm::Ucs}).cost);
        }
        QCOMPARE(costs, (std::vector<double>{4.25, 1 + 3 + 1 + 1, 70 + 75 + 120, 2, 3}));
    }

    /// Of each run in a scene of a built-in lesson, to two decimals.
    static QString costsIn(const QString& name, std::size_t index) {
        const Scene scene = readLessonFile(":/lessons/" + name + ".json").scenes[index];
        QStringList costs;
        for (const RunSpec& run : scene.runs) {
            costs << QString::number(solve(*scene.problem, run).cost, 'g', 4);
        }
        return costs.join(' ');
    }

private slots:
    void versionOneStaysReadable() { checkFixture(parseLesson(fixture())); }

    void versionTwoStaysReadable() {
        const Lesson read = readLessonFile(dataPath("lesson-version-2.searchlab"));
        for (const Lesson& lesson : {read, parseLesson(writeLesson(read))}) {
            const Scene& scene = lesson.scenes[0];
            QCOMPARE(scene.notes + '|' + scene.speakerNotes, "**Ask:** which is next?|Wait for *Pitesti*.");
            QCOMPARE(scene.stops, (std::vector<std::uint64_t>{2, 3, 4, unlimited}));
            QCOMPARE(lesson.scenes[1].stops, (std::vector<std::uint64_t>{0, 7, unlimited}));
            QVERIFY(scene.step == 2 && lesson.scenes[1].step == 1 && lesson.scenes[1].view == ViewChoices());
            std::vector<int> options;
            for (std::size_t choice = 0; choice < choiceCount; ++choice) {
                options.push_back(scene.view.at(static_cast<Choice>(choice), -1));
            }
            QCOMPARE(options, (std::vector{1, 0, 2, 1, 1, 0, 3, 1, 1, 4, 5, 2, -1}));
        }
        const auto faultWith = [text = writeLesson(read)](const QString& right, const QString& wrong) {
            return errorOf([&] { parseLesson(QString(text).replace(right, wrong)); });
        };
        VERIFY_CONTAINS(faultWith(R"("tree")", R"("trees")"),
                        "Scene 1: view: stage: There is no choice “trees”");
        VERIFY_CONTAINS(faultWith("0, 7", "0, seven"), "Scene 2: stops: “seven” is no stop");
    }

    void aLessonIsWrittenAsVersionOneIfItCanBe() {
        Lesson lesson = parseLesson(fixture().replace("Two lines", "*Two* lines"));
        VERIFY_CONTAINS(writeLesson(lesson), R"("version": 1)");
        VERIFY_CONTAINS(writeLesson(lesson), R"("*Two* lines of notes.")");
        lesson.scenes[0].notes = "*Two* lines";
        VERIFY_CONTAINS(writeLesson(lesson), R"("version": 2)");
    }

    void savingKeepsEverything() {
        checkFixture(parseLesson(writeLesson(parseLesson(fixture()))));
        Random random(2);
        for (int round = 0; round < 50; ++round) {
            const ProblemPtr problem = randomProblem(random);
            const Scene scene{"<b>\"%1\\",
                              QString("two  spaces,\na break ").repeated(round),
                              Page::Explore,
                              problem,
                              {randomRun(*problem, random)}};
            const Scene back = parseLesson(writeLesson({{}, {scene}})).scenes[0];
            QVERIFY(back.title == scene.title && back.notes == scene.notes && back.runs == scene.runs);
            QCOMPARE(solve(*back.problem, back.runs[0], {50}).counters.generated,
                     solve(*problem, scene.runs[0], {50}).counters.generated);
        }
    }

    void faultsNameTheirPlace() {
        const auto faultWith = [](const QString& right, const QString& wrong) {
            return errorOf([&] { parseLesson(fixture().replace(right, wrong)); });
        };
        VERIFY_CONTAINS(faultWith(R"("version": 1)", R"("version": 3, "sound": true)"),
                        "version 3, from a newer Search Lab");
        VERIFY_CONTAINS(faultWith(R"("cost": 9)", R"("cost": -9)"),
                        "Scene 1: problem: edge 2: “cost” must be a number from 0");
        VERIFY_CONTAINS(faultWith(R"("cost": 9)", R"("cots": 9)"), "Did you mean cost?");
        VERIFY_CONTAINS(faultWith(R"("to": "S")", R"("to": "Dead and")"), "Did you mean Dead end?");
        VERIFY_CONTAINS(faultWith(R"("x": 10, "y": 0)", R"("id": "g")"), "for every node, or for none");
        VERIFY_CONTAINS(faultWith(R"("function": "h")", R"("isAllowed": true)"),
                        "There is no field “isAllowed”");
        VERIFY_CONTAINS(faultWith(R"("2,0")", R"("1,0")"), "Scene 2: problem: The goal: 1,0 is a wall");
        VERIFY_CONTAINS(faultWith(R"("step": 2,)", R"("step": 2)"), "Line 11 is not valid JSON");
    }

    void aLessonNeverOpensAnotherFile() {
        const QTemporaryDir folder;
        writeTextFile(folder.filePath("board.txt"), "1 2 0 / 3 4 5");
        QVERIFY(errorOf([&] {
                    parseLesson(fixture().replace("1 2 0 / 3 4 5", folder.filePath("board.txt")));
                }) != "no error");
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week3.searchlab");
        Lesson lesson = parseLesson(fixture());
        saveLessonFile(path, lesson);
        VERIFY_CONTAINS(errorOf([&] { saveLessonFile(path + "/inside", lesson); }), "Cannot write");
        lesson.title = QString(largestFileBytes / 3 + 1, u'€');
        VERIFY_CONTAINS(errorOf([&] { saveLessonFile(path, lesson); }), "could not be opened again");
        checkFixture(readLessonFile(path));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"week3.searchlab"});
    }

    void theLessonsOnGraphsAndGridsSayWhatHappens() {
        QCOMPARE(costsIn("15-inconsistent-heuristic", 1), "10 8");
        QCOMPARE(costsIn("16-goal-test-too-early", 0), "10 7");
        QCOMPARE(costsIn("17-manhattan-city-blocks", 0), "22");
        QCOMPARE(costsIn("17-manhattan-city-blocks", 1), "28 28");
        QCOMPARE(costsIn("19-manhattan-with-diagonals", 0), "19.07 16.49");
    }
};

SEARCHLAB_TEST(LessonFileTest);

} // namespace searchlab::testing

#include "lesson_file_test.moc"
