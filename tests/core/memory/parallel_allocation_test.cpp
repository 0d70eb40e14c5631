#include "core/analysis/experiment/experiment.hpp"
#include "core/engine/memory.hpp"
#include "core/engine/parallel_engine.hpp"
#include "core/playback/playback.hpp"
#include "tests/core/memory/allocation_fault.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"
#include "tests/support/thread_fault.hpp"

#include <thread>

namespace searchlab::testing {

/// An exception that left a thread would end this program.
class ParallelAllocationTest : public QObject {
    Q_OBJECT

    static constexpr const char* korf12 = "tiles 14,1,9,6,4,8,12,5,7,2,3,0,10,11,13,15 --goal blank-first";

    /// Allocates nothing.
    static bool waitUntil(Playback& playback, const auto& condition) {
        const QDeadlineTimer deadline(300'000);
        for (playback.collect(); !condition() && !deadline.hasExpired(); playback.collect()) {
            std::this_thread::sleep_for(std::chrono::microseconds(50));
        }
        return condition();
    }

    static bool playToVerdict(Playback& playback) {
        playback.request(unlimited);
        return waitUntil(playback, [&] {
            return !playback.frame().error.isEmpty() || (playback.isSettled() && playback.frame().isJudged);
        });
    }

    static Experiment smallExperiment() {
        return {boardFrom("tiles 2x3"), {{Algorithm::Bfs}, {Algorithm::IdaStar}}, {{3}, 3}, {.threads = 3}};
    }

    static void checkFrame(const Frame& frame, const std::vector<ReferenceRun>& references) {
        QVERIFY(frame.error.isEmpty() || (frame.error == outOfMemoryMessage() && frame.mayTryAgain));
        QVERIFY(frame.snapshots || !frame.error.isEmpty());
        QVERIFY(!frame.shortestCost || frame.shortestCost == 101);
        for (std::size_t run = 0; frame.snapshots && run < references.size(); ++run) {
            const Snapshot& shot = frame.snapshots->at(run);
            const std::uint64_t step = shot.counters.steps;
            QVERIFY(step == 0 || shot.counters == references[run].steps.at(step - 1).counters);
            QVERIFY(!shot.tree.empty());
            QVERIFY(!frame.error.isEmpty() || shot.outcome->result.status == Status::OutOfMemory ||
                    shot.outcome->result.path == references[run].path);
        }
    }

private slots:
    void initTestCase() {
        if (const char* reason = AllocationFault::whyUnavailable()) {
            QSKIP(reason);
        }
    }

    void theWorkerEndsWithATrueSentence() {
        const Job job{
            problemFrom("romania --from Pitesti"), {{Algorithm::Greedy}, {Algorithm::Ids}}, {}, {2, 8}};
        const std::vector references{referenceSearch(*job.problem, job.runs[0], 99),
                                     referenceSearch(*job.problem, job.runs[1], 99)};
        std::optional<Playback> playback;
        bool hasEnded = false;
        Job copy = job;
        const auto play = [&] {
            playback.emplace().start(std::move(copy));
            hasEnded = playToVerdict(*playback);
            playback->collect();
        };
        QVERIFY(failEachAllocation(play, [&](bool hasThrown) {
                    QVERIFY(!hasThrown && hasEnded);
                    checkFrame(playback->frame(), references);
                    playback.reset();
                    copy = job;
                }) > 100);
    }

    void helpersOfADeepeningSearchMayFail() {
        const ProblemPtr problem = problemFrom(korf12);
        const PreparedRun run = prepareRun(*problem, {Algorithm::IdaStar});
        const Limits limits{.maxExpanded = 36'000, .threads = 3};
        Result result;
        QVERIFY(failEachAllocation([&] { result = solve(*problem, run, limits); },
                                   [&](bool hasThrown) {
                                       QVERIFY(!hasThrown);
                                       QVERIFY(result.status == Status::ExpansionLimit ||
                                               result.status == Status::OutOfMemory);
                                       const auto alone = startEngine(*problem, run, limits);
                                       alone->advance(result.counters.steps);
                                       QVERIFY(result.counters.steps == 0 ||
                                               result.counters == alone->counters());
                                   }) > 0);
    }

    void anExperimentCountsWhatRanOutOfMemory() {
        const Experiment experiment = smallExperiment();
        Measurements measurements = runExperiment(experiment);
        failEachAllocation([&] { measurements = runExperiment(experiment); },
                           [&](bool /*hasThrown*/) {
                               QCOMPARE(measurements.size(), 2U);
                               for (const Measurement& each : measurements) {
                                   QCOMPARE(each.solved + each.outOfMemory, 3);
                                   QCOMPARE(each.limited, each.outOfMemory);
                                   QCOMPARE(each.meanCost, each.solved > 0 ? 3 : 0);
                               }
                           });
    }

    void threadsMayFailToStart() {
#ifdef SEARCHLAB_HAS_THREAD_FAULT
        const ThreadFault fault;

        // Korf (1985), board 12: 546,344 nodes, the start among them.
        QCOMPARE(solve(*problemFrom(korf12), RunSpec{Algorithm::IdaStar}, {.threads = 4}).counters.generated,
                 546'343U);
        QCOMPARE(runExperiment(smallExperiment()).front().solved, 3);
        Playback playback;
        playback.start({problemFrom("romania"), { {} }});
        QVERIFY(playback.isSettled() && playback.frame().mayTryAgain);
        VERIFY_CONTAINS(playback.frame().error, "ran out of memory or of threads");
#else
        QSKIP("Making threads fail to start needs glibc on 64 bits.");
#endif
    }
};

SEARCHLAB_TEST(ParallelAllocationTest);

} // namespace searchlab::testing

#include "parallel_allocation_test.moc"
