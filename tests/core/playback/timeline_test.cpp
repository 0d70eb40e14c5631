#include "core/playback/timeline.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

class TimelineTest : public QObject {
    Q_OBJECT

    /// The forward side first.
    static std::vector<State> statesOf(std::vector<NodeView> nodes) {
        std::ranges::stable_sort(nodes, {}, &NodeView::side);
        std::vector<State> states(nodes.size());
        std::ranges::transform(nodes, states.begin(), &NodeView::state);
        return states;
    }

    static bool isTree(const Snapshot& snapshot) {
        std::set<std::uint64_t> seen;
        for (const NodeView& node : snapshot.tree) {
            const bool isRoot = seen.empty() || (node.side == Side::Backward && node.parent == noParent);
            if ((!isRoot && !seen.contains(node.parent)) || !seen.insert(node.id).second) {
                return false;
            }
        }
        return !snapshot.current || seen.contains(snapshot.current->id);
    }

private slots:
    void seekingEqualsFreshSteps() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const ReferenceRun expected = referenceSearch(*problem, run, 60);
            // A short recording, so that seeks fall on both sides of its end.
            const auto timeline = Timeline::open(problem, run, {.maxExpanded = 60}, {}, random.below(40));
            for (int seek = 0; seek < 10 && !expected.steps.empty(); ++seek) {
                const std::uint64_t step = 1 + random.below(expected.steps.size());
                const Snapshot shown = timeline->snapshot(step, {.listRows = 1000, .treeNodes = 30});
                const ReferenceStep& fresh = expected.steps[step - 1];
                const QByteArray place = QString("seed %1, step %2").arg(seed).arg(step).toUtf8();
                QVERIFY2(shown.current && shown.current->state == fresh.taken, place);
                QVERIFY2(shown.counters == (shown.outcome ? expected.counters : fresh.counters), place);
                QVERIFY2(statesOf(shown.frontier) == fresh.frontier, place);
                QVERIFY2(isTree(shown), place);
                QCOMPARE(shown.series.back().step, step);
            }
            const Snapshot last = timeline->snapshot(unlimited);
            QCOMPARE(last.outcome->result.counters, expected.counters);
            QCOMPARE(last.current.has_value(), !expected.steps.empty());
        }
    }

    void headOfALargeFrontierIsTakenNext() {
        for (const char* run : {"--algorithm bfs", "--algorithm dfs", "--heuristic hamming",
                                "--heuristic euclidean --ties alphabetical"}) {
            const auto timeline = Timeline::open(problemFrom("tiles 867254301"), runFrom(run), {}, {}, 6000);
            for (const std::uint64_t first : {9000, 2000, 5900, 100}) {
                for (std::uint64_t step = first; step < first + 400; step += 7) {
                    const Snapshot before = timeline->snapshot(step, {.listRows = 5, .pictures = false});
                    QCOMPARE(before.frontier.size(), 5U);
                    QCOMPARE(timeline->snapshot(step + 1, {.pictures = false}).current->id,
                             before.frontier[0].id);
                }
            }
        }
    }

    void deepeningSeeksBetweenCheckpoints() {
        const ProblemPtr problem = problemFrom("tiles 867254301");
        const RunSpec run = runFrom("--algorithm idastar --heuristic hamming");
        const auto timeline = Timeline::open(problem, run, {}, {}, 1000);
        timeline->snapshot(200'000);
        for (const std::uint64_t step : {150'001, 16'384, 99'999, 3}) {
            const auto fresh = startEngine(*problem, prepareRun(*problem, run), {});
            fresh->advance(step);
            const Snapshot shown = timeline->snapshot(step);
            QCOMPARE(shown.counters, fresh->counters());
            QVERIFY(isTree(shown));
        }
    }

    void mapMarksFollowTheTextbook() {
        const ProblemPtr romania = problemFrom("romania");
        const auto timeline = Timeline::open(romania, {}, {});
        const auto markAt = [&](std::uint64_t step, const QString& city) {
            return timeline->snapshot(step).marks[problemFrom("romania --from " + city)->start()[0]];
        };
        QCOMPARE(markAt(3, "Rimnicu Vilcea").order, 3U);
        QCOMPARE(markAt(3, "Bucharest").role, Role::Unreached);
        QCOMPARE(markAt(4, "Bucharest").g, 450);
        QCOMPARE(markAt(5, "Bucharest").g, 418);
        QCOMPARE(markAt(6, "Bucharest").role, Role::Goal);
        QCOMPARE(markAt(4, "Bucharest").role, Role::Waiting);
    }

    void thinnedSeriesKeepsItsExtremes() {
        Series series;
        for (std::uint64_t step = 0; step < 300'000; ++step) {
            series.add({step, step == 123'457 ? 999U : step == 7777 ? 1U : 50U, step, 0});
        }
        for (const std::uint64_t last : {20'000, 299'000}) {
            const auto points = series.endingIn({last, 50, last, 0});
            QVERIFY(points.size() <= Series::mostPoints);
            QVERIFY(std::ranges::is_sorted(points, {}, &SeriesPoint::step));
            QCOMPARE(std::ranges::min(points, {}, &SeriesPoint::frontier).step, 7777U);
            QCOMPARE(std::ranges::max(points, {}, &SeriesPoint::frontier).frontier,
                     last > 123'457 ? 999U : 50U);
        }
    }
};

SEARCHLAB_TEST(TimelineTest);

} // namespace searchlab::testing

#include "timeline_test.moc"
