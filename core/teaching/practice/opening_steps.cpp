#include "core/teaching/practice/opening_steps.hpp"

#include "core/playback/timeline.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

namespace searchlab {
namespace {

/// A beam's cut and the test that stops two sides depend on every waiting node.
std::uint64_t rowsToList(const Snapshot& outline) {
    constexpr std::uint64_t mostRows = 1000;
    const bool needsAll = outline.rules.bound == Bound::Width || hasTwoSides(outline.rules.algorithm);
    return needsAll ? outline.counters.maxFrontier : std::min(outline.counters.maxFrontier, mostRows);
}

/// What a step holds beyond a fixed share: its lists, and the marks of its own picture and its questions'.
std::uint64_t bytesOfStep(const Snapshot& outline, const Problem& problem) {
    constexpr std::uint64_t heapOverhead = 32;
    const std::uint64_t stateBytes = heapOverhead + problem.start().size() * sizeof(int);
    const std::uint64_t pageBytes = Marks::pageSize * sizeof(Mark);
    const std::uint64_t pages = problem.placeCount() / Marks::pageSize + 1;
    // A list that has grown by doubling may have as much room again.
    return rowsToList(outline) * (2 * sizeof(NodeView) + stateBytes) +
           outline.successors.size() * (2 * sizeof(Successor) + 3 * stateBytes) +
           std::min(pages, outline.counters.generated + 1) * pageBytes + 3 * pages * sizeof(void*);
}

QString describeEnding(const QuestionSet& exercise) {
    const Snapshot& last = exercise.steps.back();
    if (last.outcome) {
        return narrateOutcome(*last.outcome, last.rules, *exercise.problem);
    }
    if (exercise.taken.size() < QuestionSet::mostSteps) {
        return tr("The questions stop before step %1, whose nodes would not fit in the memory limit.")
            .arg(formatCount(exercise.steps.size()));
    }
    return tr("Those were the first %1 steps. The search goes on, as the Explore page shows.")
        .arg(QuestionSet::mostSteps);
}

} // namespace

void traceOpeningSteps(QuestionSet& exercise, const RunSpec& run, const Limits& limits, const Task& task) {
    const auto timeline = Timeline::open(exercise.problem, run, limits, task);
    std::vector<Snapshot>& steps = exercise.steps;
    std::uint64_t bytesKept = 0;
    while (steps.size() <= QuestionSet::mostSteps && (steps.empty() || !steps.back().outcome)) {
        task.throwIfCancelled();
        const Snapshot outline = timeline->snapshot(steps.size(), {0, 0, false});
        const std::uint64_t bytes = bytesOfStep(outline, *exercise.problem);
        bytesKept += bytes;
        // Making a step's questions takes about as much again, for a moment.
        if (!steps.empty() && timeline->bytes() + bytesKept + bytes > limits.maxBytes) {
            break;
        }
        Snapshot snapshot = timeline->snapshot(
            steps.size(), {.listRows = std::max<std::size_t>(Detail().listRows, rowsToList(outline))});
        if (snapshot.counters.steps < steps.size()) {
            steps.back() = std::move(snapshot); // the search ended without another step
            break;
        }
        if (snapshot.current) {
            exercise.taken.push_back(*snapshot.current);
        }
        steps.push_back(std::move(snapshot));
    }
    exercise.ending = describeEnding(exercise);
}

Snapshot withWaitingNodesOf(const State& state, std::span<const Snapshot> steps) {
    Snapshot last = steps.back();
    if (last.round || last.frontier.size() == last.counters.frontier) {
        return last;
    }
    std::vector<NodeView> waiting;
    const auto leave = [&](const NodeView& node) {
        std::erase_if(waiting, [&](const NodeView& each) { return each.id == node.id; });
    };
    for (const Snapshot& step : steps.subspan(1)) {
        leave(*step.current);
        for (const Successor& successor : step.successors) {
            if (successor.fate == Fate::Replaced) {
                leave(*successor.rival);
            }
            if (makesNode(successor.fate) && successor.node.state == state) {
                waiting.push_back(successor.node);
            }
        }
    }
    std::ranges::copy(waiting, std::back_inserter(last.frontier));
    return last;
}

} // namespace searchlab
