#include "core/problems/grid/grid_problem.hpp"
#include "core/teaching/kinds/answer_labels.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/input_error.hpp"

namespace searchlab {
namespace {

class GridTeaching final : public TeachingKit {
public:
    explicit GridTeaching(const Problem& problem)
        : TeachingKit(problem), route_(dynamic_cast<const GridProblem&>(problem)), grid_(route_.grid()) {}

    QString givenForH() const override {
        return tr("The goal is at %1.").arg(route_.label(State{route_.to()}));
    }

    QString explainH(const HeuristicEntry& entry, const Heuristic& heuristic,
                     const State& state) const override {
        if (heuristic.isScript()) {
            return TeachingKit::explainH(entry, heuristic, state);
        }
        const QPoint way = grid_.point(route_.to()) - grid_.point(state[0]);
        const int across = std::abs(way.x());
        const int along = std::abs(way.y());
        const QString sum =
            entry.name == "manhattan" ? QString("%1 + %2").arg(across).arg(along)
            : entry.name == "euclidean"
                ? QString("√(%1 + %2)").arg(across * across).arg(along * along)
                : QString("%1 + %2 × √2").arg(std::abs(across - along)).arg(std::min(across, along));
        return tr("Walls aside, the goal is %1 and %2 away, so h is %3.")
            .arg(trn("%n column", "%n columns", across), trn("%n row", "%n rows", along), sum);
    }

    QString describeOrder(Order order) const override {
        switch (order) {
        case Order::Compass: return tr("Successors come in the order north, south, east, west.");
        case Order::CompassReverse: return tr("Successors come in the order west, east, south, north.");
        case Order::Reverse: return tr("Successors come in reverse reading order.");
        default: return tr("Successors come in reading order.");
        }
    }

    /// The moves are read off a grid that has them all, so that they are those of the key.
    QStringList rulesOfMoves(Order order) const override {
        constexpr int centre = 4;
        const GridProblem open(std::make_shared<Grid>(3, 3, Grid::Costs(9, 1)), centre, 0,
                               route_.hasDiagonals());
        return {(route_.hasDiagonals()
                     ? tr("Successors: %1; a diagonal costs √2 times as much and cuts no corner.")
                     : tr("Successors: %1."))
                    .arg(movesFromStart(open, order).join(", ")),
                tr("A move costs 1, or the number of the cell that it enters if that has one.")};
    }

    QString task(const QString& algorithm) const override {
        return tr("Trace %1 from %2 to %3, with (0,0) at the top left.")
            .arg(algorithm, route_.label(route_.start()), route_.label(State{route_.to()}));
    }

    std::vector<State> readOrder(const QString& text) const override {
        static const auto entry = answerPattern(R"(((?<![\d)\]])-)?\d+(\s*,\s*|\ +)-?\d+|\w+)");
        std::vector<State> read;
        for (const QRegularExpressionMatch& match : entry.globalMatch(withoutLabels(text))) {
            read.push_back(
                {readingAt(placeInAnswer(read), [&] { return grid_.freeCellNamed(match.captured()); })});
        }
        return read;
    }

    /// Other ends, about as far apart.
    VariantSource variants(std::span<const RunSpec> /*runs*/, Random& random,
                           const Task& /*task*/) const override {
        const int reach = 2 + (grid_.point(route_.from()) - grid_.point(route_.to())).manhattanLength();
        return {[this, &random, reach]() -> ProblemPtr {
            for (int attempt = 0; attempt < 1000; ++attempt) {
                const int from = random.between(0, grid_.size() - 1);
                const int dx = random.between(-reach, reach);
                const QPoint to = grid_.point(from) + QPoint(dx, random.between(-reach, reach));
                if (!grid_.isWall(from) && grid_.contains(to) && !grid_.isWall(grid_.cellAt(to))) {
                    return route_.withEnds(from, grid_.cellAt(to));
                }
            }
            return route_.withEnds(route_.to(), route_.from());
        }};
    }

private:
    const GridProblem& route_;
    const Grid& grid_;
};

} // namespace

std::unique_ptr<TeachingKit> gridTeaching(const Problem& problem) {
    return std::make_unique<GridTeaching>(problem);
}

} // namespace searchlab
