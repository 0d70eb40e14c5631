#include "core/analysis/audit/survey.hpp"
#include "core/analysis/shortest.hpp"
#include "core/playback/timeline.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/teaching/practice/exercise.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <fstream>
#include <map>

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace searchlab::testing {

class MemoryLimitTest : public QObject {
    Q_OBJECT

    /// A hub with that many spokes, and a goal that nothing leads to.
    static ProblemPtr star(int spokes) {
        std::vector<Graph::Place> places;
        std::vector<Graph::Edge> edges;
        places.reserve(spokes + 2);
        edges.reserve(spokes);
        for (int place = 0; place < spokes + 2; ++place) {
            places.push_back({QString::number(place), QPointF(place, 0)});
        }
        for (int spoke = 1; spoke <= spokes; ++spoke) {
            edges.push_back({0, spoke, 1, true});
        }
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0,
                                              std::vector{spokes + 1});
    }

private slots:
    void statesAreToldApartWhateverTheirNumbers() {
        Random random(9);
        for (const std::size_t width : {1, 2, 16, 17, 100}) {
            StateList list(width);
            std::map<State, std::uint32_t> numbers;
            for (int round = 0; round < 3000; ++round) {
                State state(width, 3);
                state.front() = random.pick(std::vector{4, 20, 36, -12, 4 + (1 << 30)});
                state[random.below(width)] += 16 * random.between(0, 40);
                QCOMPARE(list.find(state).has_value(), numbers.contains(state));
                const std::uint32_t number = numbers.try_emplace(state, numbers.size()).first->second;
                QCOMPARE(list.add(state), number);
                QVERIFY(std::ranges::equal(list[number], state));
            }
        }
    }

    void costsComeBackHoweverManyDiffer() {
        Random random(2);
        CostList list;
        std::vector<double> costs;
        for (int count = 0; count < 3000; ++count) {
            list.append(costs.emplace_back(random.between(0, count / 4) / 7.0));
        }
        for (std::size_t index = 0; index < costs.size(); ++index) {
            QVERIFY(list[index] == costs[index]);
        }
    }

    void aLimitNeverWrapsAround() {
        QCOMPARE(bytesOfMegabytes<std::uint32_t>(2048), 2'147'483'648U);
        QCOMPARE(bytesOfMegabytes<std::uint32_t>(4096), 4'293'918'720U);
        QCOMPARE(bytesOfMegabytes<std::uint32_t>(8192), 4'293'918'720U);
        QCOMPARE(bytesOfMegabytes<std::uint64_t>(4096), 4'294'967'296U);
    }

    void aSurveyStopsAtTheLimit() {
        for (const char* words : {"grid open 300x300 --moves 8", "tiles 3x3", "tiles 4x4"}) {
            const Survey survey = surveyHeuristic(problemFrom(words), {}, {}, {}, {}, 4 * megabyte);
            QVERIFY(!survey.audit);
            VERIFY_CONTAINS(survey.error, "memory limit: going on would take more than 4 MB");
        }
        QVERIFY(surveyHeuristic(problemFrom("romania"), {}, {}, {}, {}, megabyte).error.isEmpty());
    }

    void earlierAuditsMakeWayForTheOneAskedFor() {
        const ProblemPtr problem = problemFrom("grid open 60x60");
        const Survey earlier = surveyHeuristic(problem, {}, {});
        const Survey survey =
            surveyHeuristic(problem, runFrom("--heuristic perfect"), earlier, {}, {},
                            earlier.census->bytesWith() + 2 * bytesOfAudit(*earlier.census));
        QCOMPARE(survey.audit->isAdmissible(), true);
        QCOMPARE(survey.contenders.size(), 2U);
        VERIFY_CONTAINS(survey.error, "memory limit");
    }

    void aShortestCostIsNotSoughtPastTheLimit() {
        const ProblemPtr problem = problemFrom("grid open 512x512 --from 0,0 --to 511,511");
        QCOMPARE(shortestCost(*problem), 1022);
        QVERIFY(!shortestCost(*problem, {.maxBytes = 2 * megabyte}));
    }

    void practiceKeepsOnlyTheStepsThatFit() {
        const ProblemPtr problem = star(5000);
        const QuestionSet cut =
            makeExercise(problem, {Algorithm::Ucs}, Drill::NextNode, {.maxBytes = 16 * megabyte});
        VERIFY_CONTAINS(cut.ending, "would not fit in the memory limit");
        QVERIFY(!cut.questions.empty());
        std::size_t nodes = 0;
        for (const Snapshot& step : cut.steps) {
            nodes += step.frontier.capacity();
        }
        for (const Question& question : cut.questions) {
            nodes += question.picture->frontier.capacity() + question.choices.capacity();
        }
        QVERIFY(nodes * sizeof(NodeView) < 16 * megabyte);
        QCOMPARE(makeExercise(problem, {Algorithm::Ucs}, Drill::NextNode).taken.size(),
                 QuestionSet::mostSteps);
    }

    /// Around a cycle that costs nothing, IDA* without a duplicate rule goes one deeper with every step.
    void aPathWithoutEndStopsAtTheLimit() {
        const auto graph = std::make_shared<Graph>(std::vector<Graph::Place>{{"A"}, {"B"}, {"G"}},
                                                   std::vector<Graph::Edge>{{0, 1, 0}});
        const auto problem = std::make_shared<GraphProblem>(graph, 0, std::vector{2});
        const auto timeline =
            Timeline::open(problem, runFrom("--algorithm idastar --duplicates none --heuristic zero"),
                           {.maxBytes = 4 * megabyte});
        const Snapshot last =
            timeline->snapshot(unlimited, {.listRows = 1, .treeNodes = 0, .pictures = false});
        QCOMPARE(last.outcome->result.status, Status::MemoryLimit);
        QVERIFY(last.counters.frontier * 2 * sizeof(double) < 4 * megabyte); // each node has a g and an h
    }

    void aTimelineSurvivesAFullAddressSpace() {
#ifdef SEARCHLAB_CAN_LIMIT_ADDRESS_SPACE
        const ProblemPtr problem =
            problemFrom("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first");
        const RunSpec run{Algorithm::Bfs};
        rlimit usual{};
        getrlimit(RLIMIT_AS, &usual);
        for (std::size_t room = 30; room <= 210; room += 20) {
            Snapshot last;
            Snapshot early;
            {
                std::size_t pagesInUse = 0;
                std::ifstream("/proc/self/statm") >> pagesInUse;
                const rlimit tight{pagesInUse * getpagesize() + room * megabyte, usual.rlim_max};
                QCOMPARE(setrlimit(RLIMIT_AS, &tight), 0);
                const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_AS, &usual); });
                const auto timeline = Timeline::open(problem, run, {});
                last = timeline->snapshot(unlimited);
                early = timeline->snapshot(5);
            }
            QCOMPARE(last.outcome->result.status, Status::OutOfMemory);
            QVERIFY(last.current && !last.tree.empty() && early.counters.expanded == 5);
            QCOMPARE(last.counters, solve(*problem, run, {.maxExpanded = last.counters.expanded}).counters);
        }
#else
        QSKIP("This needs Linux's limit on address space, under which the sanitizers cannot run.");
#endif
    }
};

SEARCHLAB_TEST(MemoryLimitTest);

} // namespace searchlab::testing

#include "memory_limit_test.moc"
