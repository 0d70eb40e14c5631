#include "core/playback/frontier_lookup.hpp"

#include "core/search/rank.hpp"

namespace searchlab {
namespace {

constexpr std::size_t spareNodes = 1024;
constexpr std::uint64_t stepsBehind = 256;
constexpr NodeId mostNodesSinceBase = 16384;

} // namespace

/// Keeps the first `count` of the nodes offered, in the order that their frontier would give.
class FrontierLookup::Selection {
public:
    Selection(const FrontierEngine& engine, const Rules& rules, std::size_t count)
        : engine_(engine), rules_(rules), count_(count) {}

    void offer(NodeId node, const NodeFacts& facts) {
        const Rank rank = engine_.rank(node, facts, rules_);
        if (!worstKept_ || isBefore(rank, *worstKept_)) {
            ranks_.push_back(rank);
            if (ranks_.size() >= 4 * count_) {
                trim();
            }
        }
    }

    std::vector<NodeId> finish() {
        trim();
        std::ranges::sort(ranks_, [this](const Rank& a, const Rank& b) { return isBefore(a, b); });
        std::vector<NodeId> nodes(ranks_.size());
        std::ranges::transform(ranks_, nodes.begin(), &Rank::node);
        return nodes;
    }

private:
    bool isBefore(const Rank& a, const Rank& b) const {
        return isTakenBefore(a, b, rules_.ties,
                             [this](NodeId x, NodeId y) { return engine_.statePrecedes(x, y); });
    }

    void trim() {
        if (ranks_.size() > count_) {
            std::ranges::nth_element(ranks_, ranks_.begin() + static_cast<std::ptrdiff_t>(count_) - 1,
                                     [this](const Rank& a, const Rank& b) { return isBefore(a, b); });
            ranks_.resize(count_);
            worstKept_ = ranks_.back();
        }
    }

    const FrontierEngine& engine_;
    const Rules& rules_;
    std::size_t count_;
    std::vector<Rank> ranks_;
    std::optional<Rank> worstKept_;
};

std::vector<NodeId> FrontierLookup::headAt(std::uint64_t step, std::size_t count,
                                           const FrontierEngine& engine) {
    if (count == 0) {
        return {};
    }
    // At the engine's own step a new base is cheap, so it need not look through many nodes at every step.
    const bool isStale = step == engine.counters().steps && engine.nodeCount() - baseNodeCount_ > spareNodes;
    auto head = isStale ? std::nullopt : recall(step, count, engine);
    if (!head && step < engine.counters().steps) {
        remember(step - std::min(step, stepsBehind), count, engine);
        head = recall(step, count, engine);
    }
    if (!head) {
        remember(step, count, engine);
        head = recall(step, count, engine);
    }
    return *head;
}

void FrontierLookup::prepareAround(std::uint64_t step, std::size_t count, const FrontierEngine& engine) {
    const std::uint64_t last = std::min(recording_.keptSteps(), engine.counters().steps);
    if (count > 0 && step > stepsBehind && step <= last &&
        (step <= baseStep_ || !recall(std::min(step + 1, last), count, engine))) {
        remember(step - stepsBehind, count, engine);
    }
}

void FrontierLookup::remember(std::uint64_t step, std::size_t count, const FrontierEngine& engine) {
    const std::size_t wanted = count + spareNodes;
    baseStep_ = unlimited; // until the head is whole
    baseNodeCount_ = recording_.nodeCountAt(step, engine);
    baseHeadIsAll_ = recording_.countersAt(step, engine).frontier <= wanted;

    Selection selection(engine, rules_, wanted);
    const auto offerIfWaiting = [&](NodeId node, const NodeFacts& facts) {
        if (recording_.isWaitingAt(step, node, facts.standing)) {
            selection.offer(node, facts);
        }
    };
    // At the limit on expansions, the engine has already drawn the node that it may not take; without memory,
    // it may have dropped some.
    if (step == engine.counters().steps && engine.status() != Status::ExpansionLimit &&
        engine.status() != Status::OutOfMemory) {
        for (const NodeId node : engine.nextNodes(wanted)) {
            offerIfWaiting(node, engine.facts(node));
        }
    } else if (rules_.priority == Priority::Oldest && !rules_.isTraced) {
        // The head is simply the next few nodes.
        forEachNode(engine, static_cast<NodeId>(step),
                    static_cast<NodeId>(std::min<std::uint64_t>(baseNodeCount_, step + wanted)),
                    offerIfWaiting);
    } else {
        forEachNode(engine, 0, baseNodeCount_, offerIfWaiting);
    }
    baseHead_ = selection.finish();
    baseStep_ = step;
}

std::optional<std::vector<NodeId>> FrontierLookup::recall(std::uint64_t step, std::size_t count,
                                                          const FrontierEngine& engine) const {
    const NodeId nodeCount = recording_.nodeCountAt(step, engine);
    if (step < baseStep_ || nodeCount - baseNodeCount_ > mostNodesSinceBase) {
        return std::nullopt;
    }
    Selection selection(engine, rules_, count);
    const auto offerIfWaiting = [&](NodeId node, const NodeFacts& facts) {
        const bool isWaiting = recording_.isWaitingAt(step, node, facts.standing);
        if (isWaiting) {
            selection.offer(node, facts);
        }
        return isWaiting;
    };
    std::size_t stillWaiting = 0;
    for (auto node = baseHead_.begin(); node != baseHead_.end() && stillWaiting < count; ++node) {
        stillWaiting += offerIfWaiting(*node, engine.facts(*node)) ? 1 : 0;
    }
    if (stillWaiting < count && !baseHeadIsAll_) {
        return std::nullopt;
    }
    forEachNode(engine, baseNodeCount_, nodeCount, offerIfWaiting);
    return selection.finish();
}

} // namespace searchlab
