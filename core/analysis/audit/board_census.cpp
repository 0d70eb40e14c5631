#include "core/analysis/audit/board_census.hpp"

#include "core/engine/solve.hpp"
#include "core/problems/board/distance_table.hpp"
#include "core/problems/board/shuffles.hpp"
#include "core/search/random.hpp"
#include "core/text/tr.hpp"

#include <algorithm>
#include <array>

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
    BoardCounter(Census& census, const MemoryBudget& budget, const Task& task)
        : problem_(*asBoard(census.problem)), budget_(budget), task_(task), census_(census),
          shuffles_(shufflesByLowestCell(problem_)), lowestNumber_(problem_.lowestNumber()) {
        census_.isExhaustive = DistanceTable::canList(problem_.shape());
    }

    void count(std::uint64_t seed) {
        listLayers();
        if (!census_.isExhaustive) {
            const std::size_t listed = census_.size();
            addSample(solveScrambles(seed));
            // The last layer's sources are too many to add, but the sample's are few.
            addMovesInto(census_.firstMove.size() - 1, listed, false);
            addMovesInto(listed, census_.size(), true);
        }
    }

private:
    /// Lays the boards one move before this one end to end in `sources`.
    void findSources(std::size_t index, State& sources) const {
        const StateView board = census_.states[index];
        sources.clear();
        for (const Shuffle& shuffle : shuffles_[std::ranges::find(board, lowestNumber_) - board.begin()]) {
            const auto source = sources.insert(sources.end(), board.begin(), board.end());
            for (const auto& [to, from] : shuffle) {
                source[to] = board[from];
            }
        }
        census_.states.prefetch(sources);
    }

    /// For the boards from `first` up to `end`. It works a few boards ahead, to give the prefetch time.
    void addMovesInto(std::size_t first, std::size_t end, bool addsSources) {
        constexpr std::size_t lead = 8;
        std::array<State, lead> sources;
        for (std::size_t index = first; index < end + lead; ++index) {
            if (index >= first + lead) {
                addMovesFrom(sources[index % lead], addsSources);
            }
            if (index < end) {
                findSources(index, sources[index % lead]);
            }
        }
    }

    void addMovesFrom(StateView sources, bool addsSources) {
        const std::size_t width = census_.states.width();
        budget_.require(census_.bytesWith(sources.size() / width, sources.size() / width));
        for (; !sources.empty(); sources = sources.subspan(width)) {
            if (addsSources) {
                census_.moveSources.append(census_.states.add(sources.first(width)));
            } else if (const auto known = census_.states.find(sources.first(width))) {
                census_.moveSources.append(*known);
            }
        }
        census_.firstMove.push_back(census_.moveCount());
    }

    /// Each board leads to the one whose moves first listed it.
    void linkOnward() {
        census_.onward = {0};
        for (std::size_t index = 0; index + 1 < census_.firstMove.size(); ++index) {
            for (std::size_t move = census_.firstMove[index]; move < census_.firstMove[index + 1]; ++move) {
                if (census_.moveSources[move] == census_.onward.size()) {
                    census_.onward.push_back(index);
                }
            }
        }
    }

    void listLayers() {
        const double expected = expectedBoards();
        census_.reserve(static_cast<std::size_t>(expected));
        census_.states.add(problem_.goal().cells);
        census_.distances = {0};
        std::size_t first = 0;
        while (first < census_.size() && hasRoomAfterLayer(census_.size() - first)) {
            const std::size_t end = census_.size();
            ++census_.radius;
            while (first < end) {
                task_.report(tr("Measuring true distances"), static_cast<double>(first) / expected);
                const std::size_t next = std::min(end, first + 8192);
                addMovesInto(first, next, true);
                first = next;
            }
            census_.distances.resize(census_.states.size(), census_.radius);
        }
        linkOnward();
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
        const PreparedRun solver = prepareRun(problem_, problem_.shortestRun(), task_);
        const std::uint64_t budget = mostCellsSearched / census_.states.width();
        const Limits limits{.maxExpanded = budget / fewestScrambles / shuffles_[0].size(), .threads = 1};
        Random random(seed);
        std::vector<std::vector<State>> solutions;
        std::uint64_t spent = 0;
        int length = census_.radius + 1;
        for (int scramble = 0; scramble < mostScrambles && spent < budget; ++scramble) {
            task_.report(tr("Solving a sample of boards"),
                         std::max(1.0 * scramble / mostScrambles,
                                  static_cast<double>(spent) / static_cast<double>(budget)));
            Result result = unlessOutOfMemory(
                solve(*problem_.withStart(walkFromGoal(length, random)), solver, limits, {task_.stop}));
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
    const MemoryBudget& budget_;
    const Task& task_;
    Census& census_;
    std::vector<std::vector<Shuffle>> shuffles_;
    int lowestNumber_;
};

} // namespace

void countBoards(Census& census, std::uint64_t seed, const MemoryBudget& budget, const Task& task) {
    BoardCounter(census, budget, task).count(seed);
}

} // namespace searchlab
