#include "core/analysis/audit/findings.hpp"
#include "core/problems/graph/graph_problem.hpp"
#include "core/wording/fine_steps.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/race_narration.hpp"
#include "tests/support/exams.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

using namespace searchlab;
using namespace searchlab::testing;

class NarrationTest : public QObject {
    Q_OBJECT

    /// From the first place to the last.
    static ProblemPtr routeOn(const std::vector<Graph::Place>& places,
                              const std::vector<Graph::Edge>& edges) {
        return std::make_shared<GraphProblem>(std::make_shared<Graph>(places, edges), 0,
                                              std::vector{static_cast<int>(places.size()) - 1});
    }

    /// Every sentence of every step, fine ones included, with the trace and the worksheet.
    static QString allSaidOf(const ProblemPtr& problem, const RunSpec& run) {
        const auto timeline = Timeline::open(problem, run, {});
        QStringList said;
        for (std::uint64_t step = 0; step < 12; ++step) {
            const Snapshot snapshot = timeline->snapshot(step);
            said << withoutMentions(narrateStep(snapshot, *problem)) << narrateRepeat(snapshot, *problem);
            for (const FineStep& line : fineStepsOf(snapshot, *problem)) {
                said << withoutMentions(line.sentence);
            }
        }
        const Exam exam = makeExam(worksheetOn(problem, run));
        return (said << textOfPaper(exam, Copy::Paper) << textOfPaper(exam, Copy::Key)).join('\n');
    }

private slots:
    void closeCostsAreToldApart() {
        const ProblemPtr problem =
            routeOn({{"S"}, {"A"}, {"G"}}, {{0, 1, 1}, {1, 2, 0.33333}, {0, 2, 1.333335}});
        VERIFY_CONTAINS(allSaidOf(problem, {Algorithm::Ucs}), "Replaced G: 1.33333 beats 1.333335.");
        VERIFY_CONTAINS(
            allSaidOf(problem,
                      {.algorithm = Algorithm::IdaStar, .heuristic = "zero", .order = Order::Reverse}),
            "Cut off G: its f = 1.333335 + 0 = 1.333335 is over the bound of 1.33333.");
        const ProblemPtr fork = routeOn({{"S"}, {"A"}, {"G"}}, {{0, 1, 1.234}, {0, 2, 1.23449}});
        VERIFY_CONTAINS(allSaidOf(fork, {Algorithm::Ucs}), "A (1.234), G (1.2345)");
        VERIFY_CONTAINS(allSaidOf(fork, {Algorithm::Ucs}).simplified(), "3 G 1.2345 0 1.2345");
    }

    void aBrokenMoveIsSeenToBeBroken() {
        // To two decimals, this is 2.35 against 1.17 + 1.18.
        const ProblemPtr problem =
            routeOn({{"S", {}, 2.3451}, {"A", {}, 1.16745}, {"G", {}, 0}}, {{0, 1, 1.17745}, {1, 2, 9}});
        const Audit audit =
            auditHeuristic(takeCensus(problem), *problem->heuristicNamed({}).make(*problem, {}));
        QCOMPARE(describeBrokenMove(audit, audit.brokenMoves.front()),
                 "h falls from 2.3451 to 1.16745, but the move costs 1.17745");
    }

    void noRightToLeftNameStandsBare() {
        const ProblemPtr problem =
            routeOn({{"חיפה", {}, 3}, {"נתניה", {}, 1}, {"רמלה", {}, 1}, {"אילת", {}, 0}},
                    {{0, 1, 4}, {1, 2, 2}, {0, 2, 8}, {2, 3, 3}});
        for (const Algorithm algorithm : {Algorithm::Dfs, Algorithm::AStar, Algorithm::IdaStar}) {
            for (const Preset preset : {Preset::Aima, Preset::Cs188, Preset::Tree}) {
                QString said = allSaidOf(problem, {.algorithm = algorithm, .preset = preset});
                VERIFY_CONTAINS(said, "חיפה");
                said.remove(QRegularExpression("\u2068\\p{Hebrew}+\u2069"));
                QVERIFY2(!said.contains(QRegularExpression("\\p{Hebrew}")), qPrintable(said));
            }
        }
    }

    void aTraceForASpreadsheetHasBareNumbersAndNames() {
        const ProblemPtr problem = routeOn({{"1,000"}, {"אב"}}, {{0, 1, 1500}});
        QCOMPARE(traceOf(problem, {Algorithm::Ucs}, {}, unlimited, 10).table.toCsv(),
                 "step,taken,g,h,f,\"frontier, next first\"\n"
                 "0,,,,,\"1,000 (0)\"\n"
                 "1,\"1,000\",0,0,0,אב (1500)\n"
                 "2,אב,1500,0,1500,\n");
    }

    void theRaceIsWonInSteps() {
        const auto ended = [](std::uint64_t steps, std::uint64_t expanded) {
            return Snapshot{.outcome = std::make_shared<Outcome>(
                                Result{.status = Status::Solved,
                                       .counters = {.steps = steps, .expanded = expanded},
                                       .cost = 418})};
        };
        const auto narrate = [](const std::vector<Snapshot>& snapshots) {
            return narrateRace({std::make_shared<std::vector<Snapshot>>(snapshots)}, {"A*", "IDA*"},
                               *problemFrom("romania"));
        };
        QCOMPARE(narrate({ended(6, 5), ended(60, 20)}), "Both found a path of cost 418. A* finished first, "
                                                        "after 5 expansions. IDA* needed 4.0 times as many.");
        QCOMPARE(narrate({ended(6, 5), ended(9, 5)}),
                 "Both found a path of cost 418. A* finished first, after 5 expansions.");
        QCOMPARE(narrate({ended(9, 8), ended(12, 4)}),
                 "Both found a path of cost 418. A* finished first, but IDA* needed only 4 expansions. A* "
                 "needed 2.0 times as many.");
    }
};

SEARCHLAB_TEST(NarrationTest);
#include "narration_test.moc"
