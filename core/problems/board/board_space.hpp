#pragma once

#include "core/problems/board/board_problem.hpp"
#include "core/problems/board/cells.hpp"

namespace searchlab {

class GeneralEstimator;

/// The part of a space that is the same for every board puzzle; each adds its Position and its moves.
///
/// An Estimator keeps a Tally of a board, and turns it into h. It updates the tally as single values hop
/// between two cells, for which it can work out a Hop in advance.
template <class Cells, class Estimator>
class BoardSpace {
public:
    using State = Cells;
    using Cost = typename Estimator::Cost;
    static constexpr bool hasCheapEstimates = !std::same_as<Estimator, GeneralEstimator>;

    BoardSpace(const BoardProblem& problem, Estimator estimator)
        : estimator_(std::move(estimator)), cellCount_(problem.shape().cells()),
          lowestNumber_(problem.lowestNumber()), start_(packCells<Cells>(problem.start(), lowestNumber_)),
          goal_(packCells<Cells>(problem.goal().cells, lowestNumber_)) {}

    State start() const { return start_; }
    bool isGoal(const State& state) const { return state == goal_; }
    Cost cost(const auto& /*move*/) const { return estimator_.moveCost(); }
    Cost estimate(const auto& position) const { return estimator_.value(position.tally, position.state); }
    static std::uint64_t hash(const State& state) { return state.hash(); }

    bool precedes(const State& a, const State& b) const {
        for (int cell = 0; cell < cellCount_; ++cell) {
            if (a[cell] != b[cell]) {
                return a[cell] < b[cell];
            }
        }
        return false;
    }

    static std::uint64_t alphabeticalKey(const State& state)
        requires requires { state.alphabeticalKey(); }
    {
        return state.alphabeticalKey();
    }

    bool anticipate(std::span<const State> states, std::span<double> values) const
        requires(!hasCheapEstimates)
    {
        return estimator_.anticipate(states, values);
    }

    searchlab::State unpack(const State& state) const {
        searchlab::State board(cellCount_);
        unpackCells(state, lowestNumber_, board);
        return board;
    }

    static int place(const State& /*state*/) { return 0; }
    double unit() const { return 1.0 / estimator_.moveCost(); }

protected:
    const Estimator& estimator() const { return estimator_; }

private:
    Estimator estimator_;
    int cellCount_;
    int lowestNumber_;
    State start_;
    State goal_;
};

/// Asks any heuristic about the whole board, each time.
class GeneralEstimator {
public:
    using Cost = double;
    struct Tally {};
    struct Hop {};

    GeneralEstimator(const BoardProblem& problem, HeuristicPtr heuristic)
        : heuristic_(std::move(heuristic)), cellCount_(problem.shape().cells()),
          lowestNumber_(problem.lowestNumber()) {}

    static Cost moveCost() { return 1; }
    static Tally tally(const auto& /*cells*/) { return {}; }
    static Hop hop(int /*from*/, int /*to*/) { return {}; }
    static Tally after(Tally /*tally*/, int /*value*/, Hop /*hop*/) { return {}; }

    template <class Cells>
    Cost value(Tally /*tally*/, const Cells& cells) const {
        if (!heuristic_) {
            return 0;
        }
        std::array<int, Cells::capacity> buffer{};
        const std::span<int> board(buffer.data(), cellCount_);
        unpackCells(cells, lowestNumber_, board);
        return heuristic_->estimate(board);
    }

    template <class Cells>
    bool anticipate(std::span<const Cells> boards, std::span<double> values) const {
        std::vector<int> numbers(boards.size() * cellCount_);
        for (std::size_t index = 0; index < boards.size(); ++index) {
            unpackCells(boards[index], lowestNumber_,
                        std::span(numbers).subspan(index * cellCount_, cellCount_));
        }
        return heuristic_ && heuristic_->anticipate(numbers, values);
    }

private:
    HeuristicPtr heuristic_;
    std::size_t cellCount_;
    int lowestNumber_;
};

} // namespace searchlab
