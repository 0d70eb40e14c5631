#pragma once

#include "core/search/plain/plain_search.hpp"
#include "core/search/state_list.hpp"

#include <unordered_set>

namespace searchlab {

/// A recursive search with its stack written out, so that it can pause after any step and be copied.
/// A Call is one level of the recursion, with at least its `node`.
template <class Call>
class PathKeepingSearch : public PlainSearch<PathEngine> {
public:
    std::size_t pathLength() const override { return calls_.size(); }
    PathNode pathNode(std::size_t depth) const override { return calls_[depth].node; }
    double lastF() const override { return calls_.back().node.f; }
    const DepthCounts& expandedByDepth() const override { return expandedByDepth_; }

protected:
    PathKeepingSearch(StateSpacePtr space, const Rules& rules) : PlainSearch(std::move(space), rules) {
        call(nodeAt(this->space().start(), 0));
        countFrontier(1);
    }

    std::vector<Call>& calls() { return calls_; }
    const std::vector<Call>& calls() const { return calls_; }
    NodeId depth() const { return static_cast<NodeId>(calls_.size() - 1); }

    void call(PathNode node) {
        if (rules().duplicates == Duplicates::Path) {
            onPath_.insert(node.state);
        }
        calls_.push_back({std::move(node)});
    }

    void returnFromCall() {
        if (!onPath_.empty()) {
            onPath_.erase(calls_.back().node.state);
        }
        calls_.pop_back();
    }

    std::span<const Edge> expandLast() {
        countAt(depth(), expandedByDepth_);
        return expand(calls_.back().node.state);
    }

    PathNode nodeAt(State state, double g) const {
        const double h = space().estimate(state, Side::Forward);
        return {std::move(state), g, h, rules().f(g, h)};
    }

    /// What the duplicate rule does with a successor of the last node. Counts it if it is made.
    Fate generate(const State& state) {
        if (rules().duplicates == Duplicates::Parent && depth() > 0 &&
            calls_[depth() - 1].node.state == state) {
            return Fate::NotMade;
        }
        countGenerated();
        return !onPath_.empty() && onPath_.contains(state) ? Fate::OnPath : Fate::Added;
    }

    Solution pathSoFar() const {
        Solution found{{}, calls_.back().node.g};
        for (const Call& call : calls_) {
            found.path.push_back(call.node.state);
        }
        return found;
    }

    /// With room for the stack to double.
    std::size_t bytesFor(std::size_t nodes) const {
        constexpr std::size_t allocationOverhead = 16;
        const std::size_t stateBytes = calls_[0].node.state.size() * sizeof(int) + allocationOverhead;
        return 2 * (calls_.size() * sizeof(Call) + expandedByDepth_.size() * sizeof(std::uint64_t) +
                    (nodes + onPath_.size()) * (sizeof(PathNode) + stateBytes));
    }

private:
    struct Hash {
        std::size_t operator()(const State& state) const { return hashOfState(state); }
    };

    std::vector<Call> calls_;
    DepthCounts expandedByDepth_;
    std::unordered_set<State, Hash> onPath_; ///< empty unless cycles are forbidden
};

} // namespace searchlab
