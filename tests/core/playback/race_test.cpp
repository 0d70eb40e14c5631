#include "core/playback/parting.hpp"
#include "core/playback/timeline.hpp"
#include "core/wording/race_narration.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <map>
#include <set>

namespace searchlab::testing {

class RaceTest : public QObject {
    Q_OBJECT

    static std::vector<DepthPoint> depthsUpTo(std::uint64_t step, const ReferenceRun& run) {
        std::map<std::uint64_t, std::uint64_t> counts;
        std::uint64_t expanded = 0;
        for (const ReferenceStep& each : std::span(run.steps).first(step)) {
            if (std::exchange(expanded, each.counters.expanded) < each.counters.expanded) {
                ++counts[each.depth];
            }
        }
        std::vector<DepthPoint> points;
        for (const auto& [depth, count] : counts) {
            points.push_back({depth, count});
        }
        return points;
    }

    static std::vector<DepthPoint> depthsAt(std::uint64_t step, Timeline& timeline) {
        return timeline.snapshot(step, {.listRows = 1, .treeNodes = 0, .depths = true}).depths;
    }

    /// 0 if there is none.
    static std::uint64_t firstDifference(const ReferenceRun& a, const ReferenceRun& b) {
        const auto [inA, inB] =
            std::ranges::mismatch(a.steps, b.steps, {}, &ReferenceStep::taken, &ReferenceStep::taken);
        return inA == a.steps.end() || inB == b.steps.end() ? 0 : inA - a.steps.begin() + 1;
    }

private slots:
    void depthsAreRightAtAnyStepInAnyOrder() {
        std::set<Algorithm> tried;
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const ReferenceRun expected = referenceSearch(*problem, run, 60);
            // A short recording, so that seeks fall on both sides of its end.
            const auto timeline =
                Timeline::open(problem, run, {.maxExpanded = 60}, {}, random.below(40), true);
            for (int seek = 0; seek < 10; ++seek) {
                const std::uint64_t step =
                    seek == 5 ? expected.steps.size() : random.below(expected.steps.size() + 1);
                QVERIFY2(depthsAt(step, *timeline) == depthsUpTo(step, expected),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            tried.insert(run.algorithm);
        }
        QCOMPARE(tried.size(), algorithms().size());
    }

    void depthsSurviveLeapsAndThreads() {
        const ProblemPtr problem = problemFrom("tiles 724506831 --goal blank-first");
        const RunSpec run{Algorithm::IdaStar, "hamming"};
        const ReferenceRun expected = referenceSearch(*problem, run, 60'000);
        QVERIFY(expected.steps.size() > 100'000); // helpers start after 65,536
        const auto timeline =
            Timeline::open(problem, run, {.maxExpanded = 60'000, .threads = 3}, {}, 0, true);
        for (const std::uint64_t step : {expected.steps.size(), std::size_t{90'001}, std::size_t{777}}) {
            QVERIFY(depthsAt(step, *timeline) == depthsUpTo(step, expected));
        }
    }

    void breadthFirstFindsTheKnownLayersOfTheEightPuzzle() {
        // Boards at each distance from one with its blank in a corner: OEIS A089473.
        const std::vector<DepthPoint> layers{{0, 1},  {1, 2},  {2, 4},  {3, 8},
                                             {4, 16}, {5, 20}, {6, 39}, {7, 62}};
        const auto timeline = Timeline::open(problemFrom("tiles 123456780 --goal 867254301"),
                                             {Algorithm::Bfs}, {}, {}, lookAheadSteps, true);
        depthsAt(1000, *timeline);
        QVERIFY(depthsAt(152, *timeline) == layers);
    }

    void manyDepthsAreThinnedToTrueCounts() {
        DepthCounts counts(50'000, 2);
        counts[31'007] = 9;
        counts.resize(60'000);
        const std::vector<DepthPoint> points = pointsOfDepths(counts);
        QVERIFY(points.size() <= Series::mostPoints);
        QCOMPARE(points.back().depth, 49'999U);
        QCOMPARE(std::ranges::max(points, {}, &DepthPoint::expanded).depth, 31'007U);
        QVERIFY(std::ranges::all_of(points,
                                    [&](DepthPoint each) { return each.expanded == counts[each.depth]; }));
    }

    void everyPairsPartingIsFoundInTurn() {
        int agreements = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Job job{randomProblem(random), {}, {.maxExpanded = 40}};
            std::vector<ReferenceRun> plain;
            std::set<std::uint64_t> expected;
            for (std::uint64_t count = 2 + random.below(4); count > 0; --count) {
                job.runs.push_back(randomRun(*job.problem, random));
                const ReferenceRun run = referenceSearch(*job.problem, job.runs.back(), 40);
                for (const ReferenceRun& earlier : plain) {
                    expected.insert(firstDifference(earlier, run));
                }
                plain.push_back(run);
            }
            expected.erase(0);
            std::uint64_t after = 0;
            for (const std::uint64_t step : expected) {
                const auto parting = std::get<Parting>(findParting(job, after));
                QCOMPARE(parting.step, step);
                QCOMPARE(firstDifference(plain[parting.runs[0]], plain[parting.runs[1]]), step);
                after = step;
            }
            QVERIFY(std::holds_alternative<Agreement>(findParting(job, after)));
            agreements += expected.empty() ? 1 : 0;
        }
        QVERIFY(agreements > 0);
    }

    void runsThatNeverPartAreToldHowTheyEnd() {
        const auto told = [](const QString& first, const QString& second, const Limits& limits = {}) {
            const Job job{
                problemFrom("romania"), {runFrom("romania " + first), runFrom("romania " + second)}, limits};
            return narrateAgreement(std::get<Agreement>(findParting(job)), {"P", "Q"});
        };
        // Uniform-cost search expands twelve cities and takes Bucharest.
        QCOMPARE(told("--algorithm ucs --duplicates closed", "--heuristic zero --duplicates closed"),
                 "P and Q never part: they take the same state at each of their 13 steps.");
        VERIFY_CONTAINS(told("--algorithm greedy --goal-test generate", "--algorithm greedy"),
                        "for 3 steps, and then only one goes on");
        VERIFY_CONTAINS(told("--algorithm ucs", "--algorithm ucs", {.maxExpanded = 4}),
                        "their first 4 steps");
    }

    void anEndlessAgreementCanBeCancelled() {
        const RunSpec circling = runFrom("romania --algorithm dfs --duplicates none");
        std::stop_source source;
        const Task task{source.get_token(), [&source](const QString&, double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 findParting({problemFrom("romania"), {circling, circling}}, 0, task));
        const auto finding =
            findParting({problemFrom("romania"), {circling, circling}, {.maxBytes = megabyte}});
        QVERIFY(std::get<Agreement>(finding).end == Agreement::End::Limit);
    }
};

SEARCHLAB_TEST(RaceTest);

} // namespace searchlab::testing

#include "race_test.moc"
