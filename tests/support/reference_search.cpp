#include "tests/support/reference_search.hpp"

#include <cmath>
#include <map>

namespace searchlab::testing {
namespace {

struct PlainNode {
    std::vector<State> path;
    double g = 0;
    double h = 0;
    std::int64_t age = 0;
    std::int64_t bornInStep = 0;

    const State& state() const { return path.back(); }
};

double toNineDecimals(double cost) {
    return std::round(cost * 1e9);
}

class PlainSearch {
public:
    PlainSearch(const Problem& problem, const RunSpec& run, std::uint64_t maxExpanded)
        : problem_(problem), prepared_(prepareRun(problem, run)), rules_(prepared_.rules),
          maxExpanded_(maxExpanded) {}

    ReferenceRun run() {
        const PlainNode start{{problem_.start()}, 0, estimate(problem_.start())};
        counters().maxFrontier = 1;
        out_.status = Status::Searching;
        if (keepsOnlyPath(rules_.algorithm)) {
            deepen(start);
        } else {
            frontier_ = {start};
            reached_[start.state()] = 0;
            while (isSearching()) {
                step();
            }
        }
        return out_;
    }

private:
    Counters& counters() { return out_.counters; }
    bool isSearching() const { return out_.status == Status::Searching; }
    double estimate(const State& state) const {
        return prepared_.heuristic ? prepared_.heuristic->estimate(state) : 0;
    }
    double f(const PlainNode& node) const {
        return rules_.algorithm == Algorithm::Greedy ? node.h : node.g + rules_.weight * node.h;
    }

    void succeed(const PlainNode& node) {
        out_.status = Status::Solved;
        out_.cost = node.g;
        out_.path = node.path;
    }

    /// Empty for the move back under `parent`.
    std::optional<PlainNode> make(const PlainNode& parent, const Transition& move) {
        if (rules_.duplicates == Duplicates::Parent && parent.path.size() > 1 &&
            parent.path.end()[-2] == move.state) {
            return std::nullopt;
        }
        PlainNode child{parent.path, parent.g + move.cost, estimate(move.state),
                        static_cast<std::int64_t>(++counters().generated),
                        static_cast<std::int64_t>(counters().steps)};
        child.path.push_back(move.state);
        return child;
    }

    bool isDroppedOnPath(const PlainNode& node) const {
        return rules_.duplicates == Duplicates::Path && std::ranges::count(node.path, node.state()) > 1;
    }

    std::tuple<double, double, QString, State, std::int64_t> sortKey(const PlainNode& node) const {
        if (!isBestFirst(rules_.algorithm)) {
            return {rules_.algorithm == Algorithm::Dfs ? -static_cast<double>(node.bornInStep) : 0,
                    0,
                    {},
                    {},
                    node.age};
        }
        const bool byName = rules_.ties == Ties::Alphabetical;
        const bool byG = rules_.ties == Ties::LowG;
        return {toNineDecimals(f(node)),
                toNineDecimals(rules_.ties == Ties::LowH ? node.h
                               : byG                     ? node.g
                                                         : 0),
                byName && problem_.isMap() ? problem_.text(node.state()) : QString(),
                byName ? node.state() : State(),
                byName || byG || rules_.ties == Ties::Fifo ? node.age : -node.age};
    }

    void step() {
        const PlainNode node = frontier_.front();
        if (!problem_.isGoal(node.state()) && counters().expanded == maxExpanded_) {
            out_.status = Status::ExpansionLimit;
            return;
        }
        frontier_.erase(frontier_.begin());
        ++counters().steps;
        if (problem_.isGoal(node.state())) {
            succeed(node);
        } else {
            expand(node);
        }
        std::vector<State> waiting(frontier_.size());
        std::ranges::transform(frontier_, waiting.begin(), &PlainNode::state);
        record(node, waiting);
        if (isSearching() && frontier_.empty()) {
            out_.status = Status::NoSolution;
        }
    }

    void expand(const PlainNode& node) {
        ++counters().expanded;
        expandedAt_[node.state()] = node.g;
        for (const Transition& move : problem_.successors(node.state(), rules_.order)) {
            const auto child = make(node, move);
            if (child && rules_.goalTest == GoalTest::Generate && problem_.isGoal(child->state())) {
                succeed(*child);
                return;
            }
            if (child && !isDroppedOnPath(*child) &&
                (!keepsTable(rules_.duplicates) || winsItsPlace(*child))) {
                frontier_.insert(
                    std::ranges::upper_bound(frontier_, sortKey(*child), {},
                                             [this](const PlainNode& other) { return sortKey(other); }),
                    *child);
            }
        }
    }

    bool winsItsPlace(const PlainNode& child) {
        const auto beats = [&](double g) {
            return isBestFirst(rules_.algorithm) && toNineDecimals(child.g) < toNineDecimals(g);
        };
        if (rules_.duplicates == Duplicates::Reached && isBestFirst(rules_.algorithm)) {
            if (reached_.contains(child.state()) && !beats(reached_[child.state()])) {
                return false;
            }
            reached_[child.state()] = child.g;
            return true;
        }
        if (const auto waiting = std::ranges::find(frontier_, child.state(), &PlainNode::state);
            waiting != frontier_.end()) {
            if (rules_.algorithm != Algorithm::Dfs && !beats(waiting->g)) {
                return false;
            }
            frontier_.erase(waiting);
            return true;
        }
        const auto expanded = expandedAt_.find(child.state());
        return expanded == expandedAt_.end() ||
               (rules_.duplicates == Duplicates::Reopen && beats(expanded->second));
    }

    void record(const PlainNode& node, const std::vector<State>& frontier) {
        counters().frontier = frontier.size();
        counters().maxFrontier = std::max(counters().maxFrontier, counters().frontier);
        out_.steps.push_back({node.state(), counters(), frontier});
    }

    void deepen(const PlainNode& start) {
        for (double bound = rules_.algorithm == Algorithm::Ids ? 0 : f(start); isSearching();) {
            cutOff_.clear();
            visit(start, bound);
            if (isSearching() && cutOff_.empty()) {
                out_.status = Status::NoSolution;
                counters().frontier = 0;
            }
            bound = cutOff_.empty() ? bound : std::ranges::min(cutOff_);
        }
    }

    void visit(const PlainNode& node, double bound) {
        ++counters().steps;
        bool expands = false;
        if (rules_.algorithm == Algorithm::IdaStar && toNineDecimals(f(node)) > toNineDecimals(bound)) {
            cutOff_.push_back(f(node));
        } else if (problem_.isGoal(node.state())) {
            succeed(node);
        } else if (rules_.algorithm == Algorithm::Ids && static_cast<double>(node.path.size()) > bound) {
            cutOff_.push_back(bound + 1);
        } else if (counters().expanded == maxExpanded_) {
            out_.status = Status::ExpansionLimit;
        } else {
            expands = true;
            ++counters().expanded;
        }
        record(node, {node.path.rbegin(), node.path.rend()});
        for (const Transition& move : problem_.successors(node.state(), rules_.order)) {
            if (const auto child = expands && isSearching() ? make(node, move) : std::nullopt;
                child && !isDroppedOnPath(*child)) {
                visit(*child, bound);
            }
        }
    }

    const Problem& problem_;
    PreparedRun prepared_;
    const Rules& rules_;
    std::uint64_t maxExpanded_;
    std::vector<PlainNode> frontier_;
    std::map<State, double> expandedAt_;
    std::map<State, double> reached_;
    std::vector<double> cutOff_;
    ReferenceRun out_;
};

} // namespace

ReferenceRun referenceSearch(const Problem& problem, const RunSpec& run, std::uint64_t maxExpanded) {
    return PlainSearch(problem, run, maxExpanded).run();
}

std::optional<double> bruteForceCost(const Problem& problem, int mostMoves) {
    std::map<State, double> costs{{problem.start(), 0}};
    std::map<State, double> changed = costs;
    std::optional<double> best;
    for (int moves = 0; moves <= mostMoves && !changed.empty(); ++moves) {
        for (const auto& [state, cost] : std::exchange(changed, {})) {
            if (problem.isGoal(state)) {
                best = std::min(cost, best.value_or(cost));
            }
            for (const Transition& move : problem.successors(state, Order::Forward)) {
                const double total = cost + move.cost;
                if (total < best.value_or(infinity) &&
                    (!costs.contains(move.state) || total < costs[move.state])) {
                    costs[move.state] = changed[move.state] = total;
                }
            }
        }
    }
    return best;
}

} // namespace searchlab::testing
