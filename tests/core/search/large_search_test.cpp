#include "core/engine/solve.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

/// What only comes into play once a search is large: prefetching, and a table that grows in slices.
class LargeSearchTest : public QObject {
    Q_OBJECT

private slots:
    void breadthFirstFindsThePublishedNumberOfBoards() {
        // 15-puzzle boards by distance from one with the blank in a corner (Korf and Schultze 2005).
        const ProblemPtr problem = problemFrom("tiles 4x4 --goal 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3")
                                       ->withStart(problemFrom("tiles 4x4 --goal blank-first")->start());
        constexpr std::uint64_t within17 = 1 + 2 + 4 + 10 + 24 + 54 + 107 + 212 + 446 + 946 + 1948 + 3938 +
                                           7808 + 15544 + 30821 + 60842 + 119000 + 231844;
        for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Ucs}) {
            QCOMPARE(solve(*problem, RunSpec{algorithm}, {.maxExpanded = within17}).counters.frontier,
                     447'342U);
        }
    }

    void bucketsAndHeapAgree() {
        const ProblemPtr problem =
            problemFrom("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first");
        const PreparedRun run = prepareRun(*problem, {});
        const PreparedRun general{
            run.rules, makeHeuristic([&](StateView board) { return run.heuristic->estimate(board); })};
        const Limits limits{.maxExpanded = 250'000};
        QCOMPARE(solve(*problem, run, limits).counters, solve(*problem, general, limits).counters);
    }

    void theNextNodesIncludeTheOneTakenNext() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const PreparedRun run = prepareRun(*problem, randomRun(*problem, random));
            const auto engine = startEngine(*problem, run, {.maxExpanded = 40});
            auto* search = dynamic_cast<FrontierEngine*>(engine.get());
            while (search != nullptr && search->status() == Status::Searching) {
                const std::vector<NodeId> all = search->nextNodes(1000);
                QCOMPARE(std::set(all.begin(), all.end()).size(), search->counters().frontier);
                const std::vector<NodeId> next = search->nextNodes(1);
                Events events;
                search->step(events);
                QVERIFY(isLimit(search->status()) || std::ranges::count(next, events.front().node) == 1);
            }
        }
    }
};

SEARCHLAB_TEST(LargeSearchTest);

} // namespace searchlab::testing

#include "large_search_test.moc"
