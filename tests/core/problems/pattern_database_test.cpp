#include "core/engine/solve.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <map>
#include <set>

namespace searchlab::testing {

class PatternDatabaseTest : public QObject {
    Q_OBJECT

    static HeuristicPtr named(const QString& name, const Problem& problem) {
        return problem.heuristicNamed(name).make(problem, {});
    }

    static constexpr int stranger = 99;

    static State keepingOnly(const std::set<int>& numbers, State board) {
        std::ranges::replace_if(
            board, [&](int number) { return number != blankTile && !numbers.contains(number); }, stranger);
        return board;
    }

    /// The fewest moves of these numbers from every board, by plain uniform-cost search back from the goal.
    static std::map<State, int> movesOf(const std::set<int>& numbers, const BoardProblem& problem) {
        std::map<State, int> settled;
        std::multimap<int, State> open{{0, keepingOnly(numbers, problem.goal().cells)}};
        while (!open.empty()) {
            const auto entry = open.extract(open.begin());
            const State& board = entry.mapped();
            if (!settled.emplace(board, entry.key()).second) {
                continue;
            }
            for (const Transition& back : problem.predecessors(board)) {
                int moves = entry.key();
                for (std::size_t cell = 0; cell < board.size(); ++cell) {
                    moves += numbers.contains(board[cell]) && board[cell] != back.state[cell] ? 1 : 0;
                }
                open.emplace(moves, back.state);
            }
        }
        return settled;
    }

    struct Group {
        std::set<int> numbers;
        double share = 0;
    };

    static std::map<int, Group> groupsOf(const Working& working, const State& board) {
        std::map<int, Group> groups;
        for (std::size_t cell = 0; cell < board.size(); ++cell) {
            if (board[cell] != blankTile) {
                groups[working.shares[cell].group].numbers.insert(board[cell]);
                groups[working.shares[cell].group].share += working.shares[cell].amount;
            }
        }
        return groups;
    }

private slots:
    void eachShareIsThePatternsFewestMoves() {
        Random random(4);
        for (const char* words :
             {"tiles 2x2", "tiles 3x2", "tiles 2x4 --goal 4730/5162", "tiles 3x3 --goal spiral",
              "twiddle 2x3", "twiddle 4x2 --turns clockwise --goal 81/72/63/54"}) {
            const BoardProblemPtr problem = boardFrom(words);
            const HeuristicPtr heuristic = named("pattern-database", *problem);
            std::map<std::set<int>, std::map<State, int>> tables;
            for (int sample = 0; sample < 100; ++sample) {
                const State board = problem->randomState(random);
                double sum = 0;
                for (const auto& [index, group] : groupsOf(heuristic->explain(board), board)) {
                    if (!tables.contains(group.numbers)) {
                        tables[group.numbers] = movesOf(group.numbers, *problem);
                    }
                    QVERIFY2(group.share == tables[group.numbers].at(keepingOnly(group.numbers, board)),
                             words);
                    sum += group.share;
                }
                QCOMPARE(heuristic->estimate(board), problem->kind() == "tiles" ? sum : std::ceil(sum / 4));
            }
        }
    }

    void isConsistentAndAtLeastManhattanForAnyGoal() {
        Random random(5);
        for (const char* words :
             {"tiles 3x3", "tiles 3x4", "tiles 4x4", "twiddle 3x3", "twiddle 4x4 --turns anticlockwise"}) {
            State goal = boardFrom(words)->goal().cells;
            random.shuffle(goal);
            const BoardProblemPtr problem = boardFrom(words)->withBoards(goal, goal);
            const HeuristicPtr patterns = named("pattern-database", *problem);
            const HeuristicPtr manhattan = named("manhattan", *problem);
            QCOMPARE(patterns->estimate(goal), 0);
            State board = goal;
            for (int move = 0; move < 2000; ++move) {
                const State before = random.pick(problem->predecessors(board)).state;
                QVERIFY2(patterns->estimate(before) <= 1 + patterns->estimate(board), words);
                QVERIFY2(patterns->estimate(before) >= manhattan->estimate(before), words);
                board = before;
            }
        }
    }

    void updatingMoveByMoveAgreesWithLookingUpAfresh() {
        Random random(6);
        for (const char* words : {"tiles 3x3", "tiles 3x4", "tiles 4x4", "twiddle 3x3", "twiddle 4x4"}) {
            const ProblemPtr problem = boardFrom(words)->withStart(boardFrom(words)->randomState(random));
            for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::IdaStar}) {
                const PreparedRun run = prepareRun(*problem, {algorithm, "pattern-database"});
                const PreparedRun afresh{run.rules, makeHeuristic([&](StateView board) {
                                             return run.heuristic->estimate(board);
                                         })};
                QCOMPARE(solve(*problem, run, {.maxExpanded = 3000}).counters,
                         solve(*problem, afresh, {.maxExpanded = 3000}).counters);
            }
        }
    }

    void solvesKorfsFirstBoardWithSixSixAndThree() {
        const ProblemPtr problem =
            problemFrom("tiles 14,13,15,7,11,12,9,5,6,0,2,1,4,8,10,3 --goal blank-first");
        QCOMPARE(solve(*problem, RunSpec{Algorithm::IdaStar, "pattern-database"}).cost, 57);
        std::multiset<std::size_t> sizes;
        for (const auto& [index, group] :
             groupsOf(named("pattern-database", *problem)->explain(problem->start()), problem->start())) {
            sizes.insert(group.numbers.size());
        }
        QCOMPARE(sizes, (std::multiset<std::size_t>{3, 6, 6}));
    }

    void aCancelledBuildLeavesNothingBehind() {
        const ProblemPtr problem = problemFrom("tiles 2x5");
        const std::stop_source source;
        const Task task{source.get_token(), [&](const QString&, double fraction) {
                            if (fraction > 0.5) {
                                source.request_stop();
                            }
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, problem->heuristicNamed("pattern-database").make(*problem, task));
        const State board{0, 9, 8, 7, 6, 5, 4, 3, 2, 1};
        QVERIFY(named("pattern-database", *problem)->estimate(board) >=
                named("manhattan", *problem)->estimate(board));
    }
};

SEARCHLAB_TEST(PatternDatabaseTest);

} // namespace searchlab::testing

#include "pattern_database_test.moc"
