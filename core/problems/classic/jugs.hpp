#pragma once

#include "core/engine/plain_problem.hpp"

namespace searchlab {

/// The water jugs: fill, empty and pour until any jug holds the goal. A state is the litres in each jug.
class Jugs final : public PlainProblem<Jugs> {
public:
    static constexpr int mostJugs = 5;
    static constexpr int largestSize = 999;

    Jugs(std::vector<int> sizes, int goal);

    /// Without a goal, it is a litre less than the largest jug holds. Throws an InputError.
    static ProblemPtr read(const Instance& written);

    const std::vector<int>& sizes() const { return sizes_; }
    int goal() const { return goal_; }

    QString kind() const override { return "jugs"; }
    bool isGoal(StateView litres) const override { return std::ranges::count(litres, goal_) > 0; }
    std::vector<Transition> moves(StateView litres) const override;
    QString text(StateView litres) const override;

    std::optional<QString> whyUnsolvable() const override;
    Traits traits() const override { return {.countsMoves = true}; }
    ProblemDescription description() const override;
    State stateNamed(const QString& name) const override;

private:
    QString nameOfJug(std::size_t jug) const;

    std::vector<int> sizes_;
    int goal_;
};

} // namespace searchlab
