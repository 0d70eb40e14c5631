#include "core/playback/timeline.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void marksDoNotDependOnTheWayToAStep() {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const ProblemPtr problem = seed % 2 == 0
                                           ? randomGraph(random)
                                           : problemFrom(QString("grid city 9x9 %1 --moves 8").arg(seed));
            RunSpec run = randomRun(*problem, random);
            run.algorithm = random.pick(std::vector{Algorithm::AStar, Algorithm::Dfs, Algorithm::Greedy});
            run.duplicates = seed % 3 == 0 ? Duplicates::Closed : Duplicates::Reopen;
            const ReferenceRun expected = referenceSearch(*problem, run, 1000);
            const auto timeline = Timeline::open(problem, run, {}, {}, random.below(60));
            for (int seek = 0; seek < 12; ++seek) {
                const std::uint64_t step = 1 + random.below(expected.steps.size());
                const Snapshot shown = timeline->snapshot(step);
                const Snapshot fresh = Timeline::open(problem, run, {}, {})->snapshot(step);
                for (int place = 0; place < problem->placeCount(); ++place) {
                    // The order of expansion is known only for the steps that are recorded.
                    Mark mark = shown.marks[place];
                    mark.order = mark.order == 0 ? fresh.marks[place].order : mark.order;
                    mark.isReopened = fresh.marks[place].isReopened;
                    QVERIFY2(mark == fresh.marks[place], qPrintable(QString("seed %1").arg(seed)));
                    QCOMPARE(mark.role == Role::Waiting,
                             std::ranges::count(expected.steps[step - 1].frontier, State{place}) == 1);
                }
            }
        }
    }

    void aStepOnALargeGridChangesFewPages() {
        const auto timeline = Timeline::open(problemFrom("grid open 200x200"), {Algorithm::Ucs}, {});
        const Marks before = timeline->snapshot(3000).marks;
        for (const std::uint64_t step : {3001, 2999}) {
            const Marks after = timeline->snapshot(step).marks;
            int changed = 0;
            for (std::size_t place = 0; place < after.size(); place += Marks::pageSize) {
                changed += after.sharesPage(before, place) ? 0 : 1;
            }
            QVERIFY(changed >= 1 && changed <= 8);
        }
    }
};

SEARCHLAB_TEST(MarksTest);

} // namespace searchlab::testing

#include "marks_test.moc"
