#include "core/engine/solve.hpp"
#include "core/problems/board/distance_table.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_search.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

class BoardsTest : public QObject {
    Q_OBJECT

    static Working workingOf(const QString& words) {
        const ProblemPtr problem = problemFrom(words);
        return prepareRun(*problem, runFrom(words)).heuristic->explain(problem->start());
    }

private slots:
    void solvabilityAgreesWithExhaustiveSearch() {
        for (const char* words : {"tiles 2x2", "tiles 2x3", "tiles 3x2 --goal spiral",
                                  "tiles 2x4 --goal blank-first", "tiles 4x2", "tiles 2x3 --goal 305/142",
                                  "twiddle 2x3", "twiddle 3x2 --turns clockwise", "twiddle 2x4"}) {
            const BoardProblemPtr problem = boardFrom(words);
            std::set<State> reached{problem->start()};
            for (std::vector<State> open{problem->start()}; !open.empty();) {
                const State board = open.back();
                open.pop_back();
                for (const Transition& move : problem->successors(board, Order::Forward)) {
                    if (reached.insert(move.state).second) {
                        open.push_back(move.state);
                    }
                }
            }
            State board = problem->start();
            std::ranges::sort(board);
            for (bool more = true; more; more = std::ranges::next_permutation(board).found) {
                QVERIFY2(problem->canReachGoal(board) == reached.contains(board), words);
                if (board.size() <= 6) {
                    QVERIFY(
                        reached.contains(problem->withBoards(board, problem->goal().cells)->repairedStart()));
                }
            }
        }
    }

    void distancesMatchThePublishedCounts() {
        const auto tiles = DistanceTable::of(*boardFrom("tiles 3x3"));
        QCOMPARE(tiles->size(), 181'440U);
        QCOMPARE(tiles->greatestDistance(), 31);
        QCOMPARE(tiles->distance(problemFrom("tiles 867254301")->start()), 31);

        const auto twiddle = DistanceTable::of(*boardFrom("twiddle 3x3"));
        const std::vector<std::size_t> expected{1,     8,      52,     328,   1996, 11336,
                                                51582, 130042, 125929, 39706, 1880, 20};
        QCOMPARE(twiddle->greatestDistance(), 11);
        for (int distance = 0; distance <= 11; ++distance) {
            QCOMPARE(twiddle->firstAt(distance + 1) - twiddle->firstAt(distance), expected[distance]);
        }
        QCOMPARE(DistanceTable::of(*boardFrom("twiddle 2x3"))->size(), 120U);
        QCOMPARE(workingOf("twiddle 957231846 --turns clockwise --heuristic perfect").value, 11);
        QCOMPARE(workingOf("twiddle 957231846 --turns anticlockwise --heuristic perfect").value, 9);
    }

    void spiralGoalWindsClockwise() {
        QCOMPARE(problemFrom("tiles 3x3 --goal spiral")->start(), (State{1, 2, 3, 8, 0, 4, 7, 6, 5}));
        QCOMPARE(problemFrom("tiles 3x4 --goal spiral")->start(),
                 (State{1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6}));
    }

    void heuristicsShowTheirSums() {
        QCOMPARE(workingOf("twiddle 957231846").sum, "(4 + 1 + 4 + 2 + 2 + 3 + 1 + 2 + 1) ÷ 4 = 20 ÷ 4 = 5");
        QCOMPARE(workingOf("twiddle 213456789").shortSum, "2 ÷ 4 = 0.5");
        QCOMPARE(workingOf("twiddle 213456789 --heuristic manhattan-rounded").shortSum,
                 "2 ÷ 4 = 0.5, rounded up to 1");
        QCOMPARE(workingOf("tiles 724506831 --goal blank-first").sum, "3 + 1 + 2 + 2 + 3 + 2 + 2 + 3 = 18");
        QCOMPARE(workingOf("tiles 724506831 --goal blank-first --heuristic hamming").value, 8);
    }

    void reversedRowCostsTwoLeaversNotThreePairs() {
        const Working working = workingOf("tiles 321456780 --heuristic linear-conflict");
        QCOMPARE(working.value, 4 + 2 * 2);
        for (int cell = 0; cell < 9; ++cell) {
            QCOMPARE(working.shares[cell].inConflict, cell < 3);
        }
        QCOMPARE(working.shares[0].penalty + working.shares[1].penalty + working.shares[2].penalty, 4);
    }

    void explanationAgreesWithEstimate() {
        Random random(1);
        for (const char* words :
             {"tiles 2x3", "tiles 3x3 --goal spiral", "tiles 5x7", "tiles 10x10", "twiddle 3x3"}) {
            const BoardProblemPtr problem = boardFrom(words);
            for (const HeuristicEntry& entry : problem->heuristics()) {
                const HeuristicPtr heuristic = entry.make(*problem, {});
                const State board = problem->randomState(random);
                QCOMPARE(heuristic->explain(board).value, heuristic->estimate(board));
                QCOMPARE(heuristic->estimate(problem->goal().cells), 0);
            }
        }
    }

    void scramblesHaveTheirExactDepth() {
        Random random(2);
        for (const char* words : {"tiles 3x3", "tiles 4x4", "tiles 2x6 --goal spiral", "tiles 6x6",
                                  "twiddle 3x3", "twiddle 3x4 --turns clockwise"}) {
            const BoardProblemPtr problem = boardFrom(words);
            for (const int depth : {0, 1, problem->kind() == "tiles" ? 9 : 4}) {
                const ProblemPtr scrambled = problem->withStart(problem->scramble(depth, random, {}));
                QCOMPARE(bruteForceCost(*scrambled, depth), depth);
            }
        }
        VERIFY_CONTAINS(errorOf([&] { boardFrom("tiles 3x3")->scramble(32, random, {}); }),
                        "more than 31 moves");
    }
};

SEARCHLAB_TEST(BoardsTest);

} // namespace searchlab::testing

#include "boards_test.moc"
