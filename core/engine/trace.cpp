#include "core/engine/trace.hpp"

#include "core/engine/problem_space.hpp"
#include "core/search/plain/tree_keeping_search.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

/// The trace does not show a frontier. A successor is taken to wait if its state is new, if it is cheaper
/// than the node that waits, or if the trace comes back for it; and the path that was returned keeps its
/// nodes.
class Replay final : public TreeKeepingSearch {
public:
    Replay(SearchTrace trace, const Problem& problem, const PreparedRun& run)
        : TreeKeepingSearch(stateSpaceOf(problem, run), run.rules), trace_(std::move(trace)),
          cost_(costOfSolution(trace_.path, problem)) {
        for (const State& state : trace_.order) {
            turns_.push_back(numberOf(state));
        }
        if (cost_) {
            turns_.push_back(numberOf(trace_.path.back()));
            for (std::size_t index = 1; index < trace_.path.size(); ++index) {
                historyOf(numberOf(trace_.path[index])).parent = numberOf(trace_.path[index - 1]);
            }
        }
        for (std::size_t turn = turns_.size(); turn-- > 0;) {
            historyOf(turns_[turn]).turnsLeft.push_back(turn);
        }
        wait(0);
    }

    void step(Events& events) override {
        if (!findNext()) {
            stop(endingStatus());
            return;
        }
        History& history = historyOf(turns_[turn_]);
        const auto best =
            std::ranges::min_element(history.waiting, {}, [this](NodeId id) { return costOf(id); });
        const NodeId taken = *best;
        const bool isGoal = space().isGoal(stateOf(taken));
        if (!isGoal && isAtExpansionLimit()) {
            return;
        }
        history.waiting.erase(best);
        history.expanded =
            history.expanded == noNode || costOf(taken) < costOf(history.expanded) ? taken : history.expanded;
        passTurn();
        take(taken, events);
        if (isGoal) {
            goal_ = taken;
        } else {
            for (const Edge& edge : expand(stateOf(taken))) {
                countGenerated();
                events.push_back(make(numberOf(edge.state), taken, node(taken).g + edge.cost));
            }
        }
        countFrontier();
        if (isGoal || !findNext()) {
            stop(isGoal ? Status::Solved : endingStatus());
        }
    }

    Solution solution() const override {
        return cost_ ? Solution{trace_.path, *cost_} : goal_ != noNode ? pathThrough(goal_) : Solution{};
    }

    Rank rank(NodeId id, const NodeFacts& facts, const Rules& inForce) const override {
        const auto turn = static_cast<double>(turnOfNode_[id]);
        return {inForce.priority >= Priority::G ? comparable(inForce.f(facts.g, facts.h)) : turn, turn, id};
    }

    std::optional<double> ownSeconds() const override { return trace_.seconds; }

    std::string remark() const override {
        if (trace_.ending == SearchTrace::Ending::Crashed) {
            return trace_.failure.toStdString();
        }
        const QString text =
            trace_.ending == SearchTrace::Ending::Endless ? tr("Your search was stopped: it would never end.")
            : !trace_.isWatched ? tr("Your search works on a copy of the graph, so its steps cannot be seen.")
            : status() != Status::GaveUp ? QString()
            : trace_.path.empty()        ? tr("Your search returned no path.")
                                         : tr("What your search returned is no path to a goal.");
        return text.toStdString();
    }

private:
    struct History {
        std::vector<std::size_t> turnsLeft; ///< the next is last
        std::vector<NodeId> waiting;
        NodeId expanded = noNode;
        std::optional<std::uint32_t> parent; ///< on the path that was returned
    };

    History& historyOf(std::uint32_t state) {
        histories_.resize(std::max<std::size_t>(histories_.size(), state + 1));
        return histories_[state];
    }

    double costOf(NodeId id) const {
        return rules().priority == Priority::Deepest ? -static_cast<double>(id) : node(id).g;
    }

    void passTurn() { historyOf(turns_[turn_++]).turnsLeft.pop_back(); }

    /// It passes over a state that nothing has led to. A search that returns no path ends at the goal that
    /// waits.
    bool findNext() {
        while (turn_ < turns_.size() && historyOf(turns_[turn_]).waiting.empty()) {
            passTurn();
        }
        if (turn_ == turns_.size() && !trace_.tellsPath && trace_.ending == SearchTrace::Ending::Returned) {
            const std::vector<NodeId> waiting = nextNodes(0);
            const auto goal =
                std::ranges::find_if(waiting, [this](NodeId id) { return space().isGoal(stateOf(id)); });
            if (goal != waiting.end()) {
                historyOf(turns_.emplace_back(node(*goal).state)).turnsLeft.push_back(turn_);
            }
        }
        return turn_ < turns_.size();
    }

    Status endingStatus() const {
        if (trace_.ending == SearchTrace::Ending::Stopped) {
            return trace_.limit;
        }
        const bool isExhausted = trace_.ending == SearchTrace::Ending::Returned && trace_.path.empty() &&
                                 (counters().frontier == 0 || !trace_.isWatched);
        return cost_ ? Status::Solved : isExhausted ? Status::NoSolution : Status::GaveUp;
    }

    void wait(NodeId id) {
        History& history = historyOf(node(id).state);
        const std::size_t ahead = history.waiting.size();
        turnOfNode_.push_back(ahead < history.turnsLeft.size()
                                  ? history.turnsLeft.rbegin()[static_cast<std::ptrdiff_t>(ahead)]
                                  : turns_.size() + id);
        history.waiting.push_back(id);
    }

    Event make(std::uint32_t state, NodeId parent, double g) {
        History& history = historyOf(state);
        const NodeId rival = history.waiting.empty() ? history.expanded : history.waiting.back();
        Fate fate = Fate::Added;
        if (rival != noNode) {
            const bool isCheaperNow = rules().priority >= Priority::G && isCheaper(g, node(rival).g);
            if (history.turnsLeft.size() > history.waiting.size()) {
                fate = !isCheaperNow             ? Fate::Added
                       : history.waiting.empty() ? Fate::Reopened
                                                 : Fate::AddedAgain;
            } else if (!history.waiting.empty() &&
                       (history.parent ? history.parent == node(parent).state
                                       : isCheaperNow || rules().priority == Priority::Deepest)) {
                fate = Fate::Replaced;
                remove(rival, Standing::Replaced);
                history.waiting.pop_back();
            } else {
                return Event::made(Fate::Seen, rival);
            }
        }
        wait(add(state, parent, g));
        return Event::made(fate, fate == Fate::Added ? noNode : rival);
    }

    SearchTrace trace_;
    std::optional<double> cost_; ///< of the path that was returned, if that is a solution
    std::vector<std::uint32_t> turns_;
    std::size_t turn_ = 0;
    std::vector<History> histories_;
    std::vector<std::size_t> turnOfNode_;
    NodeId goal_ = noNode;
};

} // namespace

std::optional<double> costOfSolution(std::span<const State> path, const Problem& problem) {
    if (path.empty() || path.front() != problem.start() || !problem.isGoal(path.back())) {
        return std::nullopt;
    }
    double total = 0;
    for (std::size_t index = 1; index < path.size() && total < infinity; ++index) {
        double cheapest = infinity;
        for (const Transition& move : problem.successors(path[index - 1], Order::Forward)) {
            cheapest = move.state == path[index] ? std::min(cheapest, move.cost) : cheapest;
        }
        total += cheapest;
    }
    return total < infinity ? std::optional(total) : std::nullopt;
}

std::unique_ptr<Engine> replayOf(SearchTrace trace, const Problem& problem, const PreparedRun& run) {
    return std::make_unique<Replay>(std::move(trace), problem, run);
}

} // namespace searchlab
