#include "core/wording/narrator.hpp"

#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/wording.hpp"

#include <algorithm>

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

QString whyTestFails(Statement test, const Successor& child, const QString& name, const Rules& rules) {
    switch (test) {
    case Statement::SkipBack: return tr("%1 is not the move back.").arg(name);
    case Statement::TestChild: return tr("%1 is not a goal.").arg(name);
    case Statement::DropCycle: return tr("%1 is not on its own path.").arg(name);
    case Statement::Add: return tr("%1 is not new.").arg(name);
    default: break;
    }
    const NodeView rival = child.rival.value_or(child.node);
    const bool isWaiting = rival.role == Role::Waiting;
    if (!rules.keepsDearerNodes() && isWaiting != (test == Statement::Replace)) {
        return (isWaiting ? tr("%1 has not been expanded.") : tr("%1 is not waiting.")).arg(name);
    }
    const CostFormat format({rival.g, child.node.g});
    return (isWaiting ? tr("%1 is waiting at g = %2, which is no higher than %3.")
                      : tr("%1 was expanded at g = %2, which is no higher than %3."))
        .arg(name, format(rival.g), format(child.node.g));
}

} // namespace

Narrator::Narrator(const Snapshot& ofStep, const Problem& ofProblem)
    : snapshot(ofStep), problem(ofProblem), rules(ofStep.rules), format(costFormatOf(ofStep)) {}

QString Narrator::sentences() const {
    if (snapshot.outcome) {
        return joinSentences(
            {snapshot.current ? lastStep() : "", narrateOutcome(*snapshot.outcome, rules, problem)});
    }
    return snapshot.current ? step() : start();
}

std::vector<FineStep> Narrator::fineSteps() {
    if (!snapshot.current) {
        return {{Statement::Begin, sentences()}};
    }
    walk();
    if (snapshot.outcome) {
        walkEnding();
    }
    return steps_;
}

/// The outcome belongs to the line that returns it, which for most solutions is the goal test.
void Narrator::walkEnding() {
    const std::vector<CodeLine> code = pseudocodeOf(rules);
    const auto has = [&](Statement statement) {
        return std::ranges::count(code, statement, &CodeLine::statement) > 0;
    };
    const Status status = snapshot.outcome->result.status;
    Statement last = steps_.back().statement;
    if (status == Status::Solved && has(Statement::ReturnBest)) {
        last = Statement::ReturnBest;
    } else if (status == Status::GaveUp && has(Statement::GiveUp)) {
        last = Statement::GiveUp;
    } else if (status == Status::GaveUp || status == Status::NoSolution) {
        last = Statement::Fail;
    }
    if (last != steps_.back().statement) {
        say(last, {});
    }
    steps_.back().sentence = sentences();
}

void Narrator::say(Statement statement, const QString& sentence, bool hadEffect) {
    // A sentence may open with "the start board", but a state's own name keeps its case.
    steps_.push_back({statement, describesNodes(problem) ? capitalizedSentence(sentence) : sentence,
                      childrenDone_, hadEffect});
}

void Narrator::wereOnTheWay(std::size_t backUpsDone) {
    for (FineStep& line : steps_) {
        line.backUpsDone = line.backUpsDone.value_or(backUpsDone);
    }
}

bool Narrator::walkGoalTest() {
    const bool isGoal = node().role == Role::Goal;
    say(Statement::TestNode, tr("%1 is not a goal.").arg(nodeName()), isGoal);
    return isGoal;
}

void Narrator::walkChild(const Successor& child, const QString& introduction, const QString& verdict) {
    say(Statement::NextChild, introduction);
    const Statement decisive = statementDeciding(child.fate);
    const std::vector<CodeLine> code = pseudocodeOf(rules);
    auto line = std::ranges::find(code, Statement::NextChild, &CodeLine::statement) + 1;
    for (; line != code.end() && line->statement != decisive; ++line) {
        say(line->statement, whyTestFails(line->statement, child, nameOf(child), rules), false);
    }
    ++childrenDone_;
    say(decisive, !verdict.isEmpty() ? verdict : narrateSuccessors({&child, 1}, rules, problem));
}

QString Narrator::nodeName() const {
    return nameOfCurrent(snapshot, problem);
}

QString Narrator::nameOf(const Successor& child) const {
    return nameOfChild(child.node, problem);
}

QString Narrator::fOf(const NodeView& view) const {
    return writeF(view.g, view.h, rules, format);
}

std::vector<FineStep> fineStepsOf(const Snapshot& snapshot, const Problem& problem) {
    return wordingOf(snapshot.rules.algorithm).narrator(snapshot, problem)->fineSteps();
}

QString joinSentences(QStringList sentences) {
    sentences.removeAll("");
    return sentences.join(' ');
}

} // namespace searchlab
