#include "core/analysis/audit/survey.hpp"
#include "core/analysis/experiment/experiment.hpp"
#include "core/analysis/shortest.hpp"
#include "core/io/any_file.hpp"
#include "core/io/problem_reader.hpp"
#include "core/python/script_file.hpp"
#include "core/text/text_file.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <numeric>
#include <set>

namespace searchlab::testing {

class ClassicTest : public QObject {
    Q_OBJECT

    static QStringList samples() {
        return {"jugs 5,3 --goal 4",
                "jugs 4,4,3 --goal 2",
                "jugs 5,3 --goal 1 --from 2,2",
                "river 3,3,2",
                "river 5,3,2",
                "river 5,5,3 --from 2,2,0",
                "river 0,1,1",
                "pancakes 3,1,4,2",
                "tree 3,3",
                "tree 2,4 --goal 11 --from 2",
                "tree 1,4"};
    }

    static Result solved(const QString& words) { return solve(*problemFrom(words), runFrom(words)); }

    static QString movesOf(const QString& words) {
        const ProblemPtr problem = problemFrom(words);
        QStringList moves;
        for (const Transition& move : problem->successors(problem->start(), Order::Forward)) {
            moves << move.move + ": " + problem->text(move.state);
        }
        return moves.join("; ");
    }

private slots:
    void knownAnswers() {
        const std::vector<std::pair<QString, double>> answers{{"jugs 5,3 --goal 4", 6},
                                                              {"river 3,3,2", 11},
                                                              {"river 5,5,3", 11},
                                                              {"pancakes 3,1,4,2", 4},
                                                              {"tree 4,3", 3}};
        for (const auto& [words, moves] : answers) {
            for (const char* algorithm : {"bfs", "ucs", "astar", "idastar"}) {
                QCOMPARE(solved(words + " --algorithm " + algorithm).cost, moves);
            }
        }
        for (const char* words :
             {"jugs 6,4 --goal 3", "river 4,4,2", "river 6,6,3", "river 2,3,2", "river 1,1,1"}) {
            QCOMPARE(solved(words).status, Status::NoSolution);
        }
    }

    void everyOptimalAlgorithmAgreesWithBruteForce() {
        for (const QString& words : samples() + QStringList{"jugs 6,4 --goal 3", "river 4,4,2"}) {
            const double cheapest = cheapestSolution(*problemFrom(words));
            for (const AlgorithmRow& row : algorithms()) {
                const Result result = solve(*problemFrom(words), RunSpec{row.value}, {.maxExpanded = 20'000});
                const double cost = result.status == Status::Solved ? result.cost : infinity;
                const bool mustMatch = row.optimality != Optimality::Never && !isLimit(result.status);
                QVERIFY2(mustMatch ? cost == cheapest : cost >= cheapest, qPrintable(words + ' ' + row.name));
            }
        }
    }

    void theTextbooksCountsOnTheUniformTree() {
        QCOMPARE(solved("tree 10,5 --algorithm ids").counters.generated, 123'450U);
        QCOMPARE(solved("tree 10,5 --algorithm bfs").counters.generated, 111'110U);
    }

    void aVastTreeIsNotListed() {
        const ProblemPtr tree = problemFrom("tree 10,9 --goal 987654321");
        QCOMPARE(shortestCost(*tree), std::optional(9.0));
        QCOMPARE(takeCensus(tree)->size(), 10U);
        QCOMPARE(solved("tree 10,9").path.back(), State{1'111'111'111});
    }

    void successorsComeInTheStatedOrder() {
        QCOMPARE(movesOf("jugs 5,3 --from 2,1"),
                 "fill 5: 5,1; fill 3: 2,3; empty 5: 0,1; empty 3: 2,0; pour 5→3: 0,3; pour 3→5: 3,0");
        QCOMPARE(movesOf("jugs 2,2"), "fill 2a: 2,0; fill 2b: 0,2");
        QCOMPARE(movesOf("river 3,3,2"), "1C over: 3,2,0; 2C over: 3,1,0; 1M1C over: 2,2,0");
        QCOMPARE(movesOf("pancakes 3,1,2"), "flip 2: 1,3,2; flip 3: 2,1,3");
        QCOMPARE(movesOf("tree 3,2 --from 3"), "8: 8; 9: 9; 10: 10");
        QCOMPARE(movesOf("tree 3,2 --from 5"), "");
    }

    void jugsMeasureTheMultiplesOfTheirCommonDivisor() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const int a = random.between(1, 9);
            const int b = random.between(1, 9);
            const int goal = random.between(1, 10);
            const Result result = solved(QString("jugs %1,%2 --goal %3").arg(a).arg(b).arg(goal));
            QCOMPARE(result.status == Status::Solved, goal % std::gcd(a, b) == 0 && goal <= std::max(a, b));
        }
    }

    void censusesHaveTheKnownSizes() {
        QCOMPARE(takeCensus(problemFrom("jugs 5,3 --goal 4"))->size(),
                 16U); // of 24: one jug is full or empty
        QCOMPARE(takeCensus(problemFrom("river 3,3,2"))->size(), 16U);
        const CensusPtr stacks = takeCensus(problemFrom("pancakes 1,2,3,4,5,6"));
        QCOMPARE(stacks->size(), 720U);
        QCOMPARE(stacks->distances.back(), 7); // the sixth pancake number
        VERIFY_CONTAINS(surveyHeuristic(problemFrom("jugs 6,4 --goal 3"), {}, {}).error, "nothing to audit");
    }

    void predecessorsAreTheMovesTurnedRound() {
        for (const QString& words : samples()) {
            const ProblemPtr problem = problemFrom(words);
            std::multiset<std::tuple<State, QString, State>> forward;
            std::multiset<std::tuple<State, QString, State>> backward;
            for (const auto& [state, cost] : costsFromStart(*problem)) {
                for (const Transition& move : problem->successors(state, Order::Forward)) {
                    forward.emplace(state, move.move, move.state);
                }
                for (const Transition& move : problem->predecessors(state)) {
                    backward.emplace(move.state, move.move, state);
                }
                QCOMPARE(std::ranges::count(problem->goalStates(), state), problem->isGoal(state) ? 1 : 0);
                QCOMPARE(problem->stateNamed(problem->text(state)), state);
            }
            QVERIFY2(forward == backward, qPrintable(words));
        }
    }

    void heuristicsKeepTheirPromise() {
        for (const QString& words : samples()) {
            const ProblemPtr problem = problemFrom(words);
            const CensusPtr census = takeCensus(problem);
            for (std::size_t index = 0; index < census->size(); ++index) {
                QCOMPARE(census->distances[index],
                         cheapestSolution(*problem->withStart(census->state(index))));
            }
            for (const HeuristicEntry& entry : problem->heuristics()) {
                const Audit audit = auditHeuristic(census, *entry.make(*problem, {}));
                QVERIFY2(audit.isConsistent() == true && audit.isAdmissible() == true,
                         qPrintable(words + entry.name));
            }
        }
    }

    void estimatesAreThoseOfTheBooks() {
        const ProblemPtr stack = problemFrom("pancakes 3,1,2,4");
        QCOMPARE(stack->heuristicNamed("gap").make(*stack, {})->explain(stack->start()).sum,
                 "1 + 0 + 1 + 0 = 2");
        const ProblemPtr river = problemFrom("river 3,3,2");
        QCOMPARE(river->heuristicNamed({}).make(*river, {})->estimate(river->start()), 9);
    }

    void pythonGetsListsOfNumbers() {
        const ProblemPtr tree = problemFrom("tree 10,4 --goal 5000");
        const Script script{
            .name = "h.py", .source = "def h(state, goal): return goal[0] - state[0]", .isAllowed = true};
        QCOMPARE(heuristicOf({.script = script}, *tree).make(*tree, {})->estimate(State{300}), 4700);
        for (const char* words : {"jugs 5,3 --goal 4", "river 3,3,2", "pancakes 3,1,4,2"}) {
            const ProblemPtr problem = problemFrom(words);
            QCOMPARE(solve(*problem, RunSpec{.script = starterScript(*problem)}).cost,
                     cheapestSolution(*problem));
        }
        const ProblemPtr hopeless = problemFrom("jugs 6,4 --goal 3");
        QCOMPARE(solve(*hopeless, RunSpec{.script = starterScript(*hopeless)}).status, Status::NoSolution);
    }

    void experimentsUseScramblesOfTheRightDepth() {
        const Experiment experiment{
            problemFrom("pancakes 1,2,3,4,5"), {runFrom("--algorithm bidirectional-astar")}, {{2, 5}, 4}};
        const Measurements all = runExperiment(experiment);
        QCOMPARE(all[0].meanCost, 2);
        QCOMPARE(all[1].meanCost, 5);
        VERIFY_CONTAINS(errorOf([&] { runExperiment({experiment.problem, experiment.runs, {{6}}}); }),
                        "more than 5 moves");
    }

    void ordinaryTypingReadsTheSame() {
        for (const char* sizes : {"5 3", " 5 , 3 ", "(5, 3)", "[5;3]", "5x3", "5/3"}) {
            QCOMPARE(textOf(*readProblem("jugs", sizes)).subject, "5,3");
        }
        QCOMPARE(problemFrom("pancakes 3142")->start(), State({3, 1, 4, 2}));
        QCOMPARE(problemFrom("river 3,3,2")->stateNamed("(2, 2, Right)"), State({2, 2, 0}));
        QCOMPARE(parseStarts("3,1,2 # hard\n\n2 1 3", *problemFrom("pancakes 1,2,3"))[1]->start(),
                 State({2, 1, 3}));
    }

    void faultsAreNamed() {
        const std::vector<std::pair<QString, QString>> faults{{"jugs", "sizes of 1 to 5 jugs"},
                                                              {"jugs 5,0", "not 0"},
                                                              {"jugs 5,-3", "“-3” is not a whole number"},
                                                              {"jugs 5,3 --goal four", "The goal: “four”"},
                                                              {"jugs 5,3 --from 6,0", "from 0,0 to 5,3"},
                                                              {"jugs 5,99999999999", "too large"},
                                                              {"river 3,3", "three numbers"},
                                                              {"river 3,3,0", "seats, not 0"},
                                                              {"river 0,0,2", "somebody"},
                                                              {"river 3,3,2 --from 1,2,1", "outnumbered"},
                                                              {"river 3,3,2 --goal 1", "goal is for"},
                                                              {"pancakes 1,1,2", "3 is missing"},
                                                              {"pancakes", "top one first"},
                                                              {"tree 10,10", "depth is at most 9"},
                                                              {"tree 0,3", "branching of 1 to"},
                                                              {"tree 2,2 --goal 8", "1 to 7"}};
        for (const auto& fault : faults) {
            VERIFY_CONTAINS(errorOf([&] { problemFrom(fault.first); }), fault.second);
        }
    }

    void copiedTextOpensAsTheSameProblem() {
        for (const QString& words :
             samples() + QStringList{"tiles 3x2", "twiddle 213/456/789 --turns clockwise"}) {
            const ProblemPtr problem = problemFrom(words);
            const ProblemPtr opened = openText(problemAsText(*problem)).lesson.scenes[0].problem;
            QCOMPARE(opened->goalStates(), problem->goalStates());
            QCOMPARE(opened->start(), problem->start());
            QCOMPARE(opened->description().title, problem->description().title);
        }
    }

    void aStoredLessonReadsAndWritesUnchanged() {
        const QString stored = readTextFile(dataPath("plain-problems-version-1.searchlab"));
        const Lesson lesson = parseLesson(stored);
        std::vector<double> costs;
        for (const Scene& scene : lesson.scenes) {
            costs.push_back(solve(*scene.problem, scene.runs[0]).cost);
        }
        QCOMPARE(costs, std::vector<double>({6, 10, 4, 2}));
        QCOMPARE(writeLesson(lesson), stored);
    }
};

SEARCHLAB_TEST(ClassicTest);

} // namespace searchlab::testing

#include "classic_test.moc"
