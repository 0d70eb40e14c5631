#include "core/problems/classic/uniform_tree.hpp"

#include "core/engine/run_spec.hpp"
#include "core/search/random.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"

namespace searchlab {
namespace {

/// Throws an InputError if they are too many.
int countTreeNodes(int branching, int depth) {
    std::int64_t count = 1;
    for (int level = 0; level < depth; ++level) {
        count = count * branching + 1;
        if (count > UniformTree::mostNodes) {
            throw InputError(tr("A tree has at most %1 nodes, so with branching %2 its depth is at most %3.")
                                 .arg(formatCount(UniformTree::mostNodes))
                                 .arg(branching)
                                 .arg(level));
        }
    }
    return static_cast<int>(count);
}

int checkedTreeNode(int node, int nodeCount) {
    if (node < 1 || node > nodeCount) {
        throw InputError(
            tr("The nodes of this tree are 1 to %1, so there is no node %2.").arg(nodeCount).arg(node));
    }
    return node;
}

/// How many levels lie from a node down to the goal, or from the start down to it.
HeuristicEntry::Maker levelsApart(bool isFromStart) {
    return [isFromStart](const Problem& problem, const Task& /*task*/) {
        const auto& tree = dynamic_cast<const UniformTree&>(problem);
        const int target = tree.depthOf(isFromStart ? tree.start()[0] : tree.goal());
        return makeHeuristic([tree, target, sign = isFromStart ? -1 : 1](StateView state) {
            return std::max(0, sign * (target - tree.depthOf(state[0])));
        });
    };
}

} // namespace

UniformTree::UniformTree(int branching, int depth, int goal)
    : PlainProblem({1}), branching_(branching), depth_(depth), goal_(goal),
      nodeCount_(countTreeNodes(branching, depth)) {}

ProblemPtr UniformTree::read(const Instance& written) {
    const std::vector<int> numbers = parseNumbers(written.subject);
    if (numbers.size() != 2) {
        throw InputError(tr("Give two numbers, such as 10,5: the tree's branching and its depth."));
    }
    if (numbers[0] < 1 || numbers[0] > mostBranching || numbers[1] > mostDepth) {
        throw InputError(tr("A tree has a branching of 1 to %1, and a depth of up to %2.")
                             .arg(mostBranching)
                             .arg(formatCount(mostDepth)));
    }
    const int last = countTreeNodes(numbers[0], numbers[1]);
    const int goal =
        readingAt(tr("The goal"), [&] { return checkedTreeNode(parseNumber(written.goal, last), last); });
    return std::make_shared<UniformTree>(numbers[0], numbers[1], goal);
}

int UniformTree::depthOf(int node) const {
    int depth = 0;
    for (; node > 1; node = parentOf(node)) {
        ++depth;
    }
    return depth;
}

std::vector<Transition> UniformTree::moves(StateView state) const {
    std::vector<Transition> all;
    if (state[0] <= parentOf(nodeCount_)) {
        const int first = (state[0] - 1) * branching_ + 2;
        for (int child = first; child < first + branching_; ++child) {
            all.push_back({QString::number(child), {child}});
        }
    }
    return all;
}

std::vector<Transition> UniformTree::predecessors(StateView state) const {
    // The start leads to no lower number.
    const int parent = parentOf(state[0]);
    return parent < start()[0] ? std::vector<Transition>() : std::vector<Transition>{{text(state), {parent}}};
}

std::vector<HeuristicEntry> UniformTree::heuristics() const {
    return {
        {"levels", tr("Levels above the goal"), Promise::Consistent, levelsApart(false), levelsApart(true)},
        zeroHeuristic(),
        listedDistance()};
}

RunSpec UniformTree::shortestRun() const {
    return {Algorithm::AStar, "perfect"};
}

ProblemPtr UniformTree::randomVariant(Random& random) const {
    return std::make_shared<UniformTree>(branching_, depth_, random.between(1, nodeCount_));
}

ProblemDescription UniformTree::description() const {
    return {tr("A tree of branching %1 and depth %2").arg(branching_).arg(depth_), tr("node %1").arg(goal_),
            tr("Nodes are numbered level by level from 1, and children come from left to right.")};
}

/// The last leaf goes unsaid, so that it stays the goal when the sizes are edited.
Instance UniformTree::instance() const {
    return {joinNumbers(State{branching_, depth_}), goal_ == nodeCount_ ? QString() : QString::number(goal_)};
}

State UniformTree::stateNamed(const QString& name) const {
    return {checkedTreeNode(parseNumber(name, 0), nodeCount_)};
}

} // namespace searchlab
