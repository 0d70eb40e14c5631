#include "core/wording/fine_steps.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/names.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

Statement statementDeciding(Fate fate) {
    switch (fate) {
    case Fate::Added: return Statement::Add;
    case Fate::Replaced: return Statement::Replace;
    case Fate::AddedAgain:
    case Fate::Reopened: return Statement::Reopen;
    case Fate::Goal: return Statement::TestChild;
    case Fate::NotMade: return Statement::SkipBack;
    case Fate::OnPath: return Statement::DropCycle;
    case Fate::Seen: break;
    }
    return Statement::Drop;
}

QString whyTestFails(Statement test, const Successor& child, const Rules& rules) {
    switch (test) {
    case Statement::SkipBack: return "is not the move back";
    case Statement::TestChild: return "is not a goal";
    case Statement::DropCycle: return "is not on its own path";
    case Statement::Add: return "is not new";
    default: break;
    }
    const bool isWaiting = child.rival && child.rival->role == Role::Waiting;
    if (!rules.keepsDearerNodes() && isWaiting != (test == Statement::Replace)) {
        return isWaiting ? "has not been expanded" : "is not waiting";
    }
    const CostFormat format({child.rival->g, child.node.g});
    return QString("%1 at g = %2, which is no higher than %3")
        .arg(isWaiting ? "is waiting" : "was expanded", format(child.rival->g), format(child.node.g));
}

class StepDissector {
public:
    StepDissector(const Snapshot& snapshot, const Problem& problem)
        : snapshot_(snapshot), problem_(problem), code_(pseudocodeOf(snapshot.rules)) {}

    std::vector<FineStep> dissect() {
        if (!snapshot_.current) {
            add(Statement::Begin, narrateStep(snapshot_, problem_));
            return steps_;
        }
        if (snapshot_.round) {
            visitNode();
        } else {
            expandNode();
        }
        if (snapshot_.outcome && snapshot_.outcome->result.status == Status::NoSolution) {
            add(Statement::Fail, {});
        }
        if (snapshot_.outcome) {
            steps_.back().sentence = narrateStep(snapshot_, problem_);
        }
        return steps_;
    }

private:
    void add(Statement statement, const QString& sentence, bool hadEffect = true) {
        steps_.push_back({statement, sentence, done_, hadEffect});
    }

    QString currentName() const { return nameOfCurrent(snapshot_, problem_); }

    bool testNode() {
        const bool isGoal = snapshot_.current->role == Role::Goal;
        add(Statement::TestNode, capitalized(currentName()) + " is not a goal.", isGoal);
        return isGoal;
    }

    void expandNode() {
        add(Statement::Take, QString("Took %1: %2.").arg(currentName(), reasonForTaking(snapshot_)));
        if (snapshot_.rules.goalTest == GoalTest::Expand && testNode()) {
            return;
        }
        for (const Successor& child : snapshot_.successors) {
            dealWith(child);
        }
    }

    void dealWith(const Successor& child) {
        const QString name = problem_.isMap() || child.node.move.isEmpty()
                                 ? isolated(problem_.label(child.node.state))
                                 : "the board after " + child.node.move;
        const double before = snapshot_.current->g;
        const CostFormat format({child.node.g, child.rival.value_or(child.node).g});
        add(Statement::NextChild,
            snapshot_.round
                ? QString("The next child is %1.").arg(name)
                : QString("The next child is %1, at g = %2 + %3 = %4.")
                      .arg(name, format(before), format(child.node.g - before), format(child.node.g)));
        const Statement decisive = statementDeciding(child.fate);
        auto line = std::ranges::find(code_, Statement::NextChild, &CodeLine::statement) + 1;
        for (; line != code_.end() && line->statement != decisive; ++line) {
            add(line->statement,
                capitalized(name) + ' ' + whyTestFails(line->statement, child, snapshot_.rules) + '.', false);
        }
        ++done_;
        add(decisive, narrateSuccessors({&child, 1}, snapshot_.rules, problem_));
    }

    void visitNode() {
        const Round& round = *snapshot_.round;
        const CostFormat format = costFormatOf(snapshot_);
        for (const Successor& child : snapshot_.successors) {
            dealWith(child);
        }
        if (round.depth > 0) {
            add(Statement::Descend, QString("The next child to visit is %1.").arg(currentName()));
        } else {
            if (round.number > 1) {
                add(Statement::RaiseBound, QString("The bound rises to %1.").arg(format(round.bound)));
            }
            add(Statement::BeginRound, QString("Round %1 begins.").arg(formatCount(round.number)));
        }
        const bool byDepth = snapshot_.rules.algorithm == Algorithm::Ids;
        if (byDepth && testNode()) {
            return;
        }
        const bool isCutOff = round.visit == Visit::CutOff;
        const NodeView& node = *snapshot_.current;
        add(Statement::CutOff,
            QString("Its %1, against a bound of %2: %3.")
                .arg(byDepth ? "depth is " + formatCount(round.depth)
                             : "f = " + writeF(node.g, node.h, snapshot_.rules, format),
                     format(round.bound), isCutOff ? "cut off" : "go on"),
            isCutOff);
        if (!isCutOff && (byDepth || !testNode())) {
            add(Statement::NextChild, "Its children come next, one at a time.");
        }
    }

    const Snapshot& snapshot_;
    const Problem& problem_;
    std::vector<CodeLine> code_;
    std::vector<FineStep> steps_;
    std::size_t done_ = 0;
};

/// Ids rise in the order that nodes are made.
bool isTakenSooner(const NodeView& a, const NodeView& b, const Rules& rules, const Problem& problem) {
    if (rules.algorithm == Algorithm::Dfs) {
        return a.parent == b.parent ? a.id < b.id : a.id > b.id;
    }
    if (!isSameCost(a.f, b.f)) {
        return a.f < b.f;
    }
    if (rules.ties == Ties::Alphabetical && a.state != b.state) {
        return foldedNamePrecedes(foldedName(problem.text(a.state)), foldedName(problem.text(b.state)));
    }
    if (rules.ties == Ties::LowH && !isSameCost(a.h, b.h)) {
        return a.h < b.h;
    }
    if (rules.ties == Ties::LowG && !isSameCost(a.g, b.g)) {
        return a.g < b.g;
    }
    return takesNewestFirst(rules.ties) ? a.id > b.id : a.id < b.id;
}

void putBack(NodeView rival, Snapshot& snapshot, const Problem& problem) {
    rival.role = Role::Waiting;
    const auto later = std::ranges::find_if(snapshot.frontier, [&](const NodeView& other) {
        return isTakenSooner(rival, other, snapshot.rules, problem);
    });
    snapshot.frontier.insert(later, rival);
    if (const auto node = std::ranges::find(snapshot.tree, rival.id, &NodeView::id);
        node != snapshot.tree.end()) {
        node->role = Role::Waiting;
    }
}

} // namespace

std::vector<FineStep> fineStepsOf(const Snapshot& snapshot, const Problem& problem) {
    return StepDissector(snapshot, problem).dissect();
}

Snapshot partwayThrough(Snapshot snapshot, std::size_t successorsDone, const Problem& problem) {
    snapshot.outcome.reset();
    // A deepening step changes nothing but the path.
    while (!snapshot.round && snapshot.successors.size() > successorsDone) {
        const Successor undone = snapshot.successors.back();
        snapshot.successors.pop_back();
        snapshot.counters.generated -= undone.fate == Fate::NotMade ? 0 : 1;
        if (!makesNode(undone.fate)) {
            continue;
        }
        const auto isUndone = [&](const NodeView& node) { return node.id == undone.node.id; };
        std::erase_if(snapshot.frontier, isUndone);
        std::erase_if(snapshot.tree, isUndone);
        if (undone.fate == Fate::Replaced) {
            putBack(*undone.rival, snapshot, problem);
        } else if (undone.fate != Fate::Goal) {
            --snapshot.counters.frontier;
        }
        if (!snapshot.marks.empty()) {
            snapshot.marks[undone.node.state[0]] = undone.markBefore;
        }
    }
    return snapshot;
}

} // namespace searchlab
