#include "core/problems/graph/romania.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

class QuizTest : public QObject {
    Q_OBJECT

    using Verdict = Quiz::Verdict;

    static Quiz quizOn(const QString& words, Drill drill) {
        return Quiz(std::make_shared<QuestionSet>(makeExercise(problemFrom(words), runFrom(words), drill)));
    }

    static Quiz::Feedback pick(Quiz& quiz, const QString& city) {
        return quiz.choose({RomaniaProblem::cityNamed(city)});
    }

    static Quiz::Feedback enter(Quiz& quiz, const QString& numbers) {
        QStringList left = numbers.split(' ');
        return quiz.fillIn([&](Quiz::Field) { return left.isEmpty() ? QString() : left.takeFirst(); });
    }

    /// Every wrong choice has a reason, and the one that the reference search takes is offered and right.
    static void checkNextNode(Quiz& quiz, const State& due) {
        const Question& question = quiz.question();
        std::optional<NodeChoice> right;
        for (const NodeChoice& choice : question.choices) {
            const Judgement judgement = quiz.exercise().judge(question, choice.state, choice.node);
            const bool isRight = judgement.kind == Judgement::Kind::Right;
            QCOMPARE(judgement.reason.isEmpty(), isRight);
            QVERIFY(!isRight || choice.state == due);
            right = isRight ? choice : right;
        }
        QVERIFY(right && question.picture->frontier.empty() && !question.picture->outcome);
        const Rules& drawn = question.picture->rules;
        QVERIFY(!usesWeight(quiz.exercise().steps[0].rules.algorithm) || drawn.f(2, 3) == 2);
        QCOMPARE(quiz.choose(due, right->node).verdict, Verdict::Right);
    }

    static void checkDecision(Quiz& quiz) {
        const std::vector<NodeChoice> choices = quiz.question().choices;
        const auto isRight = [](const NodeChoice& choice) {
            return choice.judgement.kind == Judgement::Kind::Right;
        };
        QCOMPARE(std::ranges::count_if(choices, isRight), 1);
        const NodeChoice& right = *std::ranges::find_if(choices, isRight);
        QCOMPARE(quiz.choose(right.state, right.node).verdict, Verdict::Right);
    }

    static void checkValues(Quiz& quiz, const Heuristic& heuristic) {
        const Question& question = quiz.question();
        const auto typed = [&](double error) {
            return [&question, &heuristic, error](Quiz::Field field) {
                const BlankRow& row = question.rows[field.row];
                const double value = field.quantity == NodeValue::H ? heuristic.estimate(row.state)
                                                                    : row[field.quantity].value;
                return QString::number(std::isinf(value) && error > 0 ? 0 : value + error, 'g', 12);
            };
        };
        QCOMPARE(quiz.fillIn(typed(1)).faultyFields.size(), fieldsOf(question).size());
        QCOMPARE(quiz.fillIn(typed(0)).verdict, Verdict::Right);
    }

private slots:
    void aWrongNodeGetsItsReasonAndAnotherTry() {
        Quiz quiz = quizOn("romania", Drill::NextNode);
        QCOMPARE(pick(quiz, "Sibiu").verdict, Verdict::Right);
        const Quiz::Feedback wrong = pick(quiz, "Fagaras");
        QCOMPARE(wrong.verdict, Verdict::Wrong);
        VERIFY_CONTAINS(wrong.text,
                        "Fagaras has the lower h, but A* takes the lowest g + h: 413 against 415");
        QVERIFY(!wrong.text.contains("Rimnicu"));
        VERIFY_CONTAINS(pick(quiz, "Zerind").text, "Zerind has the lower g");
        for (const char* city : {"Rimnicu Vilcea", "Fagaras"}) {
            QCOMPARE(pick(quiz, city).verdict, Verdict::Right);
        }
        VERIFY_CONTAINS(pick(quiz, "Bucharest").text, "417 against 450");
        QVERIFY(quiz.showAnswer().text.startsWith("It is Pitesti."));
        QCOMPARE(pick(quiz, "Bucharest").verdict, Verdict::Right);
        QVERIFY(quiz.isOver());
        QCOMPARE(quiz.score(), "3 of 5 right at the first try");
    }

    void aStateOnBothFrontiersIsChosenByItsCard() {
        Quiz quiz = quizOn("romania --algorithm bidirectional-astar", Drill::NextNode);
        while (quiz.question().step < 5) {
            quiz.showAnswer();
        }
        QCOMPARE(pick(quiz, "Rimnicu Vilcea").verdict, Verdict::Unfinished);
        QCOMPARE(quiz.question().step, 5U);
    }

    void aShownAnswerAlwaysNamesItsBoard() {
        Quiz quiz = quizOn("tiles 867254301 --algorithm idastar", Drill::NextNode);
        QVERIFY(!quiz.isOver());
        while (!quiz.isOver()) {
            const State& due = quiz.exercise().taken[quiz.question().step - 1].state;
            VERIFY_CONTAINS(quiz.showAnswer().text, quiz.exercise().problem->label(due));
        }
    }

    void everyAlgorithmHasItsOwnReasons() {
        const auto reason = [](const QString& algorithm, const QString& cities) {
            Quiz quiz = quizOn("romania --algorithm " + algorithm, Drill::NextNode);
            QString last;
            for (const QString& city : cities.split(' ')) {
                last = pick(quiz, city).text;
            }
            return last;
        };
        VERIFY_CONTAINS(reason("ucs", "Sibiu"), "lowest g: 75 against 140");
        VERIFY_CONTAINS(reason("greedy", "Zerind"),
                        "has the lower g, but greedy search takes the lowest h: 253");
        VERIFY_CONTAINS(reason("astar --weight 2", "Zerind"), "g + 2 × h: 646 against 823");
        VERIFY_CONTAINS(reason("bfs", "Zerind"), "from A to Z");
        VERIFY_CONTAINS(reason("bfs", "Sibiu Fagaras"), "takes the oldest node, and one from step 1");
        VERIFY_CONTAINS(reason("dfs", "Sibiu Zerind"), "takes the newest node, and one from step 2");
        VERIFY_CONTAINS(reason("ids", "Sibiu"), "its depth has reached the bound of 0");
        VERIFY_CONTAINS(reason("idastar", "Sibiu Fagaras"), "f = 140 + 253 = 393 is over the bound of 366");
        VERIFY_CONTAINS(reason("idastar", "Sibiu Arad"), "This round is not over");
    }

    void aTieIsNotWrong() {
        Quiz quiz = quizOn("tiles 123456708 --algorithm ucs --ties fifo", Drill::NextNode);
        const Quiz::Feedback feedback = quiz.choose({1, 2, 3, 4, 5, 6, 7, 8, 0});
        QCOMPARE(feedback.verdict, Verdict::Tie);
        VERIFY_CONTAINS(feedback.text, "Only the tie rule separates");
        QCOMPARE(quiz.score(), "1 of 1 right at the first try");
    }

    void wrongNumbersAreTracedToTheirSlip() {
        Quiz quiz = quizOn("romania", Drill::Values);
        QCOMPARE(enter(quiz, "140 253").verdict, Verdict::Unfinished);
        QCOMPARE(enter(quiz, "140 253 393 118 329 447 75 374 75+374").verdict, Verdict::Right);
        const QString others = " 291 380 671 220 193 413";
        VERIFY_CONTAINS(enter(quiz, "99 176 275" + others).text, "g of Fagaras: 99 is the last move alone");
        VERIFY_CONTAINS(enter(quiz, "492 176 668" + others).text, "h is no part of g");
        VERIFY_CONTAINS(enter(quiz, "239 253 492" + others).text, "its parent's h");
        VERIFY_CONTAINS(enter(quiz, "239 176 425" + others).text, "239 + 176");
        QCOMPARE(enter(quiz, "239 176 415" + others).verdict, Verdict::Right);
        QCOMPARE(quiz.score(), "1 of 2 right at the first try");
    }

    /// Russell and Norvig give this board 8 misplaced tiles and a Manhattan distance of 18.
    void estimatesOfTheBooksBoard() {
        Quiz quiz = quizOn("tiles 724506831 --goal blank-first --algorithm bfs", Drill::Estimates);
        VERIFY_CONTAINS(enter(quiz, "8").text, "“Hamming” gives");
        VERIFY_CONTAINS(enter(quiz, "20").text, "counts the blank");
        VERIFY_CONTAINS(enter(quiz, "17").text, "3 + 1 + 2 + 2 + 3 + 2 + 2 + 3");
        QCOMPARE(enter(quiz, "18").verdict, Verdict::Right);
    }

    void numbersAreReadAsTyped() {
        for (const char* text : {"0.75", " ,75", "0,75", "3/4", "3 ÷ 4", "0.5 + 1/4", "h = 0.75"}) {
            QCOMPARE(readTypedNumber(text), 0.75);
        }
        QCOMPARE(readTypedNumber("1,200"), 1200);
        for (const char* text : {"", "four", "1/0", "nan", "1 2", "3+"}) {
            QVERIFY(!readTypedNumber(text));
        }
        QVERIFY(faultOf({.value = std::numbers::sqrt2}, 1.4).isEmpty());
        QVERIFY(!faultOf({.value = 1.25}, 1.3).isEmpty());
    }

    void theAnswersPlaceTellsNothing() {
        const QuestionSet exercise = quizOn("tiles 724506831 --algorithm bfs", Drill::NextNode).exercise();
        std::set<std::ptrdiff_t> places;
        for (const Question& question : exercise.questions) {
            const auto due =
                std::ranges::find(question.choices, exercise.taken[question.step - 1].id, &NodeChoice::node);
            places.insert(due - question.choices.begin());
        }
        QVERIFY(places.size() > 5);
    }

    void everyProblemAndRunCanBeAnswered() {
        Random random(4);
        for (int round = 0; round < 150; ++round) {
            const ProblemPtr problem = round % 5 == 0
                                           ? generateGrid(Landscape::City, {7, 7}, round, round % 2 == 0)
                                           : randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const ReferenceRun reference = referenceSearch(*problem, run, QuestionSet::mostSteps + 1);
            const HeuristicPtr heuristic = heuristicOf(run, *problem).make(*problem, {});
            Quiz quiz(std::make_shared<QuestionSet>(makeExercise(problem, run, Drill::Everything)));
            QCOMPARE(quiz.exercise().taken.size(), std::min(reference.steps.size(), QuestionSet::mostSteps));
            while (!quiz.isOver() && !QTest::currentTestFailed()) {
                if (quiz.question().kind == Question::Kind::NextNode) {
                    checkNextNode(quiz, reference.steps[quiz.question().step - 1].taken);
                } else if (quiz.question().kind == Question::Kind::Decision) {
                    checkDecision(quiz);
                } else {
                    checkValues(quiz, *heuristic);
                }
            }
        }
    }
};

SEARCHLAB_TEST(QuizTest);

} // namespace searchlab::testing

#include "quiz_test.moc"
