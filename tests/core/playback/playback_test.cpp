#include "core/playback/playback.hpp"
#include "core/playback/timeline.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/search/engine.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <atomic>
#include <thread>

namespace searchlab::testing {

class PlaybackTest : public QObject {
    Q_OBJECT

    static bool waitUntil(Playback& playback, const std::function<bool()>& condition) {
        const QDeadlineTimer deadline(300'000);
        for (playback.collect(); !condition() && !deadline.hasExpired(); playback.collect()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return condition();
    }

    static bool settle(Playback& playback, std::uint64_t step) {
        playback.request(step);
        return waitUntil(playback, [&] { return playback.isSettled(); });
    }

    static Job endlessJob() {
        return {problemFrom("tiles 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3 --goal blank-first"),
                {runFrom("--algorithm bfs")}};
    }

private slots:
    void quickEditsDoNotPileUpSearches() {
        struct SlowToOpen : GraphProblem {
            using GraphProblem::GraphProblem;
            std::unique_ptr<Engine> makeEngine(const Rules& rules,
                                               const HeuristicPtr& heuristic) const override {
                ++opened;
                mayOpen.wait(false);
                return GraphProblem::makeEngine(rules, heuristic);
            }
            mutable std::atomic<int> opened = 0;
            std::atomic<bool> mayOpen = false;
        };
        const auto map = std::dynamic_pointer_cast<const GraphProblem>(problemFrom("romania"));
        const auto problem = std::make_shared<SlowToOpen>(map->sharedGraph(), map->from(), map->goals());
        Playback playback;
        for (int edit = 1; edit <= 20; ++edit) {
            playback.start({problem, {{.algorithm = Algorithm::Ucs}}});
            while (problem->opened < std::min(edit, 2)) {
                std::this_thread::yield();
            }
        }
        playback.request(3);
        const bool wasSettled = playback.isSettled();
        problem->mayOpen = true;
        problem->mayOpen.notify_all();
        QVERIFY(!wasSettled);
        QVERIFY(QTest::qWaitFor([&] { return playback.collect() && playback.isSettled(); }, 60'000));
        QCOMPARE(playback.frame().step, 3U);
        QVERIFY(problem->opened <= 4); // the last one again, to be timed
    }

    void runsAreTimedAgainByThemselves() {
        Playback playback;
        playback.start(
            {problemFrom("tiles 867254301"), {runFrom("--algorithm bfs"), runFrom("--algorithm idastar")}});
        QVERIFY(settle(playback, unlimited));
        QVERIFY(waitUntil(playback, [&] {
            return std::ranges::none_of(*playback.frame().snapshots,
                                        [](const Snapshot& run) { return run.outcome->isTimeTooLong; });
        }));
        QCOMPARE(playback.frame().snapshots->front().outcome->result.cost, 31);
    }

    void aTimeWithoutRoomForASecondSearchStaysMarked() {
        const Limits limits{.maxBytes = 200 * megabyte};
        const auto timeline =
            Timeline::open(problemFrom("tiles 867254301"), runFrom("--algorithm bfs"), limits);
        timeline->wishForOwnTime();
        QCOMPARE(timeline->snapshot(unlimited).outcome->result.cost, 31);
        while (timeline->canRetime()) {
            timeline->retimeSome(limits.maxBytes);
        }
        QVERIFY(timeline->outcome()->timeText().startsWith('~'));
    }

    void theTimeLimitCanCountTheCallersTime() {
        const Job job = endlessJob();
        const auto timeline = Timeline::open(job.problem, job.runs[0], {.maxSeconds = 1000});
        timeline->snapshot(5);
        timeline->countWholeTime(1001);
        QCOMPARE(timeline->snapshot(9).counters.steps, 5U);
        QCOMPARE(timeline->outcome()->result.status, Status::TimeLimit);
    }

    void runsStayInLockstep() {
        Playback playback;
        playback.start({problemFrom("romania"), {runFrom("--algorithm ucs"), runFrom("--algorithm astar")}});
        QVERIFY(settle(playback, 9));
        const std::vector<Snapshot>& runs = *playback.frame().snapshots;
        QCOMPARE(runs[0].counters.steps, 9U);
        QVERIFY(!runs[0].outcome);
        QCOMPARE(runs[1].counters.steps, 6U);
        QCOMPARE(runs[1].outcome->result.cost, 418);
        QVERIFY(settle(playback, unlimited));
        QCOMPARE(playback.frame().step, 13U);
        QVERIFY(playback.frame().isComplete);
    }

    void haltingALongJumpStaysWhereTheSearchIs() {
        Playback playback;
        playback.start(endlessJob());
        playback.request(unlimited);
        QVERIFY(waitUntil(playback, [&] { return playback.frame().step > lookAheadSteps; }));
        const std::uint64_t shown = playback.frame().step;
        playback.halt();
        QVERIFY(waitUntil(playback, [&] { return playback.isSettled(); }));
        QVERIFY(playback.frame().step >= shown);
        QCOMPARE(playback.frame().step, playback.frame().knownSteps);

        QVERIFY(settle(playback, 7));
        playback.halt();
        QVERIFY(waitUntil(playback, [&] { return playback.isSettled(); }));
        QCOMPARE(playback.frame().step, 7U);
    }

    void onlyTheLatestRequestCounts() {
        Playback playback;
        playback.start(endlessJob());
        playback.request(unlimited);
        QVERIFY(settle(playback, 5));
        QCOMPARE(playback.frame().step, 5U);
    }

    void looksAheadAMillionStepsAndGoesFurtherWhenAsked() {
        Playback playback;
        playback.start(endlessJob());
        QVERIFY(waitUntil(playback, [&] { return !playback.frame().isLookingAhead; }));
        QCOMPARE(playback.frame().knownSteps, lookAheadSteps);
        QVERIFY(!playback.frame().isComplete);
        for (const std::uint64_t step : {lookAheadSteps + 20, lookAheadSteps + 10, lookAheadSteps - 1}) {
            QVERIFY(settle(playback, step));
            QCOMPARE(playback.frame().snapshots->front().counters.expanded, step);
            QCOMPARE(playback.frame().snapshots->front().current->id, step - 1);
        }
    }

    void nothingOfAnOldJobIsSeen() {
        Playback playback;
        for (int round = 0; round < 20; ++round) {
            playback.start(endlessJob());
            playback.request(unlimited);
            std::this_thread::sleep_for(std::chrono::milliseconds(round));
            playback.start({problemFrom("romania"), {RunSpec{}}});
            QVERIFY(waitUntil(playback, [&] { return playback.frame().snapshots != nullptr; }));
            QCOMPARE(playback.frame().snapshots->front().marks.size(), 20U);
        }
        playback.start(endlessJob());
        playback.request(unlimited); // and the destructor must not wait for it
    }

    void runsShareOneMemoryLimit() {
        Job job = endlessJob();
        job.limits.maxBytes = 16 * megabyte;
        const auto stepsOfFirstRun = [&] {
            Playback playback;
            playback.start(job);
            settle(playback, unlimited);
            const Result& result = playback.frame().snapshots->front().outcome->result;
            return result.status == Status::MemoryLimit ? result.counters.steps : 0;
        };
        const std::uint64_t alone = stepsOfFirstRun();
        job.runs.resize(4, job.runs[0]);
        const std::uint64_t shared = stepsOfFirstRun();
        QVERIFY(shared > 0 && shared < alone / 2);
    }

    /// With the wrong semaphore on Windows, this hangs.
    void aWorkerAtRestEndsEveryTime() {
        const Job job{problemFrom("romania"), {RunSpec{}}};
        for (int round = 0; round < 200; ++round) {
            Playback playback;
            playback.start(job);
            QVERIFY(settle(playback, 1));
        }
    }

    void findsTheShortestCostWhenNoRunGuaranteesIt() {
        Playback playback;
        playback.start({problemFrom("romania"), {runFrom("--algorithm greedy"), runFrom("--algorithm bfs")}});
        QVERIFY(waitUntil(playback, [&] { return playback.frame().isJudged; }));
        QCOMPARE(playback.frame().shortestCost, 418);
    }

    void errorReachesTheFrame() {
        Playback playback;
        playback.start({problemFrom("romania"), {runFrom("--heuristic manhattan")}});
        QVERIFY(settle(playback, 0));
        VERIFY_CONTAINS(playback.frame().error, "no heuristic “manhattan”");
    }
};

SEARCHLAB_TEST(PlaybackTest);

} // namespace searchlab::testing

#include "playback_test.moc"
