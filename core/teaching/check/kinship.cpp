#include "core/teaching/check/kinship.hpp"

#include "core/engine/listing.hpp"
#include "core/engine/solve.hpp"
#include "core/engine/vocabulary.hpp"

#include <queue>

namespace searchlab {
namespace {

template <class Value>
void varyRule(std::vector<RunSpec>& variants, std::optional<Value> RunSpec::* setting, Value usual,
              const std::vector<Value>& values) {
    for (const RunSpec& base : std::vector(variants)) {
        for (const Value value : values) {
            if (value != usual) {
                variants.emplace_back(base).*setting = value;
            }
        }
    }
}

/// The states of f up to the cost of a solution, which every way of breaking ties must or may expand.
class Contours {
public:
    Contours(const Problem& problem, const Heuristic* heuristic, bool countsMoves)
        : problem_(problem), heuristic_(heuristic), countsMoves_(countsMoves),
          states_(problem.start().size()) {}

    std::optional<CountRange> count(const Task& task) {
        reach(problem_.start(), 0, -infinity, 0);
        std::optional<Waiting> goal;
        std::vector<double> expanded;
        while (!waiting_.empty() && (!goal || std::get<0>(waiting_.top()) <= std::get<0>(*goal))) {
            const auto [f, level, number] = waiting_.top();
            waiting_.pop();
            if (std::exchange(labels_[number].isDone, true)) {
                continue;
            }
            task.throwIfCancelled();
            const State state = copyOf(states_[number]);
            if (problem_.isGoal(state)) {
                goal = goal.value_or(Waiting{f, level, number});
                continue;
            }
            expanded.push_back(f);
            for (const Transition& move : problem_.successors(state, Order::Forward)) {
                if (!reach(move.state, labels_[number].g + (countsMoves_ ? 1 : move.cost), f, level + 1)) {
                    return std::nullopt;
                }
            }
        }
        if (!goal) {
            return CountRange{expanded.size(), expanded.size()};
        }
        const double cost = std::get<0>(*goal);
        // Breadth-first search may end as soon as it has expanded one parent of the goal.
        const double sureBelow = countsMoves_ && cost > 0 ? cost - 1 : cost;
        const auto sure =
            static_cast<std::uint64_t>(std::ranges::lower_bound(expanded, sureBelow) - expanded.begin());
        return CountRange{sure + (countsMoves_ && cost > 0 ? 1 : std::get<1>(*goal)), expanded.size()};
    }

private:
    using Waiting = std::tuple<double, std::uint32_t, std::uint32_t>; // f, nodes of that f above it, state

    struct Label {
        double g = infinity;
        bool isDone = false;
    };

    /// False if there is no telling.
    bool reach(const State& state, double g, double parentsF, std::uint32_t level) {
        const std::uint32_t number = states_.add(state);
        labels_.resize(states_.size());
        const double f = roundedCost(g + (heuristic_ != nullptr ? heuristic_->estimate(state) : 0));
        if (!labels_[number].isDone && !isCheaper(labels_[number].g, g) && f < infinity) {
            labels_[number].g = g;
            waiting_.emplace(f, f == parentsF ? level : 0, number);
        }
        return f >= parentsF && states_.size() <= mostListedStates;
    }

    const Problem& problem_;
    const Heuristic* heuristic_;
    bool countsMoves_;
    StateList states_;
    std::vector<Label> labels_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
};

} // namespace

std::vector<RunSpec> ruleVariants(Algorithm algorithm, const Problem& problem) {
    using enum Duplicates;
    std::vector<RunSpec> variants{{algorithm}};
    const Rules usual = resolveRules(variants.front(), problem);
    std::vector<Order> orders{Order::Reverse};
    if (const Order own = problem.traits().ownOrder; own != Order::Forward) {
        orders.insert(orders.end(), {own, opposite(own)});
    }
    if (isBestFirst(algorithm)) {
        varyRule(variants, &RunSpec::ties, usual.ties,
                 {Ties::Fifo, Ties::Lifo, Ties::Alphabetical, Ties::LowH, Ties::LowG});
    }
    if (usual.goalTest == GoalTest::Generate) {
        varyRule(variants, &RunSpec::goalTest, usual.goalTest, {GoalTest::Expand});
    }
    varyRule(variants, &RunSpec::order, usual.order, orders);
    varyRule(variants, &RunSpec::duplicates, usual.duplicates,
             isBestFirst(algorithm) ? std::vector{Closed, Reopen, Reached, Path, None}
                                    : std::vector{Path, None});
    std::ranges::stable_sort(variants, {},
                             [](const RunSpec& run) { return optionsOfRules(run).count("--"); });
    return variants;
}

QString optionsOfRules(const RunSpec& variant) {
    QStringList options;
    const auto add = [&](const QString& name, const auto& setting) {
        if (setting) {
            options << "--" + name + ' ' + nameOf(*setting);
        }
    };
    add("goal-test", variant.goalTest);
    add("ties", variant.ties);
    add("order", variant.order);
    add("duplicates", variant.duplicates);
    return options.isEmpty() ? "--rules " + nameOf(variant.preset) : options.join(' ');
}

Kinship kinshipOf(const Trial& trial, const RunSpec& variant) {
    const Problem& problem = *trial.problem;
    const std::vector<State>& order = trial.trace.order;
    const auto engine =
        engineAs<FrontierEngine>(startEngine(problem, {resolveRules(variant, problem), trial.heuristic}, {}));
    Kinship kinship;
    for (Events events; engine->status() == Status::Searching; events.clear()) {
        engine->step(events);
        if (engine->counters().expanded > kinship.stepsAgreed) {
            const NodeId taken = std::ranges::find(events, Event::Kind::Taken, &Event::kind)->node;
            if (kinship.stepsAgreed == order.size() || engine->state(taken) != order[kinship.stepsAgreed]) {
                return kinship;
            }
            ++kinship.stepsAgreed;
        }
    }
    kinship.isExact = kinship.stepsAgreed == order.size();
    return kinship;
}

std::optional<CountRange> rangeOfCounts(const Problem& problem, const Heuristic* heuristic,
                                        Algorithm algorithm, const Task& task) {
    const Optimality optimality = rowOf(algorithm).optimality;
    if (optimality == Optimality::Never) {
        return std::nullopt;
    }
    return Contours(problem, heuristic, optimality == Optimality::FewestMoves).count(task);
}

} // namespace searchlab
