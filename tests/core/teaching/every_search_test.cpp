#include "core/engine/plain_problem.hpp"
#include "core/playback/timeline.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "core/teaching/exam/item_marking.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/practice/marking.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QRegularExpression>
#include <QTest>

#include <cmath>

namespace searchlab::testing {

/// A problem that nothing in the program has heard of: reach 11 on a dial of 13.
class Dial final : public PlainProblem<Dial> {
public:
    Dial() : PlainProblem({1}) {}

    QString kind() const override { return "dial"; }
    bool isGoal(StateView state) const override { return state[0] == 11; }
    QString text(StateView state) const override { return QString::number(state[0]); }
    std::vector<Transition> moves(StateView state) const override {
        return {{"add one", {(state[0] + 1) % 13}, 1}, {"double", {state[0] * 2 % 13}, 2}};
    }
};

/// Every algorithm on every kind of problem.
class EverySearchTest : public QObject {
    Q_OBJECT

    static std::vector<ProblemPtr> oneOfEachKind(Random& random) {
        std::vector<ProblemPtr> problems{generateGraph({}, {}, random), randomGraph(random),
                                         generateGrid(Landscape::City, {5, 5}, random.below(100)),
                                         std::make_shared<Dial>()};
        for (const char* words : {"romania", "tiles 2x3", "twiddle 2x3", "jugs 5,3 --goal 4", "river 3,3,2",
                                  "pancakes 3,1,4,2", "tree 3,3"}) {
            const ProblemPtr model = problemFrom(words);
            problems.push_back(
                model->withStart(model->scramble(std::min(3, model->deepestScramble({})), random, {})));
        }
        return problems;
    }

    static void addRows() {
        QTest::addColumn<ProblemPtr>("problem");
        QTest::addColumn<RunSpec>("run");
        for (const AlgorithmRow& row : algorithms()) {
            Random random(static_cast<std::uint64_t>(row.value));
            int number = 0;
            for (const ProblemPtr& problem : oneOfEachKind(random)) {
                const RunSpec run{.algorithm = row.value,
                                  .order = random.below(3) == 0 ? Order::Reverse : Order::Forward};
                QTest::addRow("%s, %s %d", qPrintable(row.name), qPrintable(problem->kind()), ++number)
                    << problem << run;
            }
        }
    }

    static bool isWholeText(const QString& text) {
        static const QRegularExpression unfilled(R"(%[\dn]|\bnan\b|\s[,.])");
        return !text.isEmpty() && !text.contains(unfilled);
    }

    static void answerByChoice(Quiz& quiz) {
        const Question& question = quiz.question();
        std::optional<NodeChoice> right;
        int refused = 0;
        for (const NodeChoice& choice : question.choices) {
            const Judgement judgement = quiz.exercise().judge(question, choice.state, choice.node);
            if (judgement.kind == Judgement::Kind::Right) {
                right = choice;
            } else {
                QVERIFY2(isWholeText(judgement.reason), qPrintable(judgement.reason));
                ++refused;
            }
        }
        QVERIFY2(right, qPrintable(question.prompt));
        if (question.kind == Question::Kind::Decision) {
            QCOMPARE(refused + 1, question.choices.size());
            QVERIFY(refused > 0);
        } else {
            // On a map or in the tree, any node can be clicked.
            const State& due = quiz.exercise().taken[question.step - 1].state;
            QVERIFY(right->state == due);
            for (const NodeView& node : quiz.exercise().taken) {
                const Judgement judgement = quiz.exercise().judge(question, node.state);
                QCOMPARE(judgement.kind == Judgement::Kind::Right, node.state == due);
                QVERIFY2(node.state == due || isWholeText(judgement.reason), qPrintable(judgement.reason));
            }
        }
        QCOMPARE(quiz.choose(right->state, right->node).verdict, Quiz::Verdict::Right);
    }

    static void answerByNumbers(Quiz& quiz) {
        const Question& question = quiz.question();
        const auto typed = [&question](double error) {
            return [&question, error](Quiz::Field field) {
                const double value = question.rows[field.row][field.quantity].value;
                return QString::number(std::isinf(value) && error > 0 ? 0 : value + error, 'g', 12);
            };
        };
        const Quiz::Feedback wrong = quiz.fillIn(typed(1));
        QCOMPARE(wrong.verdict, Quiz::Verdict::Wrong);
        QVERIFY2(isWholeText(wrong.text), qPrintable(wrong.text));
        QCOMPARE(quiz.fillIn(typed(0)).verdict, Quiz::Verdict::Right);
    }

private slots:
    void eachQuestionHasARightAndAWrongAnswer_data() { addRows(); }

    void eachQuestionHasARightAndAWrongAnswer() {
        QFETCH(const ProblemPtr, problem);
        QFETCH(const RunSpec, run);
        Quiz quiz(std::make_shared<QuestionSet>(makeExercise(problem, run, Drill::Everything)));
        QVERIFY(!quiz.isOver() || quiz.exercise().taken.size() < 2);
        while (!quiz.isOver() && !QTest::currentTestFailed()) {
            const Question& question = quiz.question();
            const QString said = (question.prompt + ' ' + question.given + ' ' + question.afterword);
            QVERIFY2(isWholeText(said), qPrintable(said));
            QVERIFY(!question.picture || (question.picture->frontier.empty() && !question.picture->outcome));
            (question.choices.empty() ? answerByNumbers : answerByChoice)(quiz);
        }
    }

    void onlyItsOwnOrderIsRight_data() { addRows(); }

    void onlyItsOwnOrderIsRight() {
        QFETCH(const ProblemPtr, problem);
        QFETCH(const RunSpec, run);
        const Limits limits{.maxExpanded = 12, .threads = 1};
        const auto timeline = Timeline::open(problem, run, limits);
        std::vector<State> order;
        QStringList labels;
        for (Snapshot step = timeline->snapshot(1); step.counters.steps > order.size();
             step = timeline->snapshot(order.size() + 1)) {
            if (step.round && step.round->visit == Visit::Stopped) {
                break;
            }
            order.push_back(step.current->state);
            labels << problem->label(order.back());
        }
        QVERIFY(readWrittenOrder(labels.join("; "), *problem) == order);
        QVERIFY(markOrder(problem, run, order, limits).isCorrect());

        Random random(order.size());
        const std::size_t spoilt = random.below(order.size());
        const std::vector<Transition> others = problem->successors(order[spoilt], Order::Forward);
        if (others.empty() || others.back().state == order[spoilt]) {
            order.insert(order.end(), 2, order.back());
        } else {
            order.insert(order.begin() + static_cast<std::ptrdiff_t>(spoilt), others.back().state);
        }
        const Marking marking = markOrder(problem, run, order, limits);
        QVERIFY(marking.firstWrongStep > spoilt);
        QVERIFY2(isWholeText(marking.explanation), qPrintable(marking.explanation));
    }

    void aWorksheetIsMade_data() { addRows(); }

    void aWorksheetIsMade() {
        QFETCH(const ProblemPtr, problem);
        QFETCH(const RunSpec, run);
        const Exam exam = makeExam(worksheetOn(problem, run));
        const WorkedSearch& exercise = exam.searches[0];
        for (const QString& line : exercise.rules + QStringList{exam.task, exercise.trace.ending}) {
            QVERIFY2(isWholeText(line), qPrintable(line));
        }
        const Result result = solve(*problem, run, {.maxExpanded = 40});
        const Table& table = exercise.trace.table;
        QCOMPARE(table.rows.size(), std::min(result.counters.steps, mostWorkedSteps) + 1);
        QCOMPARE(table.rows.last().size(), table.columns.size());
        QCOMPARE(exercise.result.path, solve(*problem, run, {.maxExpanded = mostWorkedSteps}).path);
    }

    void everyAnswerOfTheKeyEarnsFullMarks_data() { addRows(); }

    void everyAnswerOfTheKeyEarnsFullMarks() {
        QFETCH(const ProblemPtr, problem);
        QFETCH(const RunSpec, run);
        const Exam exam = makeExam(
            {{}, problem, {run}, parseParts({"order", "path", "frontier", "bounds", "heuristic", "range"})});
        for (const Section& section : exam.sections) {
            for (const Item& item : section.items) {
                const ItemMark mark = markItem(exam, item, item.answer);
                QVERIFY2(mark.credit == 1, qPrintable(item.answer + '\n' + mark.feedback));
            }
        }
    }

    void aPlainProblemHasVariants() {
        for (const ProblemPtr& model :
             {problemFrom("jugs 5,3 --goal 4"), problemFrom("river 3,3,2"), problemFrom("pancakes 3,1,4,2"),
              problemFrom("tree 3,3"), ProblemPtr(std::make_shared<Dial>())}) {
            const ExamQuestion question = worksheetOn(model, {Algorithm::Bfs});
            const std::vector<Exam> exercises = examsWithVariants(question, 3, 5);
            QVERIFY(exercises[1].task != exercises[0].task && exercises[2].task != exercises[1].task);
            QCOMPARE(examsWithVariants(question, 3, 5)[2].task, exercises[2].task);
            QCOMPARE(solve(*exercises[2].question.problem, RunSpec{Algorithm::Bfs}).status, Status::Solved);
        }
    }
};

SEARCHLAB_TEST(EverySearchTest);

} // namespace searchlab::testing

#include "every_search_test.moc"
