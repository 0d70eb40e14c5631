#pragma once

#include "core/search/node.hpp"
#include "core/search/rules.hpp"

#include <cmath>
#include <unordered_set>
#include <vector>

namespace searchlab {

/// Asks for h in batches, ahead of need, where each question has a price of its own: of the successors of the
/// nodes that will be taken next, and of theirs for as long as they would be taken at once. That changes no
/// answer. A short search is left alone, so that what it asks stays easy to follow.
template <Space S>
class Anticipation {
    using State = typename S::State;

public:
    Anticipation(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : space_(space), nodes_(nodes), rules_(rules), opened_(0, Hash{&space}) {}

    /// `nextNodes(count)` gives at least that many of the first that wait.
    void beforeExpanding(NodeId node, std::uint64_t expanded, const auto& nextNodes) {
        if (!isOfUse_ || expanded < shortSearch || opened_.erase(nodes_[node].state) > 0) {
            return;
        }
        // What is asked in vain stays a small share of all.
        const std::size_t room = std::min<std::size_t>(expanded / 12, mostAtOnce);
        std::vector<Parent> wave{{nodes_[node].state, nodes_[node].g}};
        double bound = f(node);
        for (const NodeId next : nextNodes(room)) {
            if (wave.size() < room / 2 && opened_.insert(nodes_[next].state).second) {
                wave.push_back({nodes_[next].state, nodes_[next].g});
                bound = std::max(bound, f(next));
            }
        }
        for (std::size_t asked = 0; isOfUse_ && !wave.empty();) {
            asked += wave.size();
            wave = askBelow(wave, bound, 2 * room - std::min(asked, 2 * room));
        }
    }

private:
    static constexpr std::uint64_t shortSearch = 32;
    static constexpr std::size_t mostAtOnce = 512;

    struct Parent {
        State state;
        double g;
    };

    struct Hash {
        std::size_t operator()(const State& state) const { return space->hash(state) >> 32; }

        const S* space;
    };

    double f(NodeId node) const { return rules_.f(nodes_[node].g, nodes_[node].h); }

    /// Returns up to `most` of their successors that are new and within the bound.
    std::vector<Parent> askBelow(const std::vector<Parent>& parents, double bound, std::size_t most) {
        std::vector<State> states;
        std::vector<double> costs;
        for (const Parent& parent : parents) {
            const auto position = space_.at(parent.state);
            for (const auto& move : space_.moves(position)) {
                states.push_back(space_.after(position, move).state);
                costs.push_back(parent.g + space_.cost(move));
            }
        }
        std::vector<double> estimates(states.size());
        isOfUse_ = space_.anticipate(states, estimates);
        std::vector<Parent> next;
        for (std::size_t index = 0; index < states.size() && next.size() < most; ++index) {
            if (!std::isnan(estimates[index]) && rules_.f(costs[index], estimates[index]) <= bound &&
                opened_.insert(states[index]).second) {
                next.push_back({states[index], costs[index]});
            }
        }
        return next;
    }

    const S& space_;
    const Nodes<S>& nodes_;
    const Rules& rules_;
    std::unordered_set<State, Hash> opened_; ///< not yet expanded, but their successors have been asked about
    bool isOfUse_ = true;
};

} // namespace searchlab
