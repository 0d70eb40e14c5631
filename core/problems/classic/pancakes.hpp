#pragma once

#include "core/engine/plain_problem.hpp"

namespace searchlab {

/// Sort a stack by flipping top parts of it. A state is the sizes, from 1 up, with the top pancake first.
class Pancakes final : public PlainProblem<Pancakes> {
public:
    static constexpr int mostPancakes = 50;

    explicit Pancakes(State stack) : PlainProblem(std::move(stack)) {}

    /// Throws an InputError.
    static ProblemPtr read(const Instance& written);

    QString kind() const override { return "pancakes"; }
    bool isGoal(StateView stack) const override { return std::ranges::is_sorted(stack); }
    std::vector<Transition> moves(StateView stack) const override;
    QString text(StateView stack) const override;

    std::vector<State> goalStates() const override;
    /// A flip undoes itself.
    std::vector<Transition> predecessors(StateView stack) const override { return moves(stack); }
    std::vector<HeuristicEntry> heuristics() const override;
    RunSpec shortestRun() const override;
    State randomState(Random& random) const override;
    Traits traits() const override { return {.countsMoves = true, .hasExperiments = canList()}; }
    ProblemDescription description() const override;
    Instance instance() const override { return {text(start())}; }
    State stateNamed(const QString& name) const override;
    std::size_t fingerprint(bool isForScript) const override;

private:
    bool canList() const { return start().size() <= 9; }
};

} // namespace searchlab
