#pragma once

#include "core/engine/problem.hpp"

#include <algorithm>

namespace searchlab {

/// The base of a new problem `Self`, which adds kind, isGoal, moves and text.
template <class Self>
class PlainProblem : public Problem {
public:
    /// The successors, first to last.
    virtual std::vector<Transition> moves(StateView state) const = 0;

    State start() const final { return start_; }
    Instance instance() const override { return instance_; }

    std::vector<Transition> successors(StateView state, Order order) const final {
        std::vector<Transition> all = moves(state);
        if (isReversed(order)) {
            std::ranges::reverse(all);
        }
        return all;
    }

    ProblemPtr withStart(const State& start) const final {
        const auto copy = std::make_shared<Self>(static_cast<const Self&>(*this));
        copy->start_ = start;
        return copy;
    }

private:
    friend Self;

    explicit PlainProblem(State start, Instance instance = {})
        : start_(std::move(start)), instance_(std::move(instance)) {}

    State start_;
    Instance instance_;
};

} // namespace searchlab
