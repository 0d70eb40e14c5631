#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QRegularExpression>

namespace searchlab::testing {

/// What Practice says must be true of what the student chose, and of what is on screen when it is read.
class ReasonsTest : public QObject {
    Q_OBJECT

    static Quiz quizOn(const ProblemPtr& problem, const RunSpec& run, Drill drill) {
        return Quiz(std::make_shared<QuestionSet>(makeExercise(problem, run, drill)));
    }

    static Quiz::Feedback enter(Quiz& quiz, const QString& number) {
        return quiz.fillIn([&](Quiz::Field) { return number; });
    }

    /// The first place leads to the second and third at these costs, and the fourth is the goal.
    static ProblemPtr fork(const QStringList& names, double cheap, double dear) {
        std::vector<Graph::Place> places;
        for (const QString& name : names) {
            places.push_back({name});
        }
        const std::vector<Graph::Edge> edges{{0, 1, cheap, true}, {0, 2, dear, true}, {2, 3, 1, true}};
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0, std::vector{3});
    }

    static bool namesACard(const QString& text) {
        static const QRegularExpression card("[Bb]oard \\d+(?! moves?)");
        return text.contains(card);
    }

private slots:
    void hAloneIsMarkedAgainstTheChosenScript() {
        const RunSpec run{.script = Script{.name = "mine.py",
                                           .source = "def h(board):\n    return board[0] + 100\n",
                                           .isAllowed = true}};
        Quiz quiz = quizOn(problemFrom("tiles 724506831 --goal blank-first"), run, Drill::Estimates);
        VERIFY_CONTAINS(quiz.question().given, "mine.py");
        VERIFY_CONTAINS(enter(quiz, "18").text, "“Manhattan” gives, but the heuristic is “mine.py”");
        QVERIFY(!enter(quiz, "109").text.contains("blank"));
        QCOMPARE(enter(quiz, "107").verdict, Quiz::Verdict::Right);
    }

    void hAloneSaysWhenItAsksOfAnotherHeuristic() {
        const auto given = [](const QString& name) {
            return quizOn(problemFrom("tiles 2x3"), {.heuristic = name}, Drill::Estimates).question().given;
        };
        QCOMPARE(given("perfect"),
                 "The heuristic is “Manhattan”. “True distance” cannot be worked out by hand.");
        QCOMPARE(given("zero"), "The heuristic is “Manhattan”. “Zero” leaves nothing to work out.");
        QCOMPARE(given("hamming"), "The heuristic is “Hamming”.");
    }

    void aNodeFarDownALongFrontierIsKnownToWait() {
        constexpr int leaves = 3000;
        std::vector<Graph::Place> places{{"S"}};
        std::vector<Graph::Edge> edges;
        for (int leaf = 1; leaf <= leaves; ++leaf) {
            places.push_back({QString("L%1").arg(leaf)});
            edges.push_back({0, leaf, 10.0 * leaf, true});
        }
        edges.push_back({1, leaves, 25'000, true});
        const QuestionSet exercise = makeExercise(
            std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0, std::vector{leaves}),
            {Algorithm::Ucs}, Drill::NextNode);
        const Question& question = *std::ranges::find(exercise.questions, 3U, &Question::step);
        VERIFY_CONTAINS(question.given, "9 of the 2,999 waiting nodes");
        VERIFY_CONTAINS(exercise.judge(question, {2000}).reason, "20 against 20,000");
        VERIFY_CONTAINS(exercise.judge(question, {leaves}).reason, "20 against 25,010");
        VERIFY_CONTAINS(exercise.judge(question, {1}).reason, "was expanded in step 2");
    }

    void onlyAnOpenQuestionNamesItsCards() {
        Quiz quiz = quizOn(problemFrom("twiddle 957231846"), {Algorithm::Ucs}, Drill::NextNode);
        Random random(1);
        int ties = 0;
        int wrong = 0;
        while (!quiz.isOver()) {
            const NodeChoice choice = random.pick(quiz.question().choices);
            const Quiz::Feedback feedback =
                random.below(6) == 0 ? quiz.showAnswer() : quiz.choose(choice.state, choice.node);
            if (feedback.verdict == Quiz::Verdict::Wrong) {
                QVERIFY2(feedback.text.contains(choice.name, Qt::CaseInsensitive), qPrintable(feedback.text));
                ++wrong;
            } else {
                QVERIFY2(!namesACard(feedback.text), qPrintable(feedback.text));
            }
            if (feedback.verdict == Quiz::Verdict::Tie) {
                VERIFY_CONTAINS(feedback.text, quiz.exercise().problem->label(choice.state));
                ++ties;
            }
        }
        QVERIFY(ties > 0 && wrong > 0);
        QVERIFY(std::ranges::none_of(quiz.mistakes(), namesACard, &Quiz::Mistake::reason));
    }

    void aBoardThatWaitsTwiceIsNamedByTheCardPicked() {
        const QuestionSet exercise = makeExercise(problemFrom("twiddle 957231846"),
                                                  runFrom("--algorithm bfs --rules tree"), Drill::NextNode);
        int twins = 0;
        for (const Question& question : exercise.questions) {
            for (const NodeChoice& choice : question.choices) {
                const QString reason = exercise.judge(question, choice.state, choice.node).reason;
                QVERIFY2(reason.isEmpty() || reason.contains(choice.name, Qt::CaseInsensitive),
                         qPrintable(reason));
                twins += std::ranges::count(question.choices, choice.state, &NodeChoice::state) > 1 ? 1 : 0;
            }
        }
        QVERIFY(twins > 0);
    }

    void closeCostsLookDifferent() {
        Quiz quiz = quizOn(fork({"S", "A", "B", "G"}, 1.234, 1.23456), {Algorithm::Ucs}, Drill::NextNode);
        QStringList notes;
        for (const NodeChoice& choice : quiz.question().choices) {
            notes << choice.name + ' ' + choice.note;
        }
        notes.sort();
        QCOMPARE(notes.join(", "), "A g 1.234, B g 1.235");
        VERIFY_CONTAINS(quiz.choose({2}).text, "the lowest g: 1.234 against 1.235");

        quiz = quizOn(fork({"S", "A", "B", "G"}, 1.33331, 1.33334), {.heuristic = "zero"}, Drill::NextNode);
        VERIFY_CONTAINS(quiz.choose({2}).text, "For B, f is 1.33334 + 0 = 1.33334.");
        VERIFY_CONTAINS(faultOf({.value = 1.23}, 1.23001), "It is not 1.23001.");
    }

    void namesStayAsTheUserWroteThem() {
        Quiz quiz = quizOn(fork({"s", "a", "A", "g"}, 1.5, 1), {Algorithm::Ucs}, Drill::NextNode);
        quiz.choose({2});
        QCOMPARE(quiz.showAnswer().text.left(22), "It is a. Expanded a: i");
        QCOMPARE(quiz.choose({3}).text, "g is the goal, so the search ends.");

        // Unicode's annex 9: between U+2068 and U+2069, a name cannot draw the numbers after it to its left.
        quiz = quizOn(fork({"אלף", "בית", "גימל", "דלת"}, 1, 2), {Algorithm::Ucs}, Drill::Values);
        VERIFY_CONTAINS(enter(quiz, "7").text, "g of \u2068בית\u2069: It is not 7");
    }
};

SEARCHLAB_TEST(ReasonsTest);

} // namespace searchlab::testing

#include "reasons_test.moc"
