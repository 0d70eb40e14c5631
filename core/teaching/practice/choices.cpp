#include "core/teaching/practice/choices.hpp"

#include "core/search/random.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <set>

namespace searchlab {
namespace {

QString originOf(const Problem& problem, const State& parent, const State& state) {
    return problem.traits().namesStates ? tr("from %1").arg(isolated(problem.label(parent)))
                                        : problem.moveBetween(parent, state);
}

/// In the order that they will be taken.
std::vector<NodeChoice> waitingChoices(const Snapshot& before) {
    std::vector<NodeChoice> choices;
    choices.reserve(before.frontier.size());
    for (const NodeView& node : before.frontier) {
        choices.push_back({node.state, node.id});
    }
    return choices;
}

/// Gives each card what it takes to choose among them.
void noteWaiting(std::vector<NodeChoice>& choices, const QuestionSet& exercise, const Snapshot& before) {
    const auto nodeOf = [&](const NodeChoice& choice) -> const NodeView& {
        return *std::ranges::find(before.frontier, choice.node, &NodeView::id);
    };
    std::vector<double> keys(choices.size());
    std::ranges::transform(choices, keys.begin(), [&](const NodeChoice& choice) { return nodeOf(choice).f; });
    const CostFormat format(keys);
    for (NodeChoice& choice : choices) {
        const NodeView& node = nodeOf(choice);
        choice.note = "g " + format(node.g);
        if (usesHeuristic(before.rules.algorithm)) {
            choice.note += " · h " + format(node.h);
        } else if (!isBestFirst(before.rules.algorithm)) {
            const std::size_t joined = stepThatTook(node.parent, exercise.taken);
            choice.note = tr("step %1").arg(formatCount(joined)) + " · " +
                          originOf(*exercise.problem, exercise.taken[joined - 1].state, node.state);
        }
    }
}

/// The one that is due comes first.
std::vector<NodeChoice> visitableChoices(const Problem& problem, const Snapshot& before, const State& due) {
    std::vector<NodeChoice> choices{{problem.start(), {}, {}, tr("the start")}};
    std::set<State> listed{problem.start()};
    for (std::size_t up = 0; up < before.frontier.size(); ++up) {
        const State& parent = before.frontier[up].state;
        const QString depth = tr("depth %1").arg(formatCount(before.frontier.size() - up));
        for (const Transition& next : problem.successors(parent, before.rules.order)) {
            if (listed.insert(next.state).second) {
                // On a map a place may have several parents on the path, so none is named.
                const QString note =
                    problem.isMap() ? "" : depth + " · " + originOf(problem, parent, next.state);
                choices.push_back({next.state, {}, {}, note});
            }
        }
    }
    std::ranges::stable_partition(choices, [&](const NodeChoice& choice) { return choice.state == due; });
    return choices;
}

} // namespace

std::vector<NodeChoice> choicesFor(const QuestionSet& exercise, std::size_t step) {
    constexpr std::size_t closestRivals = 3;
    const Problem& problem = *exercise.problem;
    const Snapshot& before = exercise.steps[step - 1];
    const State& due = exercise.taken[step - 1].state;
    std::vector<NodeChoice> choices = keepsOnlyPath(before.rules.algorithm)
                                          ? visitableChoices(problem, before, due)
                                          : waitingChoices(before);
    Random random(qChecksum(problem.text(due).toUtf8()) * QuestionSet::mostSteps + step);
    if (choices.size() > QuestionSet::mostChoices) {
        auto others = std::span(choices).subspan(closestRivals);
        random.shuffle(others);
        choices.resize(QuestionSet::mostChoices);
        choices.shrink_to_fit();
    }
    random.shuffle(choices);
    if (!keepsOnlyPath(before.rules.algorithm)) {
        noteWaiting(choices, exercise, before);
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        choices[index].name = problem.traits().namesStates ? problem.label(choices[index].state)
                                                           : tr("Board %1").arg(index + 1);
    }
    return choices;
}

} // namespace searchlab
