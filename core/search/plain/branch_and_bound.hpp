#pragma once

#include "core/search/plain/path_keeping_search.hpp"

namespace searchlab {

struct BranchCall {
    PathEngine::PathNode node;
    std::vector<Edge> untried; ///< the next one last
};

/// Depth-first branch and bound: it goes on after each goal, and cuts whatever cannot beat the best so far.
class BranchAndBound final : public PathKeepingSearch<BranchCall> {
public:
    BranchAndBound(StateSpacePtr space, const Rules& rules) : PathKeepingSearch(std::move(space), rules) {}

    void step(Events& events) override;

    Solution solution() const override { return best_; }
    double bound() const override { return best_.path.empty() ? rules().limit : best_.cost; }
    std::unique_ptr<PathEngine> checkpoint() const override {
        return std::make_unique<BranchAndBound>(*this);
    }
    std::size_t bytesByNextCheck() const override {
        return bytesFor(untried_ + calls().size() + best_.path.size());
    }

private:
    bool callNext();

    Solution best_;
    std::size_t untried_ = 0;
    bool hasCut_ = false;
};

} // namespace searchlab
