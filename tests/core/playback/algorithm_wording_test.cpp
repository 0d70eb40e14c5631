#include "core/analysis/lineup.hpp"
#include "core/analysis/verdicts.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/playback/timeline.hpp"
#include "core/wording/fine_steps.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/profile.hpp"
#include "core/wording/race_narration.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <QRegularExpression>
#include <QTest>

using namespace searchlab;
using namespace searchlab::testing;

class AlgorithmWordingTest : public QObject {
    Q_OBJECT

    static Snapshot stepOf(const QString& words, std::uint64_t step) {
        return Timeline::open(problemFrom(words), runFrom(words), {})->snapshot(step);
    }

    static void checkEveryLine(const Snapshot& snapshot, const Problem& problem) {
        static const QRegularExpression whole(R"(^[^%]+[.…]$)");
        const std::vector<CodeLine> code = pseudocodeOf(snapshot.rules);
        QStringList said{withoutMentions(narrateStep(snapshot, problem))};
        for (const FineStep& line : fineStepsOf(snapshot, problem)) {
            QCOMPARE(std::ranges::count(code, line.statement, &CodeLine::statement), 1);
            said << withoutMentions(line.sentence);
        }
        QVERIFY(said.size() > 1);
        for (const QString& sentence : said) {
            QVERIFY2(whole.match(sentence).hasMatch() && !sentence.contains("nan"), qPrintable(sentence));
            QVERIFY2(!problem.traits().namesStates || !sentence.contains("board"), qPrintable(sentence));
        }
    }

private slots:
    /// The numbers are those of the textbook's map and of its figure for RBFS.
    void aStepShowsWhatMakesTheAlgorithmItself_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("sentence");
        const auto add = [](const char* run, int step, const char* sentence) {
            QTest::addRow("%s %d", run, step) << QString("romania --algorithm ") + run << step << sentence;
        };
        add("rbfs", 2, "Its limit is 447, the best alternative.");
        add("rbfs", 4, "below Rimnicu Vilcea is 417, over its limit of 415. So 417 is backed up");
        add("rbfs", 5, "below Fagaras is 450, over its limit of 417. So 450 is backed up");
        add("dls --limit 2", 3, "Cut off Fagaras: its depth, 2, has reached the limit of 2.");
        add("dls --limit 2", 99, "a solution may lie deeper. Try a higher limit");
        add("beam", 1, "only the best 2, so it cut Zerind at f = 449.");
        add("hill-climbing --from Timisoara", 3,
            "Stuck at Mehadia, where h = 241: its best successor, Drobeta, has h = 242");
        add("branch-and-bound", 4, "at cost 450. That is the best so far");
        add("branch-and-bound", 9, "at cost 418, which beats 450");
        add("branch-and-bound --limit 418", 99, "Try a higher limit");
        add("bidirectional", 2, "The backward side expanded Bucharest");
        add("bidirectional", 8, "meet at Rimnicu Vilcea, at cost 220 + 198 = 418. It goes on");
        add("bidirectional", 99, "It may stop: the lowest g of each side add up to 418");
        add("bidirectional-astar", 4, "f = max(140 + 253, 2 × 140) = 393");
    }

    void aStepShowsWhatMakesTheAlgorithmItself() {
        QFETCH(QString, words);
        QFETCH(int, step);
        QFETCH(QString, sentence);
        VERIFY_CONTAINS(withoutMentions(narrateStep(stepOf(words, step), *problemFrom(words))), sentence);
    }

    void boardsAndCellsAreDescribedByTheirMoves() {
        const auto said = [](const QString& words, std::uint64_t step) {
            return withoutMentions(narrateStep(stepOf(words, step), *problemFrom(words)));
        };
        QCOMPARE(
            said("tiles 152403786", 3),
            "Expanded the board reached by moving the blank up, then right: its f = 2 + 2 = 4 was lowest. "
            "Added to the frontier: the board made by moving the blank down. "
            "Dropped the board made by moving the blank left: it was already expanded.");
        VERIFY_CONTAINS(said("twiddle 413526789 --algorithm ucs", 1), "the boards made by turning A, ");
        VERIFY_CONTAINS(said("grid open 5x5 1 --from 0,0 --to 4,4", 1),
                        "Expanded cell (0,0): it was the only node waiting. "
                        "Added to the frontier: the cells one step right and down.");
        for (std::uint64_t step = 1; step < 12; ++step) { // what was skipped on the way has no direction
            QVERIFY(!said("grid maze 9x9 1 --algorithm idastar", step).contains("one step :"));
        }
    }

    void aSentenceKnowsItsNodes() {
        const QString words = "tiles 152403786";
        std::vector<std::pair<Part, std::vector<State>>> named;
        for (const Phrase& phrase : phrasesOf(narrateStep(stepOf(words, 3), *problemFrom(words)))) {
            if (!phrase.states.empty()) {
                named.emplace_back(phrase.part, phrase.states);
            }
        }
        const decltype(named) expected{{Part::Current, {{1, 2, 0, 4, 5, 3, 7, 8, 6}}},
                                       {Part::Waiting, {{1, 2, 3, 4, 5, 0, 7, 8, 6}}},
                                       {Part::Dropped, {{1, 0, 2, 4, 5, 3, 7, 8, 6}}}};
        QVERIFY(named == expected);
    }

    void aNameCannotPassForAMention() {
        const QString forged = mention("x", Part::Goal, {{7}});
        const std::vector<Phrase> phrases = phrasesOf(mention(forged, Part::Waiting, {{1}}));
        QCOMPARE(phrases.size(), 1U);
        QVERIFY(phrases[0].part == Part::Waiting && phrases[0].states == std::vector<State>{{1}});
    }

    void everyFineStepHasALineAndASentence() {
        std::vector<ProblemPtr> problems;
        for (const char* words : {"romania", "romania --to Arad", "grid maze 7x7 1", "jugs 5,3 --goal 4",
                                  "jugs 6,4 --goal 3", "river 3,3,2", "river 4,4,2", "pancakes 3,1,4,2",
                                  "tree 2,3", "tiles 413726058", "twiddle 569174832"}) {
            problems.push_back(problemFrom(words));
        }
        Random random(10);
        while (problems.size() < 50) {
            problems.push_back(randomProblem(random));
        }
        for (const ProblemPtr& problem : problems) {
            for (const AlgorithmRow& row : algorithms()) {
                RunSpec run = withAlgorithm(randomRun(*problem, random), row.value);
                run.limit = random.pick(std::vector<std::optional<double>>{std::nullopt, 0, 2.5});
                run.width = random.between(1, 3);
                const auto timeline = Timeline::open(problem, run, {.maxExpanded = 12});
                for (std::uint64_t step = 0; step < 20; ++step) {
                    const Snapshot snapshot = timeline->snapshot(step < 19 ? step : unlimited);
                    checkEveryLine(snapshot, *problem);
                    if (snapshot.outcome) {
                        break;
                    }
                }
            }
        }
    }

    void everyAlgorithmHasItsLineInTheTable() {
        for (const AlgorithmRow& row : algorithms()) {
            const Profile profile = profileOf(row.value);
            QVERIFY(
                !QStringList({profile.complete, profile.optimal, profile.time, profile.space}).contains(""));
        }
        QCOMPARE(profileOf(Algorithm::Ids).space, "O(bd)");
    }

    void guaranteesMindTheRules() {
        const auto holds = [](const QString& run) {
            return guaranteeOf(runFrom("romania --algorithm " + run), *problemFrom("romania")).holds;
        };
        for (const char* run : {"rbfs", "branch-and-bound", "bidirectional", "bidirectional-astar",
                                "bidirectional-astar --duplicates closed"}) {
            QVERIFY2(holds(run), run);
        }
        for (const char* run :
             {"dls", "beam", "hill-climbing", "rbfs --weight 2", "branch-and-bound --weight 2"}) {
            QVERIFY2(!holds(run), run);
        }
    }

    void anAuditDoesNotVouchForTheWayBack() {
        const ProblemPtr grid = problemFrom("grid open 5x5 1 --moves 8");
        const RunSpec run{Algorithm::BidirectionalAStar, "manhattan"};
        recordVerdict(run, *grid, Promise::Consistent);
        const bool holdsForward = guaranteeOf(withAlgorithm(run, Algorithm::AStar), *grid).holds;
        const bool holdsBothWays = guaranteeOf(run, *grid).holds;
        forgetVerdict(run, *grid);
        QVERIFY(holdsForward && !holdsBothWays);
    }

    void aRaceSaysWhoGaveUpAndWhy() {
        const std::vector snapshots{stepOf("romania --from Timisoara --algorithm hill-climbing", 3),
                                    stepOf("romania --from Timisoara", 3)};
        QCOMPARE(narrateRace({std::make_shared<std::vector<Snapshot>>(snapshots)}, {"Climber", "A*"},
                             *problemFrom("romania")),
                 "Climber gave up. Hill climbing moves only to a lower h, and never goes back. Try greedy "
                 "search or A*. 1 run is still searching.");
    }

    void runsAreToldApartByLimitAndWidth() {
        using enum Algorithm;
        const ProblemPtr romania = problemFrom("romania");
        QCOMPARE(describeRun({Dls}, *romania), "Depth-limited, limit 3");
        QCOMPARE(distinguishRuns({{.algorithm = Beam, .width = 1}, {Beam}}, *romania),
                 QStringList({"Width 1", "Width 2"}));
        QCOMPARE(distinguishRuns({{.algorithm = BranchAndBound, .limit = 500}, {BranchAndBound}}, *romania),
                 QStringList({"Limit 500", "No limit"}));
        for (const auto& [variant, kin] : {std::pair{Dls, Ids},
                                           {Rbfs, IdaStar},
                                           {HillClimbing, Greedy},
                                           {Bidirectional, Ucs},
                                           {BidirectionalAStar, AStar}}) {
            QVERIFY(contrastingRun({{variant}}, *romania).algorithm == kin);
        }
    }
};

SEARCHLAB_TEST(AlgorithmWordingTest);
#include "algorithm_wording_test.moc"
