#pragma once

#include "core/playback/recording.hpp"
#include "core/search/rules.hpp"

#include <array>

namespace searchlab {

/// Calls `visit(node, facts)` for the nodes in [first, last), oldest first.
void forEachNode(const FrontierEngine& engine, NodeId first, NodeId last, const auto& visit) {
    std::array<NodeFacts, 256> block{};
    while (first < last) {
        const std::span facts(block.data(), std::min<std::size_t>(block.size(), last - first));
        engine.read(first, facts);
        for (const NodeFacts& each : facts) {
            visit(first++, each);
        }
    }
}

/// Finds the head of the frontier as it stood at any step.
///
/// For a past step that takes a pass over all nodes, so it remembers a longer head from a little earlier. The
/// steps that follow need only look at those nodes and the ones added since.
class FrontierLookup {
public:
    FrontierLookup(const Recording& recording, const Rules& rules) : recording_(recording), rules_(rules) {}

    /// Up to `count` waiting nodes, in the order they will be taken.
    std::vector<NodeId> headAt(std::uint64_t step, std::size_t count, const FrontierEngine& engine);
    /// Makes that pass now if a step near this one would need it.
    void prepareAround(std::uint64_t step, std::size_t count, const FrontierEngine& engine);

private:
    class Selection;

    void remember(std::uint64_t step, std::size_t count, const FrontierEngine& engine);
    std::optional<std::vector<NodeId>> recall(std::uint64_t step, std::size_t count,
                                              const FrontierEngine& engine) const;

    const Recording& recording_;
    Rules rules_;
    std::uint64_t baseStep_ = unlimited;
    NodeId baseNodeCount_ = 0;
    std::vector<NodeId> baseHead_;
    bool baseHeadIsAll_ = false;
};

} // namespace searchlab
