#include "core/engine/solve.hpp"
#include "core/problems/board/distance_table.hpp"
#include "core/search/random.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

/// Walks away from the goal, and proves at each move that the distance grew.
class OutwardWalk {
public:
    OutwardWalk(const BoardProblem& problem, Random& random, const Task& task)
        : problem_(problem), random_(random), task_(task),
          solver_(prepareRun(problem, problem.shortestRun(), task)) {}

    State walk(int depth) {
        std::vector<State> trail{problem_.goal().cells};
        int record = 0;
        int deadEnds = 0; // since the record; the more there are, the further the walk backs out
        while (std::ssize(trail) <= depth) {
            const int distance = static_cast<int>(trail.size()) - 1;
            task_.report(tr("Scrambling"), static_cast<double>(distance) / depth);
            if (auto farther = fartherThan(trail.back(), distance)) {
                trail.push_back(std::move(*farther));
                deadEnds = distance < record ? deadEnds : 0;
                record = std::max(record, distance + 1);
            } else {
                trail.resize(random_.between(std::max(1, distance - ++deadEnds), distance));
            }
        }
        return trail.back();
    }

private:
    std::optional<State> fartherThan(const State& board, int distance) {
        std::vector<Transition> candidates = problem_.predecessors(board);
        random_.shuffle(candidates);
        // A proof takes time that grows steeply with the distance less the estimate, so keep that gap small.
        const double h = solver_.heuristic->estimate(board);
        if (distance - h >= widestGap(candidates.size())) {
            std::ranges::stable_partition(candidates, [&](const Transition& candidate) {
                return solver_.heuristic->estimate(candidate.state) > h;
            });
        }
        for (const Transition& candidate : candidates) {
            if (needsMoreThan(candidate.state, distance)) {
                return candidate.state;
            }
        }
        return std::nullopt;
    }

    /// IDA* has proved that once its bound passes `moves`, long before it would find a solution.
    bool needsMoreThan(const State& board, int moves) const {
        const ProblemPtr fromThere = problem_.withStart(board);
        const auto engine = startEngine(*fromThere, solver_, {});
        const auto& search = dynamic_cast<const DeepeningEngine&>(*engine);
        while (search.bound() <= moves && search.status() == Status::Searching) {
            task_.throwIfCancelled();
            engine->advance(256);
        }
        return search.bound() > moves;
    }

    int widestGap(std::size_t branching) const {
        return branching > 4 ? 2 : problem_.shape().cells() > 16 ? 6 : 12;
    }

    const BoardProblem& problem_;
    Random& random_;
    const Task& task_;
    PreparedRun solver_;
};

} // namespace

State BoardProblem::randomState(Random& random) const {
    State board = goal_.cells;
    random.shuffle(board);
    while (!canReachGoal(board)) {
        random.shuffle(board);
    }
    return board;
}

int BoardProblem::deepestScramble(const Task& task) const {
    return DistanceTable::canList(shape()) ? DistanceTable::of(*this, task)->greatestDistance()
                                           : deepestWalk();
}

State BoardProblem::scramble(int depth, Random& random, const Task& task) const {
    const bool canList = DistanceTable::canList(shape());
    if (const int deepest = deepestScramble(task); depth > deepest) {
        const QString limit =
            canList ? trn("No %1 board needs more than %n move, so there is none at depth %2.",
                          "No %1 board needs more than %n moves, so there is none at depth %2.", deepest)
                    : trn("Exact scrambles of %1 boards go up to %n move, not %2.",
                          "Exact scrambles of %1 boards go up to %n moves, not %2.", deepest);
        throw InputError(limit.arg(shape().text(), formatCount(depth)));
    }
    if (!canList) {
        return OutwardWalk(*this, random, task).walk(depth);
    }
    const auto table = DistanceTable::of(*this, task);
    const std::size_t first = table->firstAt(depth);
    return table->board(first + random.below(table->firstAt(depth + 1) - first));
}

} // namespace searchlab
