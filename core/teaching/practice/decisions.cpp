#include "core/teaching/practice/decisions.hpp"

#include "core/playback/partway.hpp"
#include "core/teaching/practice/choices.hpp"
#include "core/teaching/practice/question_picture.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

/// A card that is no node.
NodeChoice option(const QString& title, bool isRight, const QString& whyNot) {
    return {.name = title, .judgement = isRight ? Judgement{} : Judgement{Judgement::Kind::Wrong, whyNot}};
}

Question decision(Question question) {
    question.kind = Question::Kind::Decision;
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
        question.choices[index].node = index;
    }
    return question;
}

bool wasStopped(const Snapshot& step) {
    return step.outcome && isLimit(step.outcome->result.status);
}

/// The successors are made, and nothing is cut yet.
std::shared_ptr<const Snapshot> pictureBeforeCut(const Snapshot& step, const Problem& problem) {
    return withoutAnswers(withoutF(rewoundTo(step, step.successors.size(), problem)));
}

QString whyFateByDepth(const Round& round, const QString& name) {
    return (round.visit == Visit::Goal
                ? tr("%1 is a goal, and the goal test comes first: its depth, %2, is within the limit of %3.")
            : round.visit == Visit::CutOff
                ? tr("%1 is not a goal, and its depth, %2, has reached the limit of %3.")
                : tr("%1 is not a goal, and its depth, %2, is below the limit of %3."))
        .arg(name, formatCount(round.depth), formatCost(round.bound));
}

QString whyFateByCost(const Snapshot& step, double bound, const QString& name, bool isGoal) {
    const NodeView& node = *step.current;
    const CostFormat format({node.f, bound});
    const QString whyCut =
        isGoal ? tr("%1 is a goal, but its f = %2 is not below the bound of %3, so it is no better.")
               : tr("%1 has f = %2, which is not below the bound of %3.");
    return (node.role == Role::CutOff ? whyCut
            : isGoal                  ? tr("%1 is a goal, and its f = %2 is below the bound of %3.")
                                      : tr("%1 is not a goal, and its f = %2 is below the bound of %3."))
        .arg(name, writeF(node.g, node.h, step.rules, format), format(bound));
}

/// `node` is on the frontier or was cut from it.
Judgement judgeCut(const Snapshot& step, const NodeView& node, const Problem& problem) {
    const NodeView& first = step.cut.front();
    if (node.id == first.id) {
        return {};
    }
    const QString name = lastingName(problem, node.state);
    const QString formula = formulaOfF(step.rules);
    const CostFormat format({node.f, first.f});
    if (isSameCost(node.f, first.f)) {
        return {Judgement::Kind::Tie,
                tr("Only the tie rule separates %1 and %2: both have %3 = %4. The cut begins at %2.")
                    .arg(name, lastingName(problem, first.state), formula, format(node.f))};
    }
    return {Judgement::Kind::Wrong,
            (node.f < first.f ? tr("%1 stays: its %2 = %3 is among the %4 lowest.")
                              : tr("%1 is cut too, but with %2 = %3 it is not the next after the %4 lowest."))
                .arg(name, formula, format(node.f), formatCount(step.rules.width))};
}

/// Of the nodes that wait on one side.
struct LowestValues {
    double g = infinity;
    double sum = infinity; ///< g + h
    double priority = infinity;
};

LowestValues lowestOn(Side side, const Snapshot& step) {
    LowestValues lowest;
    for (const NodeView& node : step.frontier) {
        if (node.side == side) {
            lowest = {std::min(lowest.g, node.g), std::min(lowest.sum, node.g + node.h),
                      std::min(lowest.priority, node.f)};
        }
    }
    return lowest;
}

} // namespace

std::optional<Question> askFate(const QuestionSet& exercise, std::size_t step) {
    const Snapshot& before = exercise.steps[step - 1];
    const Snapshot& after = exercise.steps[step];
    if (!after.round || !makesSuccessorsSingly(after.rules) || hasRounds(after.rules.bound) ||
        wasStopped(after)) {
        return std::nullopt;
    }
    const Round& round = *after.round;
    const NodeView& node = *after.current;
    const bool byDepth = isByDepth(after.rules.bound);
    const double bound = before.round                 ? before.round->bound
                         : round.visit == Visit::Goal ? after.rules.limit
                                                      : round.bound;
    // Far from the bound, every answer would be the same.
    if (round.visit == Visit::Expanded &&
        (byDepth ? static_cast<double>(round.depth) + 1 < bound : bound == infinity)) {
        return std::nullopt;
    }
    const QString name = lastingName(*exercise.problem, node.state);
    const QString why = byDepth ? whyFateByDepth(round, name)
                                : whyFateByCost(after, bound, name, exercise.problem->isGoal(node.state));
    const CostFormat format({node.f, bound});
    const QString fate = round.visit == Visit::Expanded ? tr("It is expanded.")
                         : round.visit == Visit::CutOff ? tr("It is cut off.")
                         : byDepth                      ? tr("The search ends with it.")
                                                        : tr("It is the new best, and the search goes on.");
    return decision({.step = step,
                     .prompt = tr("What happens to %1?").arg(name),
                     .given = byDepth ? tr("It is at depth %1, and the limit is %2.")
                                            .arg(formatCount(round.depth), format(round.bound))
                                      : tr("It has g = %1 and h = %2, and the bound is %3.")
                                            .arg(format(node.g), format(node.h), format(bound)),
                     .afterword = why + ' ' + fate,
                     .picture = withoutAnswers(withoutF(before)),
                     .choices = {option(tr("It is expanded"), round.visit == Visit::Expanded, why),
                                 option(tr("It is cut off"), round.visit == Visit::CutOff, why),
                                 option(byDepth ? tr("It is the solution") : tr("It is the new best"),
                                        round.visit == Visit::Goal, why)}});
}

std::optional<Question> askCut(const QuestionSet& exercise, std::size_t step) {
    const Problem& problem = *exercise.problem;
    const Snapshot& after = exercise.steps[step];
    if (after.rules.bound != Bound::Width || after.cut.empty()) {
        return std::nullopt;
    }
    // If not all fit, the best of those that stay are left out.
    const std::size_t staying = std::min(
        after.frontier.size(), QuestionSet::mostChoices - std::min<std::size_t>(after.cut.size(), 4));
    const std::size_t leftOut = after.frontier.size() - staying;
    std::vector<NodeView> nodes(after.frontier.end() - static_cast<std::ptrdiff_t>(staying),
                                after.frontier.end());
    std::ranges::copy_n(
        after.cut.begin(),
        static_cast<std::ptrdiff_t>(std::min(after.cut.size(), QuestionSet::mostChoices - staying)),
        std::back_inserter(nodes));
    const bool isAlone = after.cut.size() == 1;
    QString given = trn("The beam keeps %n node.", "The beam keeps %n nodes.", after.rules.width);
    if (leftOut > 0) {
        given += ' ' + trn("The best %n is not listed.", "The best %n are not listed.", leftOut);
    }
    const NodeView& first = after.cut.front();
    return decision(
        {.step = step,
         .prompt = isAlone ? tr("Which node is cut?") : tr("Which is the best node that is cut?"),
         .given = given,
         .afterword = (isAlone ? tr("%1 is cut, with f = %2.")
                               : tr("%1 is cut, with f = %2, and so is every node behind it."))
                          .arg(lastingName(problem, first.state), writeF(first.g, first.h, after.rules)),
         .picture = pictureBeforeCut(after, problem),
         .choices = judgedChoices(std::move(nodes), exercise, step,
                                  [&](const NodeView& node) { return judgeCut(after, node, problem); })});
}

std::optional<Question> askClimb(const QuestionSet& exercise, std::size_t step) {
    const Problem& problem = *exercise.problem;
    const Snapshot& after = exercise.steps[step];
    if (after.rules.bound != Bound::CurrentH || after.successors.empty()) {
        return std::nullopt;
    }
    const NodeView& here = *after.current;
    std::vector<NodeView> nodes = after.frontier;
    nodes.insert(nodes.end(), after.cut.begin(), after.cut.end());
    std::ranges::stable_sort(nodes, {}, [](const NodeView& node) { return comparable(node.h); });
    nodes.resize(std::min(nodes.size(), QuestionSet::mostChoices - 1));
    const CostFormat format({here.h, nodes.front().h});
    const QString name = lastingName(problem, here.state);
    const QString afterword =
        after.frontier.empty()
            ? tr("The climber is stuck at %1: no successor has an h below %2.").arg(name, format(here.h))
            : tr("The climber goes on to %1, where h falls from %2 to %3.")
                  .arg(lastingName(problem, nodes.front().state), format(here.h), format(nodes.front().h));
    std::vector<NodeChoice> choices =
        judgedChoices(std::move(nodes), exercise, step,
                      [&](const NodeView& node) { return judgeClimb(after, node, problem); });
    choices.push_back({here.state, {}, tr("Nowhere"), tr("it is stuck"), judgeClimb(after, here, problem)});
    return decision({.step = step,
                     .prompt = tr("Where does the climber go?"),
                     .given = tr("It is at %1, where h = %2.").arg(name, format(here.h)),
                     .afterword = afterword,
                     .picture = pictureBeforeCut(after, problem),
                     .choices = std::move(choices)});
}

std::optional<Question> askStop(const QuestionSet& exercise, std::size_t step) {
    const Snapshot& after = exercise.steps[step];
    if (!after.best || !after.best->meeting || wasStopped(after)) {
        return std::nullopt;
    }
    const LowestValues forward = lowestOn(Side::Forward, after);
    const LowestValues backward = lowestOn(Side::Backward, after);
    if (forward.g == infinity || backward.g == infinity) {
        return std::nullopt; // one side has run dry, which leaves no choice
    }
    const double priority = std::min(forward.priority, backward.priority);
    const double least = after.best->lowerBound;
    const CostFormat format({after.best->cost, least});
    QString given = tr("The best meeting costs %1. The lowest g is %2 forward and %3 backward.")
                        .arg(format(after.best->cost), format(forward.g), format(backward.g));
    QString working = format(forward.g) + " + " + format(backward.g);
    if (after.rules.priority == Priority::MeetInMiddle) {
        given += ' ' + tr("The lowest g + h is %1 and %2, and the lowest f is %3.")
                           .arg(format(forward.sum), format(backward.sum), format(priority));
        working = tr("max(%1, %2, %3, %4)")
                      .arg(working, format(forward.sum), format(backward.sum), format(priority));
    }
    const bool stops = after.outcome != nullptr;
    const QString why = (stops ? tr("Any other path costs at least %1 = %2, so none can beat %3.")
                               : tr("Another path may cost as little as %1 = %2, which would beat %3."))
                            .arg(working, format(least), format(after.best->cost));
    return decision({.step = step,
                     .prompt = tr("Does the search stop now?"),
                     .given = given,
                     .afterword = why + ' ' + (stops ? tr("The search stops.") : tr("The search goes on.")),
                     .picture = withoutAnswers(withoutF(after)),
                     .choices = {option(tr("It stops"), stops, why), option(tr("It goes on"), !stops, why)}});
}

std::optional<Question> askEnding(const QuestionSet& exercise, std::size_t step) {
    const Snapshot& after = exercise.steps[step];
    const Parameters& takes = rowOf(after.rules.algorithm).takes;
    if (!after.outcome || wasStopped(after) || after.outcome->result.status == Status::Solved ||
        !(takes.limit || takes.width)) {
        return std::nullopt;
    }
    const bool givesUp = after.outcome->result.status == Status::GaveUp;
    const QString why = givesUp ? tr("Nodes were cut, and a solution may lie behind them.")
                                : tr("Nothing was cut, so the search has seen all that the start leads to.");
    return decision({.step = step,
                     .prompt = tr("What does the search report?"),
                     .given = tr("Nothing is left to take."),
                     .afterword = why + ' ' + (givesUp ? tr("It gives up.") : tr("There is no solution.")),
                     .picture = withoutAnswers(after),
                     .choices = {option(tr("There is no solution"), !givesUp, why),
                                 option(tr("It gives up: there may be one"), givesUp, why)}});
}

} // namespace searchlab
