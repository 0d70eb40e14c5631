#include "core/problems/graph/romania.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/practice/marking.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/teaching/print/trace.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTest>

namespace searchlab::testing {

/// Searches that cut, back up or meet, on the map of Russell and Norvig. The order of RBFS is their
/// figure 3.22, and the others are traced from the map's distances.
class BoundedSearchTest : public QObject {
    Q_OBJECT

    using Verdict = Quiz::Verdict;

    static Marking marked(const QString& options, const QString& answer) {
        const QString words = "romania --algorithm " + options;
        const ProblemPtr problem = problemFrom(words);
        return markOrder(problem, runFrom(words), readWrittenOrder(answer, *problem));
    }

    static Quiz quizOn(const QString& options) {
        const QString words = "romania --algorithm " + options;
        return Quiz(std::make_shared<QuestionSet>(
            makeExercise(problemFrom(words), runFrom(words), Drill::Everything)));
    }

    static void skipTo(Quiz& quiz, std::size_t step, const QString& prompt) {
        while (quiz.question().step != step || !quiz.question().prompt.contains(prompt)) {
            quiz.showAnswer();
            if (quiz.isOver()) {
                throw std::runtime_error("No such question: " + prompt.toStdString());
            }
        }
    }

    static Quiz::Feedback pick(Quiz& quiz, const QString& name) {
        const auto card = std::ranges::find(quiz.question().choices, name, &NodeChoice::name);
        return card == quiz.question().choices.end() ? quiz.choose({RomaniaProblem::cityNamed(name)})
                                                     : quiz.choose(card->state, card->node);
    }

    static Quiz::Feedback enter(Quiz& quiz, const QString& number) {
        return quiz.fillIn([&](Quiz::Field) { return number; });
    }

    static QString traceRowOf(const QString& options, int step) {
        const QString words = "romania --algorithm " + options;
        return traceOf(problemFrom(words), runFrom(words), {}, unlimited, 30).table.rows[step].join('|');
    }

private slots:
    void ordersAreMarked_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("ending");
        const auto add = [](const char* options, const char* order, const char* ending) {
            QTest::newRow(options) << options << order << ending;
        };
        add("dls", "Arad Sibiu Fagaras Bucharest", "takes the goal");
        add("dls --limit 2", "Arad Sibiu Fagaras Oradea Rimnicu Timisoara Lugoj Zerind Oradea",
            "gives up in step 9");
        add("rbfs", "Arad Sibiu Rimnicu Fagaras Rimnicu Pitesti Bucharest", "takes the goal");
        add("beam", "Arad Sibiu Rimnicu Fagaras Pitesti Bucharest", "takes the goal");
        add("hill-climbing", "Arad Sibiu Fagaras Bucharest", "takes the goal");
        add("hill-climbing --from Timisoara", "Timisoara Lugoj Mehadia", "stuck in step 3");
        add("branch-and-bound",
            "Arad Sibiu Fagaras Bucharest Oradea Rimnicu Craiova Pitesti Bucharest Craiova Timisoara Zerind",
            "ends in step 12, with nothing left");
        add("bidirectional", "Arad Bucharest Zerind Urziceni Giurgiu Pitesti Timisoara Sibiu Oradea Hirsova",
            "stops after step 10");
    }

    void ordersAreMarked() {
        QFETCH(const QString, options);
        QFETCH(const QString, order);
        QFETCH(const QString, ending);
        QVERIFY(marked(options, order).isCorrect());
        QVERIFY(!marked(options, order.section(' ', 0, -3)).isCorrect());
        const Marking tooLong = marked(options, order + " Bucharest");
        QCOMPARE(tooLong.firstWrongStep, order.count(' ') + 2);
        VERIFY_CONTAINS(tooLong.explanation, ending);
    }

    void branchAndBoundGoesOnAfterAGoal() {
        QVERIFY(
            marked("branch-and-bound", "Arad Sibiu Fagaras Bucharest Rimnicu Pitesti Bucharest").isCorrect());
        QVERIFY(marked("branch-and-bound", "Arad Sibiu Fagaras Rimnicu Pitesti").isCorrect());
        QVERIFY(marked("branch-and-bound", "Arad Sibiu Fagaras Rimnicu Pitesti Bucharest").isCorrect());
        QVERIFY(!marked("branch-and-bound", "Arad Sibiu Fagaras").isCorrect());
        VERIFY_CONTAINS(marked("branch-and-bound", "Arad Sibiu Fagaras Bucharest").explanation,
                        "best solution so far costs 450");
        VERIFY_CONTAINS(marked("branch-and-bound", "Arad Sibiu Fagaras Bucharest Giurgiu").explanation,
                        "Bucharest is a goal, so");
    }

    void rbfsStillHoldsWhatIsFarAboveIt() {
        const ProblemPtr tree = problemFrom("tree 2,29 --goal 536870912");
        std::vector<State> answer;
        for (int depth = 0; depth < 27; ++depth) {
            answer.push_back(tree->stateNamed(QString::number(1 << depth)));
        }
        answer.push_back(tree->stateNamed("3"));
        VERIFY_CONTAINS(markOrder(tree, runFrom("--algorithm rbfs"), answer).explanation, "must wait");
    }

    void sidesMayBeLabelled() {
        for (const char* text :
             {"forward: Arad; backward: Bucharest; Forward: Zerind", "Arad (F), Bucharest (B), Zerind (F)",
              "F: Arad B: Bucharest F: Zerind", "1. Arad (fwd) 2. Bucharest (bwd) 3. Zerind (fwd)"}) {
            QCOMPARE(marked("bidirectional", text).firstWrongStep, 4);
        }
        VERIFY_CONTAINS(marked("bidirectional", "Bucharest Arad").explanation, "The forward side goes first");
        VERIFY_CONTAINS(marked("bidirectional", "Arad Bucharest Zerind Urziceni Timisoara").explanation,
                        "90 against 118");
    }

    void wrongOrdersGetTheAlgorithmsOwnReason() {
        const Marking asAStar = marked("rbfs", "Arad Sibiu Rimnicu Fagaras Pitesti Bucharest");
        VERIFY_CONTAINS(asAStar.explanation, "Pitesti is not in memory");
        VERIFY_CONTAINS(asAStar.explanation, "would be right for A*");
        QCOMPARE(marked("astar", "Arad Sibiu Rimnicu Fagaras Rimnicu Pitesti").rightUnder.at(0).options,
                 "--algorithm rbfs");
        QCOMPARE(marked("dls --limit 1", "Arad Sibiu Fagaras Oradea Rimnicu Timisoara Lugoj Zerind Oradea")
                     .rightUnder.at(0)
                     .options,
                 "--limit 2");
        VERIFY_CONTAINS(marked("beam", "Arad Sibiu Zerind").explanation, "Zerind was cut from the frontier");
        VERIFY_CONTAINS(marked("hill-climbing", "Arad Sibiu Rimnicu").explanation,
                        "lowest h: 176 against 193");
        VERIFY_CONTAINS(marked("hill-climbing", "Arad Sibiu Zerind").explanation, "not a successor of Sibiu");
    }

    void rbfsAsksForLimitsAndBackedUpValues() {
        Quiz quiz = quizOn("rbfs");
        skipTo(quiz, 3, "limit");
        VERIFY_CONTAINS(enter(quiz, "447").text,
                        "parent's limit, 447, and the lowest f among its parent's other successors, 415");
        QCOMPARE(enter(quiz, "415").verdict, Verdict::Right);
        skipTo(quiz, 4, "backed up");
        VERIFY_CONTAINS(enter(quiz, "415").text, "the limit that it ran over");
        QCOMPARE(enter(quiz, "417").verdict, Verdict::Right);
        VERIFY_CONTAINS(pick(quiz, "Pitesti").text,
                        "backs out of Rimnicu Vilcea: the lowest f below it, 417, is over its limit of 415");
        VERIFY_CONTAINS(pick(quiz, "Timisoara").text, "415 is within the limit of 447");
        QCOMPARE(pick(quiz, "Fagaras").verdict, Verdict::Right);
        skipTo(quiz, 5, "backed up");
        QCOMPARE(enter(quiz, "450").verdict, Verdict::Right);
    }

    void beamAsksWhatIsCut() {
        Quiz quiz = quizOn("beam");
        skipTo(quiz, 2, "is cut");
        VERIFY_CONTAINS(pick(quiz, "Fagaras").text, "415 is among the 2 lowest");
        VERIFY_CONTAINS(pick(quiz, "Oradea").text, "is cut too");
        QCOMPARE(pick(quiz, "Timisoara").verdict, Verdict::Right);
    }

    void theClimberGetsStuck() {
        Quiz quiz = quizOn("hill-climbing --from Timisoara");
        skipTo(quiz, 2, "climber");
        VERIFY_CONTAINS(pick(quiz, "Nowhere").text, "not stuck: a successor has a lower h, 241 against 244");
        skipTo(quiz, 3, "climber");
        VERIFY_CONTAINS(pick(quiz, "Drobeta").text, "242 against 241");
        const QString praise = pick(quiz, "Nowhere").text;
        VERIFY_CONTAINS(praise, "stuck at Mehadia");
        QVERIFY(quiz.isOver());
    }

    void aBoundDecidesEachFate() {
        Quiz quiz = quizOn("branch-and-bound");
        skipTo(quiz, 5, "happens to Oradea");
        VERIFY_CONTAINS(pick(quiz, "It is expanded").text, "671, which is not below the bound of 450");
        skipTo(quiz, 9, "happens to Bucharest");
        QCOMPARE(pick(quiz, "It is the new best").verdict, Verdict::Right);

        quiz = quizOn("dls --limit 2");
        skipTo(quiz, 9, "report");
        VERIFY_CONTAINS(pick(quiz, "There is no solution").text, "a solution may lie behind them");
    }

    void theFirstMeetingIsNotTheEnd() {
        Quiz quiz = quizOn("bidirectional");
        skipTo(quiz, 8, "new best");
        QCOMPARE(enter(quiz, "418").verdict, Verdict::Right);
        VERIFY_CONTAINS(pick(quiz, "It stops").text, "146 + 183 = 329, which would beat 418");
        skipTo(quiz, 10, "stop");
        VERIFY_CONTAINS(pick(quiz, "It goes on").text, "220 + 198 = 418, so none can beat 418");
    }

    void tracesHaveEachAlgorithmsColumns() {
        QCOMPARE(traceRowOf("rbfs", 4), "4|Rimnicu Vilcea (417)|Fagaras|239|176|415|417|Bucharest (450)");
        QCOMPARE(traceRowOf("beam", 1), "1|Arad|0|366|366|Zerind (449)|Sibiu (393), Timisoara (447)");
        QCOMPARE(traceRowOf("dls --limit 1", 2), "2|Sibiu|140|0|140|1|cut off|Arad → Sibiu");
        VERIFY_CONTAINS(traceRowOf("branch-and-bound", 9), "|418|new best|418|");
        VERIFY_CONTAINS(
            traceRowOf("bidirectional", 2),
            "2|backward|Bucharest|0|0|0||Forward: Zerind (75), Timisoara (118), Sibiu (140). Backward: Urz");
        VERIFY_CONTAINS(traceRowOf("bidirectional", 8), "|418|They meet at Rimnicu Vilcea.");
    }

    void generatedGraphsShowThePoint() {
        Random random(3);
        for (int round = 0; round < 4; ++round) {
            const auto takenOf = [&](Algorithm algorithm) {
                return makeExercise(generateGraph({}, {algorithm}, random), {algorithm}, Drill::NextNode)
                    .steps;
            };
            const auto hasImproved = [](const Snapshot& step) { return step.formerBest.has_value(); };
            QCOMPARE(takenOf(Algorithm::HillClimbing).back().outcome->result.status, Status::GaveUp);
            QVERIFY(std::ranges::any_of(takenOf(Algorithm::Beam),
                                        [](const Snapshot& step) { return !step.cut.empty(); }));
            QVERIFY(std::ranges::any_of(takenOf(Algorithm::Rbfs),
                                        [](const Snapshot& step) { return !step.backedUp.empty(); }));
            QVERIFY(std::ranges::any_of(takenOf(Algorithm::BranchAndBound), hasImproved));
            QVERIFY(std::ranges::any_of(takenOf(Algorithm::Bidirectional), hasImproved));
        }
    }

    void plainStatesAreReadAsTyped() {
        const auto asRead = [](const QString& words, const QString& text) {
            return readWrittenOrder(text, *problemFrom(words));
        };
        for (const char* text : {"0,0; 5,0; 2,3", "(0, 0) -> (5, 0) -> (2, 3)", "1. 0/0\n2. 5/0\n3. 2/3",
                                 "0,0 (0), 5,0 (g = 1), 2,3 (2)"}) {
            QVERIFY2(asRead("jugs 5,3 --goal 4", text) == (std::vector<State>{{0, 0}, {5, 0}, {2, 3}}), text);
        }
        QVERIFY(asRead("pancakes 3,1,4,2", "3142 4132") ==
                asRead("pancakes 3,1,4,2", "[3,1,4,2], [4,1,3,2]"));
        VERIFY_CONTAINS(errorOf([&] { asRead("jugs 5,3 --goal 4", "0,0; 6,0"); }), "Step 2 of the answer");
        VERIFY_CONTAINS(errorOf([&] { asRead("jugs 5,3 --goal 4", "0,0; 5"); }), "Step 2 of the answer");
    }
};

SEARCHLAB_TEST(BoundedSearchTest);

} // namespace searchlab::testing

#include "bounded_search_test.moc"
