#include "core/io/lesson/lesson.hpp"
#include "core/teaching/exam/item_marking.hpp"
#include "core/teaching/exam/written_values.hpp"
#include "core/teaching/practice/path_marking.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class ExamTest : public QObject {
    Q_OBJECT

    static Item itemOf(const Exam& exam, Asked asked, std::size_t run) {
        for (const Section& section : exam.sections) {
            for (const Item& item : section.items) {
                if (item.asked == asked && (item.run == run || asked >= Asked::Admissible)) {
                    return item;
                }
            }
        }
        throw std::logic_error("It is not asked");
    }

    /// A*, with h(B) = 9 above its true distance of 7, and falling by more than the cost toward A, C and E.
    static Exam faultyExam() {
        ExamQuestion question =
            standardQuestion(QString(examGraph).replace("B,5", "B,9"), {"heuristic", "range,node=c"});
        question.runs = {RunSpec()};
        return makeExam(question);
    }

    /// Whether it holds on the edges of the node, with that h there.
    static bool isConsistentWith(double value, int node, const GraphProblem& problem,
                                 const Heuristic& heuristic) {
        const auto h = [&](int place) { return place == node ? value : heuristic.estimate(State{place}); };
        const auto holds = [&](const Graph::Edge& edge) {
            const bool touches = edge.from == node || edge.to == node;
            return !touches || (h(edge.from) <= edge.cost + h(edge.to) + 1e-9 &&
                                (edge.oneWay || h(edge.to) <= edge.cost + h(edge.from) + 1e-9));
        };
        return std::ranges::all_of(problem.graph().edges(), holds) &&
               (value == 0 || !problem.isGoal(State{node}));
    }

private slots:
    void theKeyIsTheOneWorkedByHand() {
        const Exam exam =
            makeExam(standardQuestion(examGraph, {"order", "path", "frontier,step=3", "range,node=B"}));
        QCOMPARE(itemOf(exam, Asked::Order, 0).answer, "S A B C");
        QCOMPARE(itemOf(exam, Asked::Path, 0).answer, "S A C G");
        QCOMPARE(itemOf(exam, Asked::Order, 2).answer, "S A B C E D G");
        QCOMPARE(itemOf(exam, Asked::Path, 3).answer, "S B E G");
        QCOMPARE(itemOf(exam, Asked::Frontier, 2).answer, "C E D");
        QCOMPARE(itemOf(exam, Asked::AdmissibleRange, 0).answer, "0 to 7");
        QCOMPARE(itemOf(exam, Asked::ConsistentRange, 0).answer, "4 to 6");
        QCOMPARE(exam.points(), 5 * 2 + 5 + 5 + 2);
    }

    void thePaperHasEveryRunAndNoAnswer() {
        const Exam exam = makeExam(standardQuestion(
            examGraph, {"order", "path,wording=Which way, and how far?", "trace,for=astar"}));
        const QString paper = textOfPaper(exam, Copy::Paper);
        for (const char* part : {"BFS", "DFS", "UCS", "Greedy", "A*", "(b) Which way, and how far?"}) {
            VERIFY_CONTAINS(paper, part);
        }
        QVERIFY(!paper.contains("S, A") && !paper.contains("→") && !paper.contains("Solved"));
        VERIFY_CONTAINS(textOfPaper(exam, Copy::Key), "S → A → B → C → D → G");
        QCOMPARE(exam.sections[2].items.size(), 1);
    }

    void theBoundsOnRomaniaAreThoseOfTheBook() {
        const Exam exam =
            makeExam({{}, problemFrom("romania"), {{Algorithm::IdaStar}}, parseParts({"bounds"})});
        const Item& item = exam.sections[0].items[0];
        QCOMPARE(item.answer, "366, 393, 413, 415, 417, 418");
        QCOMPARE(markItem(exam, item, "366 -> 393 -> 413 -> 415 -> 417 -> 418").credit, 1);
        QCOMPARE(markItem(exam, item, "Round 1: 366, round 2: 393; 413, 417.").credit, 0.5);
        QCOMPARE(markItem(exam, item, "1. 366 2) 393 bound 3: 413, 415, 417, 418").credit, 1);
        QVERIFY(!markItem(exam, item, "366, then lots").credit);
    }

    void aPartThatCannotBeAskedIsNamed() {
        VERIFY_CONTAINS(makeExam(standardQuestion(examGraph, {"order", "bounds"})).warnings.join(' '),
                        "needs a run of IDA*");
        VERIFY_CONTAINS(errorOf([] { makeExam(standardQuestion(examGraph, {"range,node=Q"})); }), "“Q”");
        VERIFY_CONTAINS(errorOf([] { parseParts({"order", "Order"}); }), "already");
        VERIFY_CONTAINS(errorOf([] { parseParts({"frontier,stpe=2"}); }), "step");
    }

    void answersEarnTheirRightSteps_data() {
        QTest::addColumn<int>("asked");
        QTest::addColumn<QString>("written");
        QTest::addColumn<double>("credit"); // negative if a person must look
        const auto add = [](Asked asked, const char* written, double credit) {
            QTest::addRow("%s %s", qPrintable(columnOf(asked)), written)
                << static_cast<int>(asked) << written << credit;
        };
        for (const char* right :
             {"S A B C E D G", "sabced", "S -> A -> B -> C -> E -> D", "1. S 2. A 3. B 4. C 5. E 6. D"}) {
            add(Asked::Order, right, 1);
        }
        add(Asked::Order, "S A B E C D G", 3.0 / 7);
        add(Asked::Order, "S A", 2.0 / 7);
        add(Asked::Order, "S A B C E D G G", 7.0 / 8);
        add(Asked::Order, "A B", 0);
        add(Asked::Order, " - ", 0);
        add(Asked::Order, "S A Q", -1);
        add(Asked::Order, "???", -1);
        for (const char* right : {"S A B C D G", "S-A-B-C-D-G (10)", "SABCDG = 10",
                                  "s, a, b, c, d, g, cost: 1+2+2+3+2", "S(0) A(1) B(3) C(5) D(8) G(10)"}) {
            add(Asked::Path, right, 1);
        }
        add(Asked::Path, "S A B C D G, 11", 0.75);
        add(Asked::Path, "cost 99: S A B C D G", 0.75);
        add(Asked::Path, "S A C G", 2.0 / 6);
        add(Asked::Path, "no path", 0);
        add(Asked::Path, "ten", -1);
        add(Asked::Frontier, "[(C, 5), (E, 6), (D, 13)]", 1);
        add(Asked::Frontier, "C:5 E:6 D:13", 1);
        add(Asked::Frontier, "C D E", 0.5);
        add(Asked::Frontier, "C E", 2.0 / 3);
        add(Asked::Frontier, "empty", 0);
        add(Asked::Frontier, "S-A-B-C, S-A-B-E, S-A-D", -1);
    }

    void answersEarnTheirRightSteps() {
        QFETCH(const int, asked);
        QFETCH(const QString, written);
        QFETCH(const double, credit);
        const Exam exam = makeExam(standardQuestion(examGraph, {"order", "path", "frontier,step=3"}));
        const ItemMark mark = markItem(exam, itemOf(exam, static_cast<Asked>(asked), 2), written);
        QVERIFY2(qFuzzyCompare(2 + mark.credit.value_or(-1), 2 + credit), qPrintable(mark.feedback));
        QCOMPARE(mark.mistake.isEmpty(), credit == 1);
    }

    void aVerdictMustSayWhere() {
        const Exam exam = faultyExam();
        const auto credit = [&](Asked asked, const char* written) {
            return markItem(exam, itemOf(exam, asked, 0), written).credit.value_or(-1);
        };
        for (const char* right :
             {"no: B", "Admissible: no, B", "No, at node b", "not admissible because h(B) = 9 > 7"}) {
            QCOMPARE(credit(Asked::Admissible, right), 1);
        }
        QCOMPARE(credit(Asked::Admissible, "No."), 0.5);
        QCOMPARE(credit(Asked::Admissible, "no, B and C"), 0.5);
        QCOMPARE(credit(Asked::Admissible, "Yes"), 0);
        for (const char* unclear : {"maybe", "yes/no", "Y → S fails", "admissible?"}) {
            QCOMPARE(credit(Asked::Admissible, unclear), -1);
        }
        for (const char* unclear : {"9 to 0", "inf", "46058"}) {
            QCOMPARE(credit(Asked::AdmissibleRange, unclear), -1);
        }
        QCOMPARE(credit(Asked::Consistent, "no, on the edge from B to C"), 1);
        QCOMPARE(credit(Asked::Consistent, "inconsistent: E-B"), 1);
        QCOMPARE(credit(Asked::Consistent, "no S B"), 0.5);
        // B → C needs at least 7, and C → D allows at most 4.
        QCOMPARE(credit(Asked::ConsistentRange, "None"), 1);
        QCOMPARE(credit(Asked::ConsistentRange, "0 to 4"), 0);
        QCOMPARE(credit(Asked::AdmissibleRange, "h(C) <= 5"), 1);
        QCOMPARE(credit(Asked::AdmissibleRange, "1-5"), 0.5);
    }

    void rangesAreReadAsPeopleWriteThem() {
        for (const char* text :
             {"2 to 5", "[2, 5]", "2-5", "2..5", "2 ≤ h(B) ≤ 5", "between 2 and 5.", "h(B) in [2;5]"}) {
            QCOMPARE(describeInterval(readInterval(text)), "2 to 5");
        }
        for (const char* text : {"2 or more", "[2, ∞)", ">= 2", "2 to inf"}) {
            QCOMPARE(describeInterval(readInterval(text)), "2 or more");
        }
        for (const char* text : {"2 < h < 5", "(2, 5)", "[2, 5)", "small"}) {
            VERIFY_CONTAINS(errorOf([&] { readInterval(text); }), "2 to 5");
        }
    }

    void rangesAgreeWithTryingEveryValue() {
        Random random(13);
        for (int round = 0; round < 150; ++round) {
            const ProblemPtr problem = randomGraph(random);
            const HeuristicPtr heuristic = problem->heuristicNamed({}).make(*problem, {});
            const int node = random.between(0, problem->placeCount() - 1);
            const Ranges ranges = rangesOf(*problem, *heuristic, {node});
            QVERIFY(isSameCost(ranges.admissible.high, cheapestSolution(*problem->withStart({node}))));
            for (int quarters = 0; quarters < 120; ++quarters) {
                const double value = quarters / 4.0;
                QCOMPARE(
                    !isCheaper(value, ranges.consistent.low) && !isCheaper(ranges.consistent.high, value),
                    isConsistentWith(value, node, dynamic_cast<const GraphProblem&>(*problem), *heuristic));
            }
        }
    }

    void aWrongPathGetsItsReason() {
        const ProblemPtr romania = problemFrom("romania");
        const auto said = [&](const char* text) {
            return markPath(romania, {}, readWrittenPath(text, *romania)).explanation;
        };
        VERIFY_CONTAINS(said("Arad Sibiu Fagaras Bucharest"), "at cost 450, but not the one");
        VERIFY_CONTAINS(said("Arad Sibiu Fagaras Bucharest"), "greedy search");
        VERIFY_CONTAINS(said("Arad Bucharest"), "No move leads from Arad to Bucharest");
        VERIFY_CONTAINS(said("Arad; Sibiu; RV; Fagaras; Pitesti; Bucharest"), "is the order of expansion");
        VERIFY_CONTAINS(said("Arad Sibiu RV Pitesti Bucharest (450)"), "costs 418, not 450");
    }

    void aCostIsToldFromNamesWithDigits() {
        const auto costIn = [](const ProblemPtr& problem, const char* text) {
            return readWrittenPath(text, *problem).cost.value_or(-1);
        };
        const ProblemPtr named = graphIn("from,to,cost\nStart,n3,1\nn3,Goal,1");
        const ProblemPtr numbered = graphIn("from,to,cost\n0,3,1\n3,4,1");
        for (const char* text : {"Start n3 Goal (99)", "Start n3 Goal 99", "Start n3 Goal = 99"}) {
            QCOMPARE(costIn(named, text), 99);
        }
        QCOMPARE(costIn(numbered, "0 3 4 (99)"), 99);
        QCOMPARE(costIn(numbered, "0 3 4"), -1);
        QCOMPARE(costIn(problemFrom("tiles 123405786"), "right down (99)"), 99);
    }

    void aNodeMayBeCalledLikeAWord() {
        const Exam exam =
            makeExam({{},
                      graphIn("from,to,cost\nS,In,1\nIn,To,1\nTo,G,1\n\nnode,h\nS,3\nIn,9\nTo,1\nG,0"),
                      {RunSpec()},
                      parseParts({"heuristic"})});
        QCOMPARE(markItem(exam, itemOf(exam, Asked::Consistent, 0), "no, from In to To").credit, 1);
    }

    void anUnsolvableBoardStillHasItsWorksheet() {
        const Exam exam = makeExam(worksheetOn(problemFrom("tiles 213456780"), {}));
        QCOMPARE(itemOf(exam, Asked::Path, 0).answer, "none");
    }

    void aPathOnABoardMayBeItsMoves() {
        const ProblemPtr board = problemFrom("tiles 123405786");
        for (const char* text : {"right, down", "R D, cost 2", "123405786 123450786 123456780"}) {
            QVERIFY2(markPath(board, {}, readWrittenPath(text, *board)).isCorrect(), text);
        }
        QCOMPARE(markPath(board, {}, readWrittenPath("right up", *board)).firstWrongStep, 3);
    }

    void anotherCheapestPathIsRightOnlyWithAnyTies() {
        const ProblemPtr square = graphIn("S,A,1\nS,B,1\nA,G,1\nB,G,1");
        const WrittenPath other = readWrittenPath("S B G", *square);
        QVERIFY(!markPath(square, {Algorithm::Ucs}, other).isCorrect());
        QVERIFY(markPath(square, {Algorithm::Ucs}, other, TieRule::Any).isCorrect());
    }

    void aLessonKeepsItsQuestion() {
        const Lesson stored = readLessonFile(dataPath("question-version-2.searchlab"));
        const std::vector<QuestionPart> parts =
            parseParts({"order,points=2.5", "trace,for=astar", "frontier,step=3",
                        "range,node=B,wording=How high may h({node}) be?"});
        QVERIFY(stored.scenes[0].parts == parts);
        QVERIFY(parseLesson(writeLesson(stored)).scenes[0].parts == parts);
        QCOMPARE(makeExam(ExamQuestion::of(stored.scenes[0])).sections[3].prompt, "How high may h(B) be?");
    }
};

SEARCHLAB_TEST(ExamTest);

} // namespace searchlab::testing

#include "exam_test.moc"
