#pragma once

#include "core/search/heap_frontier.hpp"

#include <utility>

namespace searchlab {

/// A space whose f rises in small steps, as on a grid, may say how finely to divide it.
template <class S>
concept HasBands = requires { S::bandsPerUnit; };

/// A HeapFrontier that is kept small. Nodes a little ahead wait unsorted in narrow bands of f, and enter the
/// heap when their band's turn comes, unless they have been replaced by then.
template <Space S>
class BandedFrontier {
public:
    BandedFrontier(const S& space, const Nodes<S>& nodes, const Rules& rules)
        : nodes_(nodes), rules_(rules), heap_(space, nodes, rules) {
        latest_.fill(noNode);
    }

    void add(NodeId first, NodeId last) {
        for (NodeId node = first; node < last; ++node) {
            const std::int64_t band = bandOf(node);
            NodeId& latest = latest_[band % bandCount];
            earlier_.append(latest);
            if (band > current_ && band < current_ + bandCount) {
                latest = node;
                ++banded_;
            } else {
                heap_.add(node, node + 1);
            }
        }
    }

    NodeId take() {
        while (heap_.isEmpty() || bandOf(heap_.first()) > current_) {
            current_ = banded_ == 0 ? bandOf(heap_.first()) : current_ + 1;
            for (NodeId node = std::exchange(latest_[current_ % bandCount], noNode); node != noNode;
                 node = earlier_[node]) {
                --banded_;
                if (nodes_[node].standing != Standing::Replaced) {
                    heap_.add(node, node + 1);
                }
            }
        }
        return heap_.take();
    }

    std::size_t bytes() const { return heap_.bytes() + earlier_.bytes(); }

    /// All of them, as one run.
    void visitInOrder(const auto& visit) const {
        heap_.visitInOrder([&](NodeId node) {
            visit(node);
            return true;
        });
        for (NodeId node : latest_) {
            for (; node != noNode; node = earlier_[node]) {
                visit(node);
            }
        }
    }

private:
    static constexpr std::int64_t bandCount = 512;

    /// Costs that compare as equal share a band.
    std::int64_t bandOf(NodeId node) const {
        constexpr double lastBand = 1e15;
        const double f = comparable(rules_.f(nodes_[node].g, nodes_[node].h)) - comparable(0.0);
        return static_cast<std::int64_t>(
            std::clamp(f * (S::bandsPerUnit / (comparable(1.0) - comparable(0.0))), 0.0, lastBand));
    }

    const Nodes<S>& nodes_;
    const Rules& rules_;
    HeapFrontier<S> heap_;
    std::array<NodeId, bandCount> latest_{}; ///< of each band, in a ring
    FlatArray<NodeId> earlier_;              ///< by node, the one that came into its band before it
    std::int64_t current_ = 0;               ///< the last band that has entered the heap
    std::size_t banded_ = 0;
};

} // namespace searchlab
