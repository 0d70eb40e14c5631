#include "core/analysis/shortest.hpp"
#include "core/io/board_text.hpp"
#include "core/problems/board/distance_table.hpp"
#include "core/problems/board/share_sum.hpp"
#include "core/problems/tiles/tile_problem.hpp"
#include "core/teaching/kinds/answer_labels.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

class BoardTeaching : public TeachingKit {
public:
    explicit BoardTeaching(const Problem& problem)
        : TeachingKit(problem), puzzle_(dynamic_cast<const BoardProblem&>(problem)) {}

    QString explainH(const HeuristicEntry& entry, const Heuristic& heuristic,
                     const State& state) const override {
        if (dynamic_cast<const ShareSum*>(&heuristic) == nullptr) {
            return TeachingKit::explainH(entry, heuristic, state);
        }
        return (entry.name.endsWith("rounded") ? tr("Tile by tile in reading order, h is %1, rounded up.")
                                               : tr("Tile by tile in reading order, h is %1."))
            .arg(heuristic.explain(state).sum.section(" = ", 0, 0));
    }

    QString task(const QString& algorithm) const override {
        return tr("Trace %1 from the start board to the goal board.").arg(algorithm);
    }

    /// Rows and boards are separated by the same marks, so only the count of cells tells where a board ends.
    std::vector<State> readOrder(const QString& text) const override {
        static const auto oneDigit = answerPattern(R"(\p{L}{2,}|[\w.])");
        static const auto manyDigits = answerPattern(R"(\p{L}+|\d+|[_.])");
        const int cells = puzzle_.shape().cells();
        QStringList tiles;
        for (const auto& match : (puzzle_.lowestNumber() + cells <= 10 ? oneDigit : manyDigits)
                                     .globalMatch(withoutLabels(text))) {
            tiles << match.captured();
        }
        std::vector<State> read;
        for (qsizetype at = 0; at < tiles.size() && tiles.mid(at, 2) != QStringList{"."}; at += cells) {
            read.push_back(readingAt(placeInAnswer(read), [&] {
                State board = parseBoard(tiles.mid(at, cells).join(' '), puzzle_.shape()).cells;
                checkNumbers(board, puzzle_.lowestNumber());
                return board;
            }));
        }
        return read;
    }

    /// Boards of the same depth.
    VariantSource variants(std::span<const RunSpec> /*runs*/, Random& random,
                           const Task& task) const override {
        constexpr int usualDepth = 4;
        constexpr int hardDepth = 30;
        const std::optional<double> cost = shortestCost(puzzle_, {.maxExpanded = 20'000'000}, task);
        const int wanted = static_cast<int>(cost.value_or(puzzle_.whyUnsolvable() ? 0 : hardDepth));
        const int depth = std::min(wanted == 0 ? usualDepth : wanted, puzzle_.deepestScramble(task));
        const bool isCheap = DistanceTable::canList(puzzle_.shape()) || depth <= 12;
        return {
            [&, &puzzle = puzzle_, depth] { return puzzle.withStart(puzzle.scramble(depth, random, task)); },
            isCheap ? 60 : 4};
    }

protected:
    const BoardProblem& puzzle() const { return puzzle_; }

private:
    const BoardProblem& puzzle_;
};

class TilesTeaching final : public BoardTeaching {
public:
    using BoardTeaching::BoardTeaching;

    std::vector<Slip> slipsInH(const HeuristicEntry& entry, const State& state, double h) const override {
        const auto share = entry.name == "hamming"     ? misplacedShare
                           : entry.name == "euclidean" ? euclideanShare
                                                       : manhattanShare;
        const auto cell = static_cast<int>(std::ranges::find(state, blankTile) - state.begin());
        const double sum = h + share(puzzle().shape(), cell, puzzle().goal().home(blankTile));
        return {{sum, tr("%1 counts the blank, which is no tile.").arg(formatCost(sum))}};
    }

    QStringList rulesOfMoves(Order order) const override {
        return {tr("Successors: the blank moves %1.").arg(moveNames(order).join(", "))};
    }

private:
    /// Only a blank in the middle has them all.
    QStringList moveNames(Order order) const override {
        const State board{1, 2, 3, 4, blankTile, 5, 6, 7, 8};
        return movesFromStart(TileProblem({3, 3}, board, board), order);
    }
};

class TwiddleTeaching final : public BoardTeaching {
public:
    using BoardTeaching::BoardTeaching;

    QStringList rulesOfMoves(Order order) const override {
        return {tr("Successors: %1 (a letter turns its block clockwise, and with ' anticlockwise).")
                    .arg(moveNames(order).join(", "))};
    }
};

} // namespace

std::unique_ptr<TeachingKit> tilesTeaching(const Problem& problem) {
    return std::make_unique<TilesTeaching>(problem);
}

std::unique_ptr<TeachingKit> twiddleTeaching(const Problem& problem) {
    return std::make_unique<TwiddleTeaching>(problem);
}

} // namespace searchlab
