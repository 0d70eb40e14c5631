#pragma once

#include "core/search/state_table.hpp"

#include <array>

namespace searchlab {

/// A large search mostly waits for its table, one cache miss after another. The scout runs a few nodes
/// ahead and fetches the slots that the search is about to need. It changes nothing.
template <Space S>
class Scout {
public:
    /// Smaller tables are in the cache anyway.
    static constexpr std::size_t fewestNodes = 400'000;

    /// `followsTies` if a successor with its parent's f is taken before all older nodes.
    Scout(const S& space, const StateTable<S>& table, bool followsTies)
        : space_(space), table_(table), followsTies_(followsTies) {}

    void explore(const typename S::State& state) {
        queue_[0] = space_.at(state);
        std::size_t size = 1;
        for (const auto& move : space_.moves(queue_[0])) {
            size += look(queue_[0], move, queue_[size]);
        }
        for (std::size_t next = 1; followsTies_ && next < size && size + space_.mostMoves() <= queue_.size();
             ++next) {
            if constexpr (KnowsWayOn<S>) {
                const auto& onward = space_.onward(queue_[next]);
#pragma GCC unroll 3
                for (std::size_t index = 0; index < onward.moves.size(); ++index) {
                    size += look(queue_[next], onward.moves[index], queue_[size], onward.handicaps[index]);
                }
            } else {
                for (const auto& move : space_.moves(queue_[next])) {
                    size += look(queue_[next], move, queue_[size]);
                }
            }
        }
    }

private:
    using Position = typename S::Position;

    /// Returns 1 if the child has its parent's f, else 0.
    std::size_t look(const Position& parent, const typename S::Move& move, Position& child,
                     int handicap = 0) const {
        child = space_.after(parent, move);
        table_.prepare(child.state);
        return space_.cost(move) + space_.estimate(child) + handicap <= space_.estimate(parent) ? 1 : 0;
    }

    const S& space_;
    const StateTable<S>& table_;
    bool followsTies_;
    std::array<Position, 256> queue_;
};

} // namespace searchlab
