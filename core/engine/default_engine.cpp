#include "core/engine/problem.hpp"
#include "core/engine/typed_engines.hpp"
#include "core/search/state_list.hpp"

// The two spaces that let the tuned searches run on a problem that has none of its own.
namespace searchlab {
namespace {

/// What the two share.
class AnySpace {
public:
    using Cost = double;

    AnySpace(const Problem& problem, Order order, HeuristicPtr heuristic)
        : problem_(&problem), order_(order), heuristic_(std::move(heuristic)),
          mostMoves_(std::max<std::size_t>(64, successorsOf(problem.start()).size())) {}

    static Cost cost(const auto& move) { return move.cost; }
    /// Only a guess.
    std::size_t mostMoves() const { return mostMoves_; }
    static double unit() { return 1; }

protected:
    const Problem& problem() const { return *problem_; }
    std::vector<Transition> successorsOf(StateView state) const {
        return problem_->successors(state, order_);
    }
    Cost estimateOf(StateView state) const { return heuristic_ ? heuristic_->estimate(state) : 0; }
    int placeOf(StateView state) const { return problem_->isMap() ? state[0] : 0; }

private:
    const Problem* problem_;
    Order order_;
    HeuristicPtr heuristic_;
    std::size_t mostMoves_;
};

/// For a search with a frontier, whose nodes are small and of one size: a state is its number in a list.
class InternedSpace : public AnySpace {
public:
    using State = std::uint32_t;

    struct Position {
        State state;
    };

    struct Move {
        State to;
        Cost cost;
    };

    InternedSpace(const Problem& problem, Order order, HeuristicPtr heuristic)
        : AnySpace(problem, order, std::move(heuristic)),
          states_(std::make_unique<StateList>(problem.start().size())) {
        states_->add(problem.start());
    }

    static State start() { return 0; }
    bool isGoal(State state) const { return problem().isGoal((*states_)[state]); }
    static Position at(State state) { return {state}; }
    /// They last until another state's are asked for.
    std::span<const Move> moves(Position position) const {
        if (expanded_ != position.state) {
            moves_.clear();
            for (const Transition& move : successorsOf((*states_)[position.state])) {
                moves_.push_back({states_->add(move.state), move.cost});
            }
            expanded_ = position.state;
        }
        return moves_;
    }
    static Position after(Position /*position*/, const Move& move) { return {move.to}; }
    Cost estimate(Position position) const { return estimateOf((*states_)[position.state]); }
    static std::uint64_t hash(State state) { return mixBits(state); }
    bool precedes(State a, State b) const { return problem().precedes((*states_)[a], (*states_)[b]); }

    searchlab::State unpack(State state) const { return copyOf((*states_)[state]); }
    int place(State state) const { return placeOf((*states_)[state]); }
    /// With room for the states that the search can make before it is asked again.
    std::size_t bytes() const {
        return static_cast<std::size_t>(states_->bytesWith(4096)) +
               states_->size() * problem().traits().bytesPerState;
    }

private:
    std::unique_ptr<StateList> states_;
    mutable std::optional<State> expanded_;
    mutable std::vector<Move> moves_;
};

/// For a search that keeps only a path. It lists nothing, so memory stays linear and threads can share it.
class PathSpace : public AnySpace {
public:
    using State = searchlab::State;
    using Move = Transition;

    struct Position {
        State state;
        mutable std::vector<Move> moves;
    };

    using AnySpace::AnySpace;

    State start() const { return problem().start(); }
    bool isGoal(const State& state) const { return problem().isGoal(state); }
    static Position at(const State& state) { return {state}; }
    std::span<const Move> moves(const Position& position) const {
        if (position.moves.empty()) {
            position.moves = successorsOf(position.state);
        }
        return position.moves;
    }
    static Position after(const Position& /*position*/, const Move& move) { return {move.state}; }
    Cost estimate(const Position& position) const { return estimateOf(position.state); }
    static std::uint64_t hash(const State& state) { return hashOfState(state); }
    bool precedes(const State& a, const State& b) const { return problem().precedes(a, b); }

    static State unpack(const State& state) { return state; }
    int place(const State& state) const { return placeOf(state); }
    /// Roughly: its state, and the move that led to it, with a name and the state again.
    std::size_t heapBytesPerPosition() const { return sizeof(Move) + 96 + 2 * start().size() * sizeof(int); }
};

} // namespace

std::unique_ptr<Engine> Problem::makeEngine(const Rules& rules, const HeuristicPtr& heuristic) const {
    if (keepsOnlyPath(rules.algorithm)) {
        return std::make_unique<TypedDeepeningEngine<PathSpace>>(PathSpace(*this, rules.order, heuristic),
                                                                 rules);
    }
    return makeTypedEngine(InternedSpace(*this, rules.order, heuristic), rules);
}

} // namespace searchlab
