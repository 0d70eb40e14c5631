#pragma once

#include "core/search/plain/path_keeping_search.hpp"

namespace searchlab {

struct RbfsCall {
    PathEngine::PathNode node;
    std::vector<PathEngine::PathNode> children;
};

/// Korf's recursive best-first search: it follows the lowest f until another path is better, and then keeps
/// of what it leaves only the lowest f that it found there.
class RecursiveBestFirst final : public PathKeepingSearch<RbfsCall> {
public:
    RecursiveBestFirst(StateSpacePtr space, const Rules& rules);

    void step(Events& events) override;

    Solution solution() const override { return status() == Status::Solved ? pathSoFar() : Solution{}; }
    std::optional<std::vector<PathNode>> keptBelow(std::size_t depth) const override {
        return calls()[depth].children;
    }
    double bound() const override { return calls().back().node.limit.value_or(infinity); }
    std::unique_ptr<PathEngine> checkpoint() const override {
        return std::make_unique<RecursiveBestFirst>(*this);
    }
    std::size_t bytesByNextCheck() const override { return bytesFor(nodesKept_ + calls().size()); }

private:
    bool callNext(Events& events);
    void backUp(double f, Events& events);
    void makeChildren(Events& events);

    std::uint64_t nodesKept_ = 1;
    bool hasMetInfiniteH_ = false;
};

} // namespace searchlab
