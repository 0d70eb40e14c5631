#include "core/teaching/practice/bound_questions.hpp"

#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/question_picture.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <ranges>

namespace searchlab {
namespace {

BlankRow rowAsking(NodeValue quantity, Blank blank, const NodeView& node, const Problem& problem) {
    BlankRow row{node.state, nameOfRow(node, problem)};
    row[quantity] = std::move(blank);
    row[quantity].use = Blank::Use::Asked;
    return row;
}

/// The f of the successors of a node on the path, but for the one that is on the path too.
std::vector<double> alternativesBelow(const NodeView& parent, const Snapshot& step) {
    std::vector<double> values;
    for (const NodeView& node : step.tree) {
        if (node.parent == parent.id && node.role == Role::Waiting) {
            values.push_back(node.f);
        }
    }
    return values;
}

QString workingOfBackUp(const std::vector<double>& successors) {
    if (successors.empty()) {
        return tr("It has no successor to go on to, so its f becomes ∞, which may be typed as inf.");
    }
    const CostFormat format(successors);
    QStringList values;
    for (const double f : successors) {
        values << ungrouped(format(f));
    }
    return tr("A node that is left takes the lowest f among its successors, which have %1.")
        .arg(joinWords(values));
}

} // namespace

std::optional<Question> askBackedUp(const QuestionSet& exercise, std::size_t step) {
    constexpr std::size_t mostRows = 3;
    const Snapshot& before = exercise.steps[step - 1];
    const std::vector<NodeView>& left = exercise.steps[step].backedUp;
    if (left.empty()) {
        return std::nullopt;
    }
    Question question{
        .kind = Question::Kind::Bound,
        .step = step,
        .prompt = tr("Which f is backed up?"),
        .given = left.size() == 1
                     ? tr("The search backs out of this node, and forgets what is below it.")
                     : tr("The search backs out of these nodes in turn, and forgets what is below them."),
        .picture = withoutAnswers(before)};
    question.given += ' ' + tr("Type inf for ∞.");
    QStringList sentences;
    for (std::size_t index = 0; index < std::min(left.size(), mostRows); ++index) {
        const NodeView& node = left[index];
        std::vector<double> successors = alternativesBelow(node, before);
        if (index > 0) {
            successors.push_back(left[index - 1].f);
        }
        const double old = before.frontier[index].f;
        const double limit = node.limit.value_or(infinity);
        const CostFormat format({node.f, old, limit});
        question.rows.push_back(
            rowAsking(NodeValue::F,
                      {.value = node.f,
                       .working = workingOfBackUp(successors),
                       .slips = {{old, tr("%1 is the f that it had.").arg(format(old))},
                                 {limit, tr("%1 is the limit that it ran over.").arg(format(limit))}}},
                      node, *exercise.problem));
        sentences << tr("%1 now has f = %2.").arg(lastingName(*exercise.problem, node.state), format(node.f));
    }
    question.afterword = sentences.join(' ');
    return question;
}

std::optional<Question> askLimit(const QuestionSet& exercise, std::size_t step) {
    const Snapshot& after = exercise.steps[step];
    const NodeView& node = *after.current;
    const double limit = node.limit.value_or(infinity);
    if (limit == infinity || node.role != Role::Expanded) {
        return std::nullopt;
    }
    const NodeView& parent = after.frontier[1];
    const double inherited = parent.limit.value_or(infinity);
    std::vector<double> alternatives = alternativesBelow(parent, after);
    alternatives.push_back(infinity);
    const double alternative = std::ranges::min(alternatives);
    const CostFormat format({node.f, inherited, alternative});
    const QString name = lastingName(*exercise.problem, node.state);

    Snapshot picture = beforeSuccessors(after, *exercise.problem);
    picture.round->bound = inherited;
    picture.current->limit.reset();
    for (std::vector<NodeView>* nodes : {&picture.tree, &picture.path}) {
        for (NodeView& drawn : *nodes) {
            drawn.limit = drawn.id == node.id ? std::nullopt : drawn.limit;
        }
    }
    const Blank blank{.value = limit,
                      .working = tr("The limit is the lower of its parent's limit, %1, and the lowest f "
                                    "among its parent's other successors, %2.")
                                     .arg(format(inherited), format(alternative)),
                      .slips = {{node.f, tr("%1 is its own f.").arg(format(node.f))}}};
    return Question{.kind = Question::Kind::Bound,
                    .step = step,
                    .prompt = tr("What is the limit of this call?"),
                    .given = tr("Its parent's limit is %1.").arg(format(inherited)),
                    .afterword = tr("The call at %1 has a limit of %2.").arg(name, format(limit)),
                    .picture = withoutAnswers(std::move(picture)),
                    .rows = {rowAsking(NodeValue::Limit, blank, node, *exercise.problem)}};
}

std::optional<Question> askMeeting(const QuestionSet& exercise, std::size_t step) {
    const Snapshot& after = exercise.steps[step];
    const auto last = std::ranges::find_if(after.successors | std::views::reverse,
                                           [](const Successor& each) { return each.meeting.has_value(); });
    if (last.base() == after.successors.begin()) {
        return std::nullopt;
    }
    const NodeView& node = last->node;
    const double cost = last->meeting->cost;
    const double former = after.formerBest ? after.formerBest->cost : infinity;
    const CostFormat format({cost, former});
    const Blank blank{.value = cost,
                      .working = tr("A path through a meeting costs the g of both sides together, %1 + %2.")
                                     .arg(format(node.g), format(cost - node.g)),
                      .slips = {{former, tr("%1 is the best that it beats.").arg(format(former))}}};
    Snapshot picture = after;
    picture.best = after.formerBest;
    return Question{.kind = Question::Kind::Bound,
                    .step = step,
                    .prompt = tr("What does the new best solution cost?"),
                    .given =
                        tr("The sides meet at this node, with g = %1 from one end and %2 from the other.")
                            .arg(format(node.g), format(cost - node.g)),
                    .afterword = tr("The best so far costs %1.").arg(format(cost)),
                    .picture = withoutAnswers(withoutF(std::move(picture))),
                    .rows = {rowAsking(NodeValue::Cost, blank, node, *exercise.problem)}};
}

} // namespace searchlab
