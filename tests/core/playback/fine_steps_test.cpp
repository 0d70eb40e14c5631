#include "core/playback/partway.hpp"
#include "core/playback/timeline.hpp"
#include "core/wording/fine_steps.hpp"
#include "core/wording/mention.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QTest>

using namespace searchlab;
using namespace searchlab::testing;

class FineStepsTest : public QObject {
    Q_OBJECT

    static std::vector<std::uint64_t> idsOf(std::span<const NodeView> nodes) {
        std::vector<std::uint64_t> ids;
        std::ranges::transform(nodes, std::back_inserter(ids), &NodeView::id);
        return ids;
    }

private slots:
    void followsThePseudocodeAtSibiu() {
        const ProblemPtr romania = problemFrom("romania");
        const Snapshot atSibiu = Timeline::open(romania, {}, {})->snapshot(2);
        QStringList sentences;
        for (const FineStep& step : fineStepsOf(atSibiu, *romania)) {
            sentences << withoutMentions(step.sentence);
        }
        QCOMPARE(
            sentences.first(9),
            QStringList({"Took Sibiu: its f = 140 + 253 = 393 was lowest.", "Sibiu is not a goal.",
                         "The next child is Arad, at g = 140 + 140 = 280.", "Arad is not new.",
                         "Arad is not waiting.", "Arad was expanded at g = 0, which is no higher than 280.",
                         "Dropped Arad: 280 is no better than 0.",
                         "The next child is Fagaras, at g = 140 + 99 = 239.", "Added Fagaras."}));
    }

    void everyLineIsInTheCodeAndUndoingAStepGivesTheOneBefore() {
        Random random(11);
        for (int trial = 0; trial < 300; ++trial) {
            const ProblemPtr problem = randomProblem(random);
            const auto timeline = Timeline::open(problem, randomRun(*problem, random), {.maxExpanded = 12});
            Snapshot before = timeline->snapshot(0);
            for (std::uint64_t step = 1; step < 12 && !before.outcome; ++step) {
                const Snapshot after = timeline->snapshot(step);
                const std::vector<CodeLine> code = pseudocodeOf(after.rules);
                for (const FineStep& line : fineStepsOf(after, *problem)) {
                    QCOMPARE(std::ranges::count(code, line.statement, &CodeLine::statement), 1);
                }
                if (!after.round && after.counters.steps == step) {
                    const Snapshot undone = rewoundTo(after, 0, *problem);
                    QCOMPARE(idsOf(undone.frontier), idsOf(std::span(before.frontier).subspan(1)));
                    QCOMPARE(undone.counters.frontier, before.counters.frontier - 1);
                    QCOMPARE(undone.series.back().frontier, before.counters.frontier - 1);
                    QCOMPARE(undone.counters.generated, before.counters.generated);
                }
                before = after;
            }
        }
    }
};

SEARCHLAB_TEST(FineStepsTest);
#include "fine_steps_test.moc"
