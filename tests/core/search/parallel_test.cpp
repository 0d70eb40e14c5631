#include "core/engine/parallel_engine.hpp"
#include "core/engine/solve.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <set>
#include <thread>

namespace searchlab::testing {

class ParallelTest : public QObject {
    Q_OBJECT

    static constexpr const char* korf12 = "tiles 14,1,9,6,4,8,12,5,7,2,3,0,10,11,13,15 --goal blank-first";

    static bool standAlike(const DeepeningEngine& a, const DeepeningEngine& b) {
        if (a.counters() != b.counters() || a.status() != b.status() || a.bound() != b.bound() ||
            a.round() != b.round() || a.lastVisit() != b.lastVisit() ||
            a.bytesByNextCheck() != b.bytesByNextCheck() || a.expandedByDepth() != b.expandedByDepth()) {
            return false;
        }
        for (std::size_t depth = 0; depth < a.counters().frontier; ++depth) {
            if (a.pathNode(depth).state != b.pathNode(depth).state) {
                return false;
            }
        }
        return true;
    }

    /// Manhattan distance, which calls `hook` first.
    static PreparedRun hookedRun(const Problem& problem, const std::function<void(StateView)>& hook) {
        PreparedRun run = prepareRun(problem, {Algorithm::IdaStar});
        run.heuristic = makeHeuristic([hook, manhattan = run.heuristic](StateView board) {
            hook(board);
            return manhattan->estimate(board);
        });
        return run;
    }

private slots:
    void anyNumberOfThreadsGivesKorfsCount() {
        // Korf (1985), board 12: 45 moves and 546,344 nodes, the start among them.
        const ProblemPtr problem = problemFrom(korf12);
        const Result alone = solve(*problem, RunSpec{Algorithm::IdaStar}, {.threads = 1});
        for (const unsigned threads : {1, 2, 7}) {
            const Result result = solve(*problem, RunSpec{Algorithm::IdaStar}, {.threads = threads});
            QCOMPARE(result.cost, 45);
            QCOMPARE(result.counters.generated, 546'343U);
            QCOMPARE(result.counters, alone.counters);
            QCOMPARE(result.path, alone.path);
        }
    }

    void pausesWhereSingleStepsLead() {
        Random random(3);
        for (const QString& words :
             {QString(korf12) + " --algorithm idastar",
              QString(korf12) + " --algorithm idastar --duplicates path",
              QString(korf12) + " --algorithm idastar --duplicates none --order reverse",
              QString(korf12) + " --algorithm idastar --heuristic euclidean --weight 1.1",
              QString("tiles 867254301 --algorithm ids"), QString("twiddle 957231846 --algorithm idastar"),
              QString("romania --from Timisoara --to Neamt --algorithm idastar --heuristic zero --duplicates "
                      "none")}) {
            const ProblemPtr problem = problemFrom(words);
            const PreparedRun run = prepareRun(*problem, runFrom(words));
            const Limits limits{.maxExpanded = 90'000 + random.below(30'000), .threads = 3};
            const auto shared = startParallelEngine(*problem, run, limits);
            const auto stepped = shared->lead().clone();
            while (shared->status() == Status::Searching) {
                const std::uint64_t steps = random.below(4) == 0 ? random.below(3) : random.below(20'000);
                shared->advance(steps);
                for (std::uint64_t step = 0; step < steps; ++step) {
                    stepped->advance(1);
                }
                QVERIFY2(standAlike(shared->lead(), *stepped), qPrintable(words));
            }
        }
    }

    void helpersReallyHelp() {
        const ProblemPtr problem = problemFrom(korf12);
        std::mutex mutex;
        std::set<std::thread::id> threads;
        const PreparedRun run = hookedRun(*problem, [&](StateView) {
            const std::scoped_lock lock(mutex);
            threads.insert(std::this_thread::get_id());
        });
        startParallelEngine(*problem, run, {.threads = 2})->advance(unlimited);
        QCOMPARE(threads.size(), 2U);
    }

    void aFaultReachesTheCallerOnlyIfOneThreadWouldMeetIt() {
        const ProblemPtr problem = problemFrom(korf12);
        const auto engine =
            startParallelEngine(*problem, prepareRun(*problem, {Algorithm::IdaStar}), {.threads = 1});
        engine->advance(unlimited);
        const Solution solution = engine->solution();
        const PreparedRun run = hookedRun(*problem, [&](StateView board) {
            if (std::ranges::equal(board, solution.path[44])) {
                throw InputError("no estimate");
            }
        });
        const auto errorWithin = [&](std::uint64_t maxExpanded) {
            return errorOf([&] {
                startParallelEngine(*problem, run, {.maxExpanded = maxExpanded, .threads = 4})
                    ->advance(unlimited);
            });
        };
        QCOMPARE(errorWithin(unlimited), "no estimate");
        QCOMPARE(errorWithin(engine->counters().expanded - 2), "no error");
    }
};

SEARCHLAB_TEST(ParallelTest);

} // namespace searchlab::testing

#include "parallel_test.moc"
