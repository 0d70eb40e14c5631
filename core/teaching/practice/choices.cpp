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
    return problem.isMap() || !problem.traits().namesMoves
               ? tr("from %1").arg(isolated(problem.label(parent)))
               : problem.moveBetween(parent, state);
}

/// What it takes to choose among nodes by their values.
QString valuesOf(const NodeView& node, const Rules& rules, const CostFormat& format) {
    QStringList parts;
    if (hasTwoSides(rules.algorithm)) {
        parts << (node.side == Side::Forward ? tr("forward") : tr("backward"));
    }
    if (node.isBackedUp) {
        return tr("f raised to %1").arg(format(node.f));
    }
    parts << "g " + format(node.g);
    if (rules.priority >= Priority::H) {
        parts << "h " + format(node.h);
    }
    return parts.join(" · ");
}

std::vector<NodeChoice> cardsOf(const std::vector<NodeView>& nodes, const QuestionSet& exercise) {
    const Rules& rules = exercise.steps.front().rules;
    std::vector<double> keys(nodes.size());
    std::ranges::transform(nodes, keys.begin(), &NodeView::f);
    const CostFormat format(keys);
    std::vector<NodeChoice> choices;
    for (const NodeView& node : nodes) {
        NodeChoice& choice =
            choices.emplace_back(NodeChoice{.state = node.state, .node = node.id, .side = node.side});
        if (rules.priority >= Priority::G) {
            choice.note = valuesOf(node, rules, format);
        } else {
            const std::size_t joined = stepThatTook(node.parent, exercise.taken);
            choice.note = tr("step %1").arg(formatCount(joined)) + " · " +
                          originOf(*exercise.problem, exercise.taken[joined - 1].state, node.state);
        }
    }
    return choices;
}

/// Each state once, and the one that is due first.
std::vector<NodeView> callableNodes(const Snapshot& before, const NodeView& due) {
    std::vector<NodeView> nodes{due};
    std::set<State> listed{due.state};
    std::ranges::copy_if(heldNodes(before), std::back_inserter(nodes),
                         [&](const NodeView& node) { return listed.insert(node.state).second; });
    return nodes;
}

/// The one that is due comes first.
std::vector<NodeChoice> visitableChoices(const Problem& problem, const Snapshot& before, const State& due) {
    std::vector<NodeChoice> choices;
    std::set<State> listed;
    if (hasRounds(before.rules.bound)) {
        choices.push_back({problem.start(), {}, {}, tr("the start")});
        listed.insert(problem.start());
    }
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

/// As many as there are cards for, with the first few among them.
template <class Item>
std::vector<Item> shuffledSample(std::vector<Item> items, const QuestionSet& exercise, std::size_t step) {
    constexpr std::size_t closestRivals = 3;
    const QString due = exercise.problem->text(exercise.taken[step - 1].state);
    Random random(qChecksum(due.toUtf8()) * QuestionSet::mostSteps + step);
    if (items.size() > QuestionSet::mostChoices) {
        auto others = std::span(items).subspan(closestRivals);
        random.shuffle(others);
        items.resize(QuestionSet::mostChoices);
        items.shrink_to_fit();
    }
    random.shuffle(items);
    return items;
}

std::vector<NodeChoice> named(std::vector<NodeChoice> choices, const Problem& problem) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
        choices[index].name = problem.traits().namesStates ? problem.label(choices[index].state)
                                                           : tr("Board %1").arg(index + 1);
    }
    return choices;
}

} // namespace

std::vector<NodeChoice> choicesFor(const QuestionSet& exercise, std::size_t step) {
    const Problem& problem = *exercise.problem;
    const Snapshot& before = exercise.steps[step - 1];
    const NodeView& due = exercise.taken[step - 1];
    if (makesSuccessorsSingly(before.rules)) {
        return named(shuffledSample(visitableChoices(problem, before, due.state), exercise, step), problem);
    }
    std::vector<NodeView> nodes = before.round ? callableNodes(before, due) : before.frontier;
    return named(cardsOf(shuffledSample(std::move(nodes), exercise, step), exercise), problem);
}

std::vector<NodeChoice> judgedChoices(std::vector<NodeView> nodes, const QuestionSet& exercise,
                                      std::size_t step,
                                      const std::function<Judgement(const NodeView&)>& judge) {
    nodes = shuffledSample(std::move(nodes), exercise, step);
    std::vector<NodeChoice> choices = cardsOf(nodes, exercise);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        choices[index].judgement = judge(nodes[index]);
    }
    return named(std::move(choices), *exercise.problem);
}

} // namespace searchlab
