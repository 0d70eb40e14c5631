#include "core/analysis/audit/survey.hpp"
#include "core/analysis/shortest.hpp"
#include "core/analysis/verdicts.hpp"
#include "core/engine/plain_problem.hpp"
#include "tests/support/brute_force.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

namespace searchlab::testing {

/// From 1 to the target, by adding one for a cost of 1 or doubling for 3. No move can be undone.
class Doubling final : public PlainProblem<Doubling> {
public:
    Doubling(int target, int highest) : PlainProblem({1}), target_(target), highest_(highest) {}

    QString kind() const override { return "doubling"; }
    bool isGoal(StateView state) const override { return state[0] == target_; }
    QString text(StateView state) const override { return QString::number(state[0]); }
    std::vector<Transition> moves(StateView state) const override {
        std::vector<Transition> all{{"double", {2 * state[0]}, 3}, {"add", {state[0] + 1}, 1}};
        std::erase_if(all, [this](const Transition& move) { return move.state[0] > highest_; });
        return all;
    }

private:
    int target_;
    int highest_;
};

/// More successors than an engine would guess, and only below the start.
class Fan final : public PlainProblem<Fan> {
public:
    Fan() : PlainProblem({0}) {}

    QString kind() const override { return "fan"; }
    bool isGoal(StateView state) const override { return state[0] == 500; }
    QString text(StateView state) const override { return QString::number(state[0]); }
    std::vector<Transition> moves(StateView state) const override {
        std::vector<Transition> all;
        for (int next = state[0] + 1; next <= (state[0] == 1 ? 500 : 1); ++next) {
            all.push_back({"on", {next}});
        }
        return all;
    }
};

class PlainProblemTest : public QObject {
    Q_OBJECT

    const ProblemPtr doubling_ = std::make_shared<Doubling>(20, 30);

private slots:
    void itIsSolved() {
        // 1, 2, 3, 4, 5, 10, 20
        QCOMPARE(cheapestSolution(*doubling_), 10);
        for (const char* run :
             {"--algorithm ucs", "--algorithm astar --heuristic perfect", "--algorithm idastar",
              "--algorithm astar --ties alphabetical --order reverse"}) {
            const Result result = solve(*doubling_, runFrom(run));
            QCOMPARE(result.cost, 10);
            QCOMPARE(result.moves.join(' '), "add add add add double double");
        }
        QCOMPARE(shortestCost(*doubling_), std::optional(10.0));
        QCOMPARE(solve(*doubling_, runFrom("--algorithm bfs")).moves.size(), 5);
        QCOMPARE(solve(*doubling_, runFrom("--algorithm ids")).moves.size(), 5);
        QCOMPARE(solve(*doubling_->withStart({21}), RunSpec{}).status, Status::NoSolution);
    }

    void anyBranchingIsSearched() {
        for (const char* run :
             {"--algorithm bfs", "--algorithm dfs", "--algorithm ids", "--algorithm idastar"}) {
            QCOMPARE(solve(Fan(), runFrom(run)).cost, 2);
        }
    }

    void itsShapeIsFoundByListing() {
        QCOMPARE(doubling_->goalStates(), std::vector<State>{State{20}});
        QVERIFY(!doubling_->hasEqualCosts());
        QVERIFY(Fan().hasEqualCosts());
        QStringList ways;
        for (const Transition& back : doubling_->predecessors(State{8})) {
            ways << doubling_->text(back.state) + ' ' + back.move;
        }
        QCOMPARE(ways, QStringList({"4 double", "7 add"}));
        QCOMPARE(doubling_->withStart({5})->predecessors(State{8}).size(), 1U);
        QCOMPARE(doubling_->stateNamed(" (12) "), State{12});
        VERIFY_CONTAINS(errorOf([&] { doubling_->stateNamed("31"); }), "leads to no state “31”");
    }

    void itIsAudited() {
        const CensusPtr census = takeCensus(doubling_);
        QCOMPARE(census->size(), 20U);
        for (std::size_t index = 0; index < census->size(); ++index) {
            QCOMPARE(census->distances[index], cheapestSolution(*doubling_->withStart(census->state(index))));
        }
        // Up to 10, doubling beats adding.
        const HeuristicPtr difference = makeHeuristic([](StateView state) { return 20 - state[0]; });
        const Audit audit = auditHeuristic(census, *difference);
        QCOMPARE(audit.overestimates, 10U);
        QCOMPARE(census->state(audit.counterexample.value_or(0)), State{10});
        const Survey survey = surveyHeuristic(doubling_, runFrom("--heuristic perfect"), {});
        QCOMPARE(survey.error, "");
        QCOMPARE(survey.audit->isConsistent(), std::optional(true));
    }

    void aVerdictHoldsOnlyForTheStartThatWasAudited() {
        const RunSpec run{.script = Script{.name = "mine.py", .source = "def heuristic(state): return 0"}};
        recordVerdict(run, *doubling_->withStart({9}), Promise::Admissible);
        QCOMPARE(promiseOf(run, *doubling_->withStart({9})), Promise::Admissible);
        QCOMPARE(promiseOf(run, *doubling_), Promise::Unknown);
    }

    void listedStatesCountAgainstTheMemoryLimit() {
        // Twenty numbers a state are far more than a node, so the list is what fills the memory.
        const ProblemPtr stack = problemFrom("pancakes 2,4,6,8,10,12,14,16,18,20,1,3,5,7,9,11,13,15,17,19");
        const Result result = solve(*stack, runFrom("--algorithm bfs"), {.maxBytes = 4 * megabyte});
        QCOMPARE(result.status, Status::MemoryLimit);
        QVERIFY(result.counters.frontier > 1000);
        QVERIFY(result.counters.frontier * 20 * sizeof(int) < 4 * megabyte);
    }
};

SEARCHLAB_TEST(PlainProblemTest);

} // namespace searchlab::testing

#include "plain_problem_test.moc"
