#pragma once

#include "core/search/engine.hpp"
#include "core/search/plain/state_space.hpp"

#include <bit>

// The algorithms of this folder are written for reading rather than for speed. Each is its own `step`, on
// top of the bookkeeping in TreeKeepingSearch or PathKeepingSearch.
namespace searchlab {

using StateSpacePtr = std::shared_ptr<const StateSpace>;

/// Counters, status and limits.
template <class Interface>
class PlainSearch : public Interface {
public:
    void advance(std::uint64_t steps) override {
        for (Events unheard; steps > 0 && status_ == Status::Searching; --steps, unheard.clear()) {
            this->step(unheard);
        }
    }
    void stop(Status reason) override { status_ = reason; }
    Status status() const override { return status_; }
    const Counters& counters() const override { return counters_; }

    std::uint64_t stepsBetweenMemoryChecks() const override {
        return std::bit_floor(std::max<std::size_t>(1, nodesBetweenChecks / mostSuccessors_));
    }

protected:
    static constexpr std::size_t nodesBetweenChecks = 1024;

    PlainSearch(StateSpacePtr space, const Rules& rules) : space_(std::move(space)), rules_(rules) {}

    const StateSpace& space() const { return *space_; }
    const Rules& rules() const { return rules_; }

    /// Stops the search if so.
    bool isAtExpansionLimit() {
        if (counters_.expanded == rules_.maxExpanded) {
            stop(Status::ExpansionLimit);
        }
        return status_ == Status::ExpansionLimit;
    }

    /// They last until the next expansion.
    std::span<const Edge> expand(StateView state, Side side = Side::Forward) {
        const std::span<const Edge> edges = space_->successors(state, side, edges_);
        ++counters_.expanded;
        mostSuccessors_ = std::max(mostSuccessors_, edges.size());
        return edges;
    }

    void countStep() { ++counters_.steps; }
    void countGenerated() { ++counters_.generated; }
    /// At the end of a step.
    void countFrontier(std::uint64_t nodes) {
        counters_.frontier = nodes;
        counters_.maxFrontier = std::max(counters_.maxFrontier, nodes);
    }
    std::size_t mostNodesByNextCheck() const { return std::max(nodesBetweenChecks, mostSuccessors_); }

private:
    StateSpacePtr space_;
    Rules rules_;
    Counters counters_;
    Status status_ = Status::Searching;
    std::size_t mostSuccessors_ = 1;
    std::vector<Edge> edges_;
};

} // namespace searchlab
