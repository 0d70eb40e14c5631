#include "core/engine/problem_space.hpp"
#include "core/playback/partway.hpp"
#include "core/playback/timeline.hpp"
#include "core/search/plain/tree_keeping_search.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/registry.hpp"

#include <set>

namespace searchlab::testing {

/// Events from no algorithm of ours: it takes states in an order that was written down.
class WrittenTrace final : public TreeKeepingSearch {
public:
    WrittenTrace(StateSpacePtr space, std::vector<State> order)
        : TreeKeepingSearch(std::move(space), {}), order_(std::move(order)) {}

    void step(Events& events) override {
        const std::vector<NodeId> waiting = nextNodes(0);
        last_ =
            *std::ranges::find(waiting, order_[counters().steps], [this](NodeId id) { return state(id); });
        take(last_, events);
        if (counters().steps == order_.size()) {
            stop(Status::Solved);
        } else {
            for (const Edge& edge : expand(stateOf(last_))) {
                countGenerated();
                add(numberOf(edge.state), last_, node(last_).g + edge.cost);
                events.push_back(Event::made(Fate::Added));
            }
        }
        countFrontier();
    }

    Solution solution() const override { return pathThrough(last_); }

    Rank rank(NodeId id, const NodeFacts& /*facts*/, const Rules& /*rules*/) const override {
        const auto turn = std::ranges::find(order_, state(id)) - order_.begin();
        return {static_cast<double>(turn), static_cast<double>(id), id};
    }

private:
    std::vector<State> order_;
    NodeId last_ = noNode;
};

class EventsTest : public QObject {
    Q_OBJECT

    ProblemPtr romania_ = problemFrom("romania");

    Snapshot onRomania(const QString& words, std::uint64_t step) const {
        return Timeline::open(problemFrom("romania " + words), runFrom(words), {})->snapshot(step);
    }

    /// "Sibiu 393, Zerind 449"
    QString listed(const std::vector<NodeView>& nodes) const {
        QStringList words;
        for (const NodeView& node : nodes) {
            words << romania_->text(node.state) + ' ' + QString::number(node.f);
        }
        return words.join(", ");
    }

    static std::vector<State> statesOf(const std::vector<NodeView>& nodes) {
        std::vector<State> states(nodes.size());
        std::ranges::transform(nodes, states.begin(), &NodeView::state);
        return states;
    }

    static bool isForest(const std::vector<NodeView>& nodes) {
        std::set<std::uint64_t> seen;
        return std::ranges::all_of(nodes, [&](const NodeView& node) {
            return (seen.empty() || node.parent == noParent || seen.contains(node.parent)) &&
                   seen.insert(node.id).second;
        });
    }

    static bool showTheSame(const Snapshot& a, const Snapshot& b) {
        bool same = a.counters == b.counters && statesOf(a.frontier) == statesOf(b.frontier) &&
                    statesOf(a.cut) == statesOf(b.cut) && statesOf(a.backedUp) == statesOf(b.backedUp) &&
                    statesOf(a.tree) == statesOf(b.tree) && a.successors.size() == b.successors.size() &&
                    a.best.value_or(Incumbent{}).path == b.best.value_or(Incumbent{}).path &&
                    a.best.value_or(Incumbent{}).lowerBound == b.best.value_or(Incumbent{}).lowerBound;
        for (std::size_t place = 0; place < a.marks.size(); ++place) {
            same = same && a.marks[place].role == b.marks[place].role &&
                   (a.backwardMarks.empty() || a.backwardMarks[place].role == b.backwardMarks[place].role);
        }
        return same;
    }

private slots:
    void aTraceFromElsewhereIsSteppedLikeOurOwn() {
        std::vector<State> order;
        for (const char* city : {"Arad", "Zerind", "Oradea", "Sibiu", "Fagaras", "Bucharest"}) {
            order.push_back(romania_->stateNamed(city));
        }
        const PreparedRun run{{.duplicates = Duplicates::None}};
        const auto start = [&] {
            return std::make_unique<WrittenTrace>(stateSpaceOf(*romania_, run), order);
        };
        const auto timeline =
            Timeline::open({.problem = romania_, .run = run, .recordedSteps = 2, .start = start});

        QCOMPARE(timeline->snapshot(unlimited).outcome->result.cost, 140 + 99 + 211);
        const Snapshot atOradea = timeline->snapshot(3);
        QCOMPARE(listed(atOradea.path), "Arad 0, Zerind 75, Oradea 146");
        QCOMPARE(atOradea.marks[order[3][0]].g, 140);
        QCOMPARE(listed(timeline->snapshot(1).frontier), "Zerind 75, Sibiu 140, Timisoara 118");
    }

    /// Figure 3.23 of Russell and Norvig's 4th edition.
    void rbfsBacksUpAsInTheBook() {
        const Snapshot atRimnicu = onRomania("--algorithm rbfs", 3);
        QCOMPARE(atRimnicu.path[0].limit, infinity);
        QCOMPARE(atRimnicu.path[1].limit, 447);
        QCOMPARE(atRimnicu.path[2].limit, 415);

        const Snapshot atFagaras = onRomania("--algorithm rbfs", 4);
        QCOMPARE(listed(atFagaras.backedUp), "Rimnicu Vilcea 417");
        QCOMPARE(atFagaras.round->bound, 417);
        QCOMPARE(listed(atFagaras.tree), "Arad 366, Sibiu 393, Timisoara 447, Zerind 449, Fagaras 415, "
                                         "Oradea 671, Rimnicu Vilcea 417, Bucharest 450");
        QVERIFY(atFagaras.tree[6].isBackedUp && !atFagaras.tree[5].isBackedUp);
        QCOMPARE(atFagaras.successors[0].node.id, atFagaras.tree.back().id);
        QCOMPARE(atFagaras.successors[1].fate, Fate::OnPath);

        QCOMPARE(listed(onRomania("--algorithm rbfs", 5).backedUp), "Fagaras 450");
    }

    void theBeamCutsItsWorstNodes() {
        const Snapshot atSibiu = onRomania("--algorithm beam", 2);
        QCOMPARE(listed(atSibiu.frontier), "Rimnicu Vilcea 413, Fagaras 415");
        QCOMPARE(listed(atSibiu.cut), "Timisoara 447, Oradea 671");
        QCOMPARE(atSibiu.marks[romania_->stateNamed("Zerind")[0]].role, Role::CutOff);
    }

    void theClimberSeesOnlyHigherGround() {
        const Snapshot stuck = onRomania("--from Timisoara --algorithm hill-climbing", unlimited);
        QCOMPARE(stuck.outcome->result.status, Status::GaveUp);
        QCOMPARE(listed(stuck.path), "Timisoara 329, Lugoj 244, Mehadia 241");
        QCOMPARE(listed(stuck.cut), "Drobeta 242, Lugoj 244");
        QCOMPARE(stuck.marks[romania_->stateNamed("Lugoj")[0]].role, Role::Expanded);
    }

    void branchAndBoundImprovesItsBest() {
        const auto timeline = Timeline::open(romania_, runFrom("--algorithm branch-and-bound"), {});
        const std::uint64_t steps = timeline->snapshot(unlimited).counters.steps;
        std::vector<double> costs;
        for (std::uint64_t step = 0; step <= steps; ++step) {
            if (const Snapshot shown = timeline->snapshot(step); shown.best && shown.best->isNew) {
                QCOMPARE(shown.formerBest.value_or(Incumbent{}).cost, costs.empty() ? 0 : costs.back());
                costs.push_back(shown.best->cost);
            }
        }
        QCOMPARE(costs, (std::vector<double>{450, 418}));
    }

    void aPartialTreeClaimsNoCutThatMayNotHaveBeen() {
        const auto timeline = Timeline::open(problemFrom("tiles 867254301"),
                                             runFrom("--algorithm branch-and-bound --limit 40"), {});
        const Snapshot last = timeline->snapshot(20'000);
        QVERIFY(!last.treeIsWhole);
        for (const NodeView& node : last.tree) {
            QVERIFY(node.id == last.current->id || (node.role == Role::CutOff) == (node.f >= 40));
        }
    }

    /// Fagaras is 239 from Arad and 211 from Bucharest, and Rimnicu Vilcea 220 and 198.
    void theTwoSidesMeet() {
        const Snapshot atStart = onRomania("--algorithm bidirectional", 0);
        QCOMPARE(listed(atStart.frontier), "Arad 0, Bucharest 0");
        QCOMPARE(atStart.frontier[1].side, Side::Backward);

        const Snapshot last = onRomania("--algorithm bidirectional", unlimited);
        const int meeting = last.best->path[*last.best->meeting][0];
        QCOMPARE(romania_->text(State{meeting}), "Rimnicu Vilcea");
        QCOMPARE(last.marks[meeting].g, 220);
        QCOMPARE(last.backwardMarks[meeting].g, 198);
        QVERIFY(last.best->lowerBound >= 418);
    }

    /// Arad has 3 neighbours, and they have 5 further ones between them.
    void roundsStandSideBySide() {
        const Snapshot inRoundFour = onRomania("--algorithm ids", 1 + 4 + 9 + 2);
        std::vector<std::size_t> sizes;
        for (const RoundView& round : inRoundFour.rounds) {
            QCOMPARE(round.bound, static_cast<double>(sizes.size()));
            QCOMPARE(round.steps, round.tree.size());
            QVERIFY(isForest(round.tree));
            sizes.push_back(round.tree.size());
        }
        QCOMPARE(sizes, (std::vector<std::size_t>{1, 4, 9, 2}));
        QCOMPARE(inRoundFour.rounds[2].expanded, 4U);
    }

    void everyAlgorithmShowsTheSameStepHoweverItIsReached() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const auto seeker = Timeline::open(problem, run, {.maxExpanded = 30}, {}, random.below(20));
            for (int seek = 0; seek < 4; ++seek) {
                const std::uint64_t step = random.below(seeker->snapshot(unlimited).counters.steps + 1);
                const auto fresh = Timeline::open(problem, run, {.maxExpanded = 30});
                fresh->snapshot(unlimited);
                const Snapshot shown = seeker->snapshot(step);
                QVERIFY2(showTheSame(shown, fresh->snapshot(step)) && isForest(shown.tree),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void aStepRewindsToTheFrontierBeforeIt() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const ProblemPtr problem = randomProblem(random);
            const RunSpec run = randomRun(*problem, random);
            const auto timeline = Timeline::open(problem, run, {.maxExpanded = 12});
            const std::uint64_t steps =
                keepsOnlyPath(run.algorithm) ? 0 : timeline->snapshot(unlimited).counters.steps;
            for (std::uint64_t step = 1; step <= steps; ++step) {
                const Snapshot before = timeline->snapshot(step - 1);
                Snapshot rewound = rewoundTo(timeline->snapshot(step), 0, *problem);
                rewound.frontier.insert(rewound.frontier.begin(), *rewound.current);
                QVERIFY2(statesOf(rewound.frontier) == statesOf(before.frontier) &&
                             rewound.counters.frontier + 1 == before.counters.frontier,
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

SEARCHLAB_TEST(EventsTest);

} // namespace searchlab::testing

#include "events_test.moc"
