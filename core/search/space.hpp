#pragma once

#include <concepts>
#include <cstdint>
#include <span>

namespace searchlab {

/// All that an algorithm knows of a problem.
///
/// A State is the packed value that a search stores. A Position is a state opened up for work: beside
/// its `state` it may carry whatever makes the next move cheap, such as the blank's cell or a running h.
template <class S>
concept Space = requires(const S& space, const typename S::State& state, const typename S::Position& position,
                         const typename S::Move& move) {
    { space.start() } -> std::same_as<typename S::State>;
    { space.isGoal(state) } -> std::same_as<bool>;
    { space.at(state) } -> std::same_as<typename S::Position>;
    { space.moves(position) } -> std::same_as<std::span<const typename S::Move>>;
    { space.after(position, move) } -> std::same_as<typename S::Position>;
    { space.cost(move) } -> std::same_as<typename S::Cost>;
    { space.estimate(position) } -> std::same_as<typename S::Cost>;
    { space.mostMoves() } -> std::same_as<std::size_t>;
    { space.hash(state) } -> std::same_as<std::uint64_t>;
    { space.precedes(state, state) } -> std::same_as<bool>; // in alphabetical order
    { position.state == state } -> std::same_as<bool>;
};

/// Optional: each state has a number below stateCount(), so a search can look it up without hashing.
template <class S>
concept HasNumberedStates = requires(const S& space, const typename S::State& state) {
    { space.stateCount() } -> std::same_as<std::size_t>;
    { space.numberOf(state) } -> std::same_as<std::size_t>;
};

/// Optional: a number below 2⁶³ that is never higher for a state that `precedes` another.
template <class S>
concept HasAlphabeticalKeys = requires(const S& space, const typename S::State& state) {
    { space.alphabeticalKey(state) } -> std::same_as<std::uint64_t>;
};

/// Optional: h is finite, and so quick that it pays to work it out for nodes that may never need it.
template <class S>
concept HasCheapEstimates = S::hasCheapEstimates;

/// Optional: h may be far quicker for many states at once. `anticipate` gives NaN for a state that it knew
/// already, and returns false if it is of no further use.
template <class S>
concept CanAnticipate =
    requires(const S& space, std::span<const typename S::State> states, std::span<double> values) {
        { space.anticipate(states, values) } -> std::same_as<bool>;
    };

/// Optional: for a position that a move led to, the `count` moves other than the one back, last first. The
/// array `moves` is padded with repeats, because no processor could guess the length of a loop over them.
/// `penalties` has 0 for a real move, and `paddingPenalty` for a repeat, which puts it past any bound.
template <class S>
concept HasPaddedMoves =
    requires(const S& space, const typename S::Position& position) { space.movesExceptBack(position); };

inline constexpr int paddingPenalty = 1 << 28;

/// `condition ? a : b` in arithmetic, where a compiler might otherwise branch.
template <std::unsigned_integral Number>
constexpr Number selectWithoutBranch(bool condition, Number a, Number b) {
    return b ^ ((a ^ b) & (Number{0} - static_cast<Number>(condition)));
}

inline constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;

/// Spreads a packed state over the high bits, which are those that a table uses.
constexpr std::uint64_t mixHighBits(std::uint64_t bits) {
    return (bits ^ (bits >> 32)) * goldenRatio;
}

/// Spreads a number over all 64 bits.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    return mixHighBits(bits * goldenRatio);
}

} // namespace searchlab
