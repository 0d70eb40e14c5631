#pragma once

#include "core/search/plain/tree_keeping_search.hpp"

namespace searchlab {

/// Steepest descent on h: it goes to the best successor while that is better, and never goes back.
class HillClimbing final : public TreeKeepingSearch {
public:
    HillClimbing(StateSpacePtr space, const Rules& rules) : TreeKeepingSearch(std::move(space), rules) {}

    void step(Events& events) override;
    Solution solution() const override {
        return status() == Status::Solved ? pathThrough(current_) : Solution{};
    }

private:
    NodeId current_ = 0;
};

} // namespace searchlab
