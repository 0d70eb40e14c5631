#include "core/audit/board_census.hpp"

#include "core/analysis/shortest.hpp"
#include "core/problems/board/distance_table.hpp"
#include "core/problems/board/shuffles.hpp"
#include "core/search/random.hpp"

#include <algorithm>

namespace searchlab {
namespace {

// The sample is bounded in nodes and not in seconds, so that it is the same on every machine.
constexpr std::size_t mostCellsNearGoal = 4'000'000;
constexpr int mostScrambles = 500;
constexpr std::uint64_t mostCellsSearched = 160'000'000;
constexpr std::uint64_t fewestScrambles = 40;
constexpr int longestWalk = 120;

class BoardCounter {
public:
    BoardCounter(const BoardProblemPtr& problem, const Task& task)
        : problem_(*problem), task_(task), census_(problem), shuffles_(shufflesByLowestCell(*problem)),
          lowestNumber_(problem->lowestNumber()) {
        census_.isExhaustive = DistanceTable::canList(problem_.shape());
    }

    Census count(std::uint64_t seed) && {
        listLayers();
        if (!census_.isExhaustive) {
            const std::size_t listed = census_.size();
            addSample(solveScrambles(seed));
            // The last layer's sources are too many to add, but the sample's are few.
            while (census_.firstMove.size() <= census_.size()) {
                const std::size_t index = census_.firstMove.size() - 1;
                addMovesInto(index, index >= listed);
            }
        }
        return std::move(census_);
    }

private:
    void addMovesInto(std::size_t index, bool addsSources) {
        board_.assign(census_.states[index].begin(), census_.states[index].end());
        for (const Shuffle& shuffle : shuffles_[std::ranges::find(board_, lowestNumber_) - board_.begin()]) {
            source_ = board_;
            for (const auto& [to, from] : shuffle) {
                source_[to] = board_[from];
            }
            if (addsSources) {
                census_.moveSources.push_back(census_.states.add(source_));
            } else if (const auto known = census_.states.find(source_)) {
                census_.moveSources.push_back(*known);
            }
        }
        census_.firstMove.push_back(census_.moveCount());
    }

    void listLayers() {
        const double expected = expectedBoards();
        census_.states.add(problem_.goal().cells);
        census_.distances = {0};
        census_.onward = {0};
        std::size_t first = 0;
        while (first < census_.size() && hasRoomAfterLayer(census_.size() - first)) {
            const std::size_t end = census_.size();
            ++census_.radius;
            for (; first < end; ++first) {
                if (first % 8192 == 0) {
                    task_.report("Measuring true distances", static_cast<double>(first) / expected);
                }
                addMovesInto(first, true);
                census_.distances.resize(census_.states.size(), census_.radius);
                census_.onward.resize(census_.states.size(), first);
            }
        }
    }

    bool hasRoomAfterLayer(std::size_t layerSize) const {
        const std::size_t mostBoards = census_.size() + layerSize * (shuffles_[0].size() + 1);
        return census_.isExhaustive || mostBoards * census_.states.width() <= 2 * mostCellsNearGoal;
    }

    double expectedBoards() const {
        const int cells = problem_.shape().cells();
        if (!census_.isExhaustive) {
            return 2.0 * mostCellsNearGoal / cells;
        }
        double orders = lowestNumber_ == blankTile ? 0.5 : 1;
        for (int factor = 2; factor <= cells; ++factor) {
            orders *= factor;
        }
        return orders;
    }

    State walkFromGoal(int length, Random& random) const {
        State board = problem_.goal().cells;
        State before;
        for (; length > 0; --length) {
            std::vector<Transition> ways = problem_.predecessors(board);
            std::erase_if(ways, [&](const Transition& way) { return way.state == before; });
            before = std::exchange(board, random.pick(ways).state);
        }
        return board;
    }

    /// The walks grow for as long as the solver keeps up.
    std::vector<std::vector<State>> solveScrambles(std::uint64_t seed) const {
        const PreparedRun solver = prepareRun(problem_, shortestRunFor(problem_), task_);
        const std::uint64_t budget = mostCellsSearched / census_.states.width();
        const Limits limits{.maxExpanded = budget / fewestScrambles / shuffles_[0].size(), .threads = 1};
        Random random(seed);
        std::vector<std::vector<State>> solutions;
        std::uint64_t spent = 0;
        int length = census_.radius + 1;
        for (int scramble = 0; scramble < mostScrambles && spent < budget; ++scramble) {
            task_.report("Solving a sample of boards",
                         std::max(1.0 * scramble / mostScrambles,
                                  static_cast<double>(spent) / static_cast<double>(budget)));
            Result result =
                solve(*problem_.withStart(walkFromGoal(length, random)), solver, limits, {task_.stop});
            spent += result.counters.generated;
            if (result.status == Status::Solved) {
                solutions.push_back(std::move(result.path));
                length = std::min(length + 1, longestWalk);
            } else {
                length = std::max(census_.radius + 1, length * 3 / 4);
            }
        }
        return solutions;
    }

    /// What is left of a shortest solution is a shortest solution, so every board on it has a known distance.
    void addSample(const std::vector<std::vector<State>>& solutions) {
        for (std::size_t distance = census_.radius + 1; distance <= longestWalk; ++distance) {
            for (const std::vector<State>& path : solutions) {
                if (distance < path.size() && census_.states.add(path.rbegin()[distance]) == census_.size()) {
                    census_.distances.push_back(static_cast<double>(distance));
                    census_.onward.push_back(*census_.states.find(path.rbegin()[distance - 1]));
                }
            }
        }
    }

    const BoardProblem& problem_;
    const Task& task_;
    Census census_;
    std::vector<std::vector<Shuffle>> shuffles_;
    int lowestNumber_;
    State board_; // this and the next are kept, to save two allocations a move
    State source_;
};

} // namespace

Census censusOfBoards(const BoardProblemPtr& problem, std::uint64_t seed, const Task& task) {
    return BoardCounter(problem, task).count(seed);
}

} // namespace searchlab
