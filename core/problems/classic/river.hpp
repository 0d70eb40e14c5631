#pragma once

#include "core/engine/plain_problem.hpp"

namespace searchlab {

/// Missionaries and cannibals: all cross, and on no bank are missionaries outnumbered. A state is what is on
/// the first bank: missionaries, cannibals, and 1 for the boat.
class River final : public PlainProblem<River> {
public:
    static constexpr int mostOfEach = 100;
    static constexpr int mostSeats = 20;

    River(int missionaries, int cannibals, int seats);

    /// Throws an InputError.
    static ProblemPtr read(const Instance& written);

    int missionaries() const { return missionaries_; }
    int cannibals() const { return cannibals_; }
    int seats() const { return seats_; }

    QString kind() const override { return "river"; }
    bool isGoal(StateView bank) const override { return bank[0] + bank[1] == 0; }
    std::vector<Transition> moves(StateView bank) const override { return crossings(bank, bank[2] == 1); }
    QString text(StateView bank) const override;

    std::vector<State> goalStates() const override;
    std::vector<Transition> predecessors(StateView bank) const override {
        return crossings(bank, bank[2] == 0);
    }
    std::optional<QString> whyUnsolvable() const override;
    std::vector<HeuristicEntry> heuristics() const override;
    Traits traits() const override { return {.countsMoves = true}; }
    ProblemDescription description() const override;
    State stateNamed(const QString& name) const override;

private:
    bool isLegal(StateView bank) const;
    /// Every crossing can be undone, so the way there and the way back differ only in name.
    std::vector<Transition> crossings(StateView bank, bool isNamedOver) const;

    int missionaries_;
    int cannibals_;
    int seats_;
};

} // namespace searchlab
