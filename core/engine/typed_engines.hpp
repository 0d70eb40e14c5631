#pragma once

#include "core/engine/algorithms.hpp"
#include "core/search/banded_frontier.hpp"
#include "core/search/beam_frontier.hpp"
#include "core/search/deepening_search.hpp"
#include "core/search/engine.hpp"
#include "core/search/frontier_search.hpp"
#include "core/search/frontiers.hpp"

// Only a problem's makeEngine includes this, so each algorithm is compiled once for each space.
namespace searchlab {

/// A space that can also hand its states and costs to the rest of the program.
template <class S>
concept EngineSpace = Space<S> && requires(const S& space, const typename S::State& state) {
    { space.unpack(state) } -> std::same_as<State>;
    { space.place(state) } -> std::same_as<int>;
    { space.unit() } -> std::same_as<double>; // what a Cost of 1 is worth
};

/// A space that takes up more memory as it is searched.
template <class S>
concept GrowingSpace = requires(const S& space) { space.bytes(); };

/// A space whose positions own memory.
template <class S>
concept HasLargePositions = requires(const S& space) { space.heapBytesPerPosition(); };

/// What the two engines share: a space, and a search over it.
template <class Interface, EngineSpace S, class Search>
class EngineOf : public Interface {
public:
    EngineOf(S space, const Rules& rules)
        : space_(std::make_shared<const S>(std::move(space))), search_(*space_, rules) {}

    void advance(std::uint64_t steps) override { search_.advance(steps); }
    void stop(Status reason) override { search_.stop(reason); }
    Status status() const override { return search_.status(); }
    const Counters& counters() const override { return search_.counters(); }

protected:
    std::shared_ptr<const S> space_;
    Search search_;
};

template <EngineSpace S, template <class> class Frontier>
class TypedFrontierEngine final : public EngineOf<FrontierEngine, S, FrontierSearch<S, Frontier>> {
    using Base = EngineOf<FrontierEngine, S, FrontierSearch<S, Frontier>>;
    using Base::search_;
    using Base::space_;

public:
    using Base::Base;

    void step(Events& events) override {
        const auto observer = [&events](const Event& event) { events.push_back(event); };
        search_.step(observer);
    }

    Solution solution() const override {
        return search_.goal() == noNode ? Solution{} : this->pathThrough(search_.goal());
    }

    std::uint64_t stepsBetweenMemoryChecks() const override {
        return std::max<std::size_t>(1, 4096 / std::max<std::size_t>(1, space_->mostMoves()));
    }

    std::size_t bytesByNextCheck() const override {
        const std::size_t moreNodes = stepsBetweenMemoryChecks() * space_->mostMoves();
        std::size_t bytes = search_.bytesWith(moreNodes);
        if constexpr (GrowingSpace<S>) {
            bytes += space_->bytes();
        }
        const bool runsOutOfIds = nodeCount() + moreNodes >= noNode;
        return runsOutOfIds ? std::numeric_limits<std::size_t>::max() / 16 : bytes;
    }

    bool growSome() override { return search_.growSomeFor(stepsBetweenMemoryChecks() * space_->mostMoves()); }

    std::vector<NodeId> nextNodes(std::size_t count) const override { return search_.nextNodes(count); }
    NodeId nodeCount() const override { return static_cast<NodeId>(search_.nodes().size()); }
    State state(NodeId id) const override { return space_->unpack(node(id).state); }

    void read(NodeId first, std::span<NodeFacts> facts) const override {
        const double unit = space_->unit();
        for (NodeFacts& each : facts) {
            const Node<S>& stored = node(first++);
            each = {stored.g * unit, stored.h * unit, stored.parent, space_->place(stored.state),
                    stored.standing, Side::Forward};
        }
    }

    bool statePrecedes(NodeId a, NodeId b) const override {
        return space_->precedes(node(a).state, node(b).state);
    }

private:
    const Node<S>& node(NodeId id) const { return search_.nodes()[id]; }
};

template <EngineSpace S>
class TypedDeepeningEngine final : public EngineOf<DeepeningEngine, S, DeepeningSearch<S>> {
    using Base = EngineOf<DeepeningEngine, S, DeepeningSearch<S>>;
    using Base::search_;
    using Base::space_;

public:
    using Base::Base;

    std::unique_ptr<DeepeningEngine> clone() const override {
        return std::make_unique<TypedDeepeningEngine>(*this);
    }

    Solution solution() const override {
        if (search_.status() != Status::Solved) {
            return {};
        }
        Solution found{{}, last().g * space_->unit()};
        for (std::size_t depth = 0; depth <= last().depth; ++depth) {
            found.path.push_back(space_->unpack(search_.pathNode(depth).position.state));
        }
        return found;
    }

    std::uint64_t stepsBetweenMemoryChecks() const override {
        return HasLargePositions<S> ? 1 << 10 : 1 << 20;
    }
    std::size_t bytesByNextCheck() const override { return 2 * search_.bytes(); }

    DeepeningEngine::PathNode pathNode(std::size_t depth) const override {
        const auto& node = search_.pathNode(depth);
        const double g = node.g * space_->unit();
        const double h = node.h * space_->unit();
        return {space_->unpack(node.position.state), g, h, rules().f(g, h)};
    }

    double lastF() const override { return rules().f(last().g, last().h) * space_->unit(); }
    Visit lastVisit() const override { return search_.lastVisit(); }
    double bound() const override {
        return search_.bound() * (isByDepth(rules().bound) ? 1 : space_->unit());
    }
    std::uint64_t round() const override { return search_.round(); }
    Counters beforeRound() const override { return search_.beforeRound(); }
    const Rules& rules() const override { return search_.rules(); }

    std::unique_ptr<DeepeningEngine> splitOff() override {
        if (!search_.canSplit()) {
            return nullptr;
        }
        auto later = std::make_unique<TypedDeepeningEngine>(*this);
        search_.splitWith(later->search_);
        return later;
    }

    void advanceInRound(std::uint64_t steps) override { search_.advanceInRound(steps); }
    bool isRoundOver() const override { return search_.isRoundOver(); }
    void takeBackSplits() override { search_.takeBackSplits(); }
    const RoundTally& tally() const override { return search_.tally(); }
    void setTally(const RoundTally& tally) override { search_.setTally(tally); }

private:
    const auto& last() const { return search_.pathNode(search_.counters().frontier - 1); }
};

/// Whether g and f stay small and whole under these rules, and buckets can keep the frontier's order.
/// Depth-first and greedy paths grow without bound.
inline bool suitsWholeCosts(const Rules& rules) {
    constexpr double deepestWholeCost = 8000;
    const bool wandersOff = rules.priority == Priority::H ||
                            (rules.priority == Priority::Deepest && rules.bound == Bound::None) ||
                            (rules.bound == Bound::Depth && rules.limit > deepestWholeCost);
    const bool needsRanks =
        rules.bound == Bound::Width || (isBestFirst(rules.algorithm) && rules.ties == Ties::Alphabetical);
    return !wandersOff && !needsRanks && rules.weight == 1;
}

/// For a space that is only made for a heuristic, and a search that cuts no frontier.
template <EngineSpace S>
std::unique_ptr<Engine> makeInformedEngine(S space, const Rules& rules) {
    if (keepsOnlyPath(rules.algorithm)) {
        return std::make_unique<TypedDeepeningEngine<S>>(std::move(space), rules);
    }
    if constexpr (std::integral<typename S::Cost>) {
        return std::make_unique<TypedFrontierEngine<S, BucketFrontier>>(std::move(space), rules);
    } else if constexpr (HasBands<S>) {
        return std::make_unique<TypedFrontierEngine<S, BandedFrontier>>(std::move(space), rules);
    } else {
        return std::make_unique<TypedFrontierEngine<S, HeapFrontier>>(std::move(space), rules);
    }
}

/// A space with whole costs is only for rules that suit them.
template <EngineSpace S>
std::unique_ptr<Engine> makeTypedEngine(S space, const Rules& rules) {
    if (keepsOnlyPath(rules.algorithm)) {
        return std::make_unique<TypedDeepeningEngine<S>>(std::move(space), rules);
    }
    if (rules.priority == Priority::Oldest) {
        return std::make_unique<TypedFrontierEngine<S, QueueFrontier>>(std::move(space), rules);
    }
    if constexpr (std::integral<typename S::Cost>) {
        return std::make_unique<TypedFrontierEngine<S, BucketFrontier>>(std::move(space), rules);
    } else {
        if (rules.priority == Priority::Deepest) {
            return std::make_unique<TypedFrontierEngine<S, StackFrontier>>(std::move(space), rules);
        }
        if (rules.bound == Bound::Width) {
            return std::make_unique<TypedFrontierEngine<S, BeamFrontier>>(std::move(space), rules);
        }
        return makeInformedEngine(std::move(space), rules);
    }
}

} // namespace searchlab
