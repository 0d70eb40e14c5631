#include "core/playback/depth_record.hpp"

namespace searchlab {

void DepthRecord::note(NodeId taken, const FrontierEngine& engine) {
    const Counters& counters = engine.counters();
    const std::uint32_t depth = counters.expanded > presentExpanded_ ? depthOf(taken, engine) : notExpanded;
    if (depth != notExpanded) {
        countAt(depth, present_);
    }
    if (ofStep_.size() == presentStep_ && presentStep_ < stepsToKeep_) {
        ofStep_.append(depth);
    }
    presentStep_ = counters.steps;
    presentExpanded_ = counters.expanded;
}

std::uint32_t DepthRecord::depthOf(NodeId node, const FrontierEngine& engine) {
    if (isDepthG_) {
        return static_cast<std::uint32_t>(engine.facts(node).g);
    }
    while (ofNode_.size() <= node) {
        const NodeId parent = engine.facts(static_cast<NodeId>(ofNode_.size())).parent;
        ofNode_.append(parent == noNode ? 0 : ofNode_[parent] + 1);
    }
    return ofNode_[node];
}

void DepthRecord::restart() {
    present_.clear();
    presentStep_ = presentExpanded_ = 0;
}

const DepthCounts& DepthRecord::countsAt(std::uint64_t step) {
    if (step > ofStep_.size()) {
        return present_;
    }
    for (; pastStep_ < step; ++pastStep_) {
        if (const std::uint32_t depth = ofStep_[pastStep_]; depth != notExpanded) {
            countAt(depth, past_);
        }
    }
    while (pastStep_ > step) {
        if (const std::uint32_t depth = ofStep_[--pastStep_]; depth != notExpanded) {
            --past_[depth];
        }
    }
    return past_;
}

/// The counts have room to double. Those of the past are left out, so that the step at which memory runs out
/// does not depend on what has been looked at.
std::size_t DepthRecord::bytes() const {
    return ofNode_.bytes() + ofStep_.bytes() + 2 * present_.size() * sizeof(std::uint64_t);
}

} // namespace searchlab
