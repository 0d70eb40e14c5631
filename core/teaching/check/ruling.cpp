#include "core/teaching/check/ruling.hpp"

#include "core/engine/solve.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"

#include <array>
#include <cmath>

namespace searchlab {
namespace {

using Slip = Ruling::Slip;

bool isRoundingOf(double told, double cost) {
    return std::ranges::any_of(std::array{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e9}, [&](double scale) {
        return isSameCost(told, std::round(cost * scale) / scale) ||
               isSameCost(told, std::floor(cost * scale) / scale);
    });
}

bool isByCost(const Discipline& discipline) {
    return discipline.key == Discipline::Key::G || discipline.key == Discipline::Key::F;
}

Ruling ruleOnPath(const Trial& trial, const Discipline& discipline, const Referee& referee,
                  std::size_t step) {
    const SearchTrace& trace = trial.trace;
    const std::optional<double> cost = costOfSolution(trace.path, *trial.problem);
    const std::optional<Referee::Entry> goal = cost ? referee.waiting(trace.path.back()) : referee.goal();
    if (!cost) {
        return {Slip::BrokenPath, step};
    }
    if (!goal) {
        return {Slip::Unreached, step, {trace.path.back()}};
    }
    if (!referee.mayEndOn(*goal)) {
        return {Slip::EndsEarly, step, *goal, *referee.next()};
    }
    if (isByCost(discipline)
            ? isCheaper(goal->g, *cost)
            : discipline.key == Discipline::Key::Depth && trace.path.size() > goal->depth + 1) {
        return {Slip::LongerPath, step, {}, *goal};
    }
    const bool tellsCost = trace.cost && discipline.key >= Discipline::Key::G;
    return tellsCost && !isRoundingOf(*trace.cost, *cost)
               ? Ruling{Slip::WrongCost, step, {}, {goal->state, *cost}}
               : Ruling{};
}

Ruling ruleOnEnding(const Trial& trial, const Discipline& discipline, const Referee& referee) {
    const SearchTrace& trace = trial.trace;
    const std::size_t step = trace.order.size() + 1;
    switch (trace.ending) {
    case SearchTrace::Ending::Crashed: return {Slip::Crash, step};
    case SearchTrace::Ending::Stopped: return {};
    case SearchTrace::Ending::Endless: {
        std::set<State> seen;
        const auto again =
            std::ranges::find_if(trace.order, [&](const State& state) { return !seen.insert(state).second; });
        return {Slip::Endless, static_cast<std::size_t>(again - trace.order.begin()) + 1};
    }
    case SearchTrace::Ending::Returned: break;
    }
    if (!trace.path.empty()) {
        return ruleOnPath(trial, discipline, referee, step);
    }
    const std::optional<Referee::Entry> goal = referee.goal();
    if (goal && !trace.tellsPath) {
        if (!referee.mayEndOn(*goal)) {
            return {Slip::EndsEarly, step, *goal, *referee.next()};
        }
        const bool hasWrongCost = trace.cost && isByCost(discipline) && !isRoundingOf(*trace.cost, goal->g);
        return hasWrongCost ? Ruling{Slip::WrongCost, step, {}, *goal} : Ruling{};
    }
    return referee.next() ? Ruling{Slip::GivesUp, step, {}, goal.value_or(*referee.next())} : Ruling{};
}

/// What one of ours returns.
Result rightResult(const Trial& trial, Algorithm algorithm) {
    return unlessOutOfMemory(
        solve(*trial.problem, PreparedRun{resolveRules({algorithm}, *trial.problem), trial.heuristic}));
}

/// Its steps are unknown.
Ruling ruleOnResult(const Trial& trial, Algorithm algorithm) {
    const SearchTrace& trace = trial.trace;
    if (trace.ending == SearchTrace::Ending::Stopped || !isResultWrong(trial, algorithm)) {
        return {};
    }
    const Result right = rightResult(trial, algorithm);
    const Referee::Entry goal{right.path.empty() ? State() : right.path.back(), right.cost, 0, 0,
                              static_cast<std::uint32_t>(right.moves.size())};
    return {trace.ending == SearchTrace::Ending::Crashed   ? Slip::Crash
            : trace.ending == SearchTrace::Ending::Endless ? Slip::Endless
            : trace.path.empty()                           ? Slip::GivesUp
            : costOfSolution(trace.path, *trial.problem)   ? Slip::LongerPath
                                                           : Slip::BrokenPath,
            1,
            {},
            goal};
}

QString listOfStates(std::span<const State> path, const Problem& problem) {
    constexpr std::size_t mostListed = 8;
    QStringList names;
    for (const State& state :
         path.first(std::min(path.size(), problem.traits().namesStates ? mostListed : 2))) {
        names << isolated(problem.label(state));
    }
    return names.join(" → ") + (std::cmp_less(names.size(), path.size()) ? " → …" : "");
}

/// "f = 2 + 2 = 4"
QString valueOf(const Referee::Entry& entry, Algorithm algorithm) {
    switch (rowOf(algorithm).priority) {
    case Priority::Oldest: return tr("depth %1").arg(entry.depth);
    case Priority::G: return "g = " + formatCost(entry.g);
    case Priority::H: return "h = " + formatCost(entry.h);
    default: return "f = " + writeF(entry.g, entry.h, {});
    }
}

} // namespace

std::vector<Discipline> rightDisciplines(Algorithm algorithm) {
    using enum Discipline::Key;
    switch (rowOf(algorithm).priority) {
    case Priority::Oldest: return {{.key = Depth, .mayEndOnMaking = true}};
    case Priority::Deepest:
        return {{.key = Newest, .mayEndOnMaking = true},
                {.key = Newest, .better = Discipline::Better::IsIgnored, .mayEndOnMaking = true},
                {.key = Newest, .duplicates = Duplicates::Path, .mayEndOnMaking = true}};
    case Priority::G: return {{.key = G}};
    case Priority::H: return {{.key = H, .mayEndOnMaking = true}};
    default: return {{.key = F, .duplicates = Duplicates::Reopen}, {.key = F}};
    }
}

Ruling ruleOn(const Trial& trial, const Discipline& discipline) {
    Referee referee(*trial.problem, trial.heuristic.get(), discipline);
    std::size_t step = 1;
    for (const State& state : trial.trace.order) {
        if (!referee.next()) {
            break; // Dijkstra's algorithm as the books have it goes on to the nodes that it cannot reach
        }
        if (!referee.mayExpand(state)) {
            const std::optional<Referee::Entry> taken = referee.waiting(state);
            return taken ? Ruling{Slip::Order, step, *taken, *referee.next()}
                         : Ruling{Slip::Unreached, step, {state}};
        }
        referee.expand(state);
        ++step;
    }
    return ruleOnEnding(trial, discipline, referee);
}

Ruling ruleOn(const Trial& trial, Algorithm algorithm) {
    if (!trial.trace.isWatched) {
        return ruleOnResult(trial, algorithm);
    }
    const auto progressOf = [](const Ruling& ruling) {
        return std::pair(ruling.slip >= Slip::Endless, ruling.step);
    };
    std::optional<Ruling> furthest;
    for (const Discipline& discipline : rightDisciplines(algorithm)) {
        Ruling ruling = ruleOn(trial, discipline);
        if (ruling.isRight()) {
            return ruling;
        }
        if (!furthest || progressOf(ruling) > progressOf(*furthest)) {
            furthest = std::move(ruling);
        }
    }
    return *furthest;
}

bool isResultWrong(const Trial& trial, Algorithm algorithm) {
    const SearchTrace& trace = trial.trace;
    if (trace.ending != SearchTrace::Ending::Returned || !trace.tellsPath) {
        return trace.ending != SearchTrace::Ending::Returned;
    }
    const Result right = rightResult(trial, algorithm);
    const std::optional<double> cost = costOfSolution(trace.path, *trial.problem);
    if (!cost) {
        return right.status == Status::Solved || !trace.path.empty();
    }
    const Optimality optimality = rowOf(algorithm).optimality;
    return optimality == Optimality::FewestMoves
               ? trace.path.size() > right.path.size()
               : optimality != Optimality::Never && isCheaper(right.cost, *cost);
}

QString describeReturn(std::span<const State> path, const Problem& problem) {
    const std::optional<double> cost = costOfSolution(path, problem);
    if (!cost) {
        return path.empty() ? tr("returns no path")
                            : tr("returns %1, which is no solution").arg(listOfStates(path, problem));
    }
    return problem.traits().namesStates
               ? tr("returns %1, cost %2").arg(listOfStates(path, problem), formatCost(*cost))
               : trn("returns %n move", "returns %n moves", path.size() - 1);
}

QString describeEnding(const Trial& trial) {
    switch (trial.trace.ending) {
    case SearchTrace::Ending::Crashed: return tr("crashes");
    case SearchTrace::Ending::Endless: return tr("never ends");
    case SearchTrace::Ending::Stopped: return tr("was stopped at a limit");
    case SearchTrace::Ending::Returned: break;
    }
    return describeReturn(trial.trace.path, *trial.problem);
}

QString explainRuling(const Ruling& ruling, const Trial& trial, Algorithm algorithm) {
    const Problem& problem = *trial.problem;
    const SearchTrace& trace = trial.trace;
    const auto nameOf = [&](const Referee::Entry& entry) { return isolated(problem.label(entry.state)); };
    const QString step = formatCount(ruling.step);
    switch (ruling.slip) {
    case Slip::None: break;
    case Slip::Order:
    case Slip::EndsEarly:
        if (rowOf(algorithm).priority == Priority::Deepest) {
            return tr("Step %1 takes %2, but depth-first search goes on with a successor of the latest node "
                      "that has one left, such as %3.")
                .arg(step, nameOf(ruling.taken), nameOf(ruling.due));
        }
        return (ruling.slip == Slip::Order
                    ? tr("Step %1 takes %2 at %3, but %4 takes %5 first, at %6.")
                    : tr("Step %1 accepts the goal %2 at %3, but %4 takes %5 first, at %6."))
            .arg(step, nameOf(ruling.taken), valueOf(ruling.taken, algorithm), nameInSentence(algorithm),
                 nameOf(ruling.due), valueOf(ruling.due, algorithm));
    case Slip::Unreached:
        return tr("Step %1 takes %2, which is not on the frontier.").arg(step, nameOf(ruling.taken));
    case Slip::GivesUp:
        return problem.isGoal(ruling.due.state)
                   ? tr("It returns no path, although it can reach the goal %1.").arg(nameOf(ruling.due))
                   : tr("It gives up at step %1, while %2 is still waiting.").arg(step, nameOf(ruling.due));
    case Slip::Endless:
        if (trace.passesGoal) {
            return tr("It goes on past the goal, and does not return.");
        }
        return ruling.step <= trace.order.size()
                   ? tr("Step %1 expands %2 again, and it goes on like that until it is stopped.")
                         .arg(step, nameOf({trace.order[ruling.step - 1]}))
                   : tr("It expands nothing more, but does not return: it was stopped in line %1.")
                         .arg(trace.line);
    case Slip::Crash: return trace.failure;
    case Slip::BrokenPath:
        return tr("It returns %1, which does not lead from the start to a goal, move by move.")
            .arg(listOfStates(trace.path, problem));
    case Slip::LongerPath:
        return rowOf(algorithm).priority == Priority::Oldest
                   ? tr("It returns %1, but the nodes that it expanded lead to the goal at depth %2.")
                         .arg(listOfStates(trace.path, problem))
                         .arg(ruling.due.depth)
                   : tr("It returns %1, of cost %2, but the nodes that it expanded lead to the goal at cost "
                        "%3.")
                         .arg(listOfStates(trace.path, problem),
                              formatCost(*costOfSolution(trace.path, problem)), formatCost(ruling.due.g));
    case Slip::WrongCost:
        return tr("It returns the cost %1 for a path that costs %2.")
            .arg(QString::number(*trace.cost, 'g', 12), formatCost(ruling.due.g));
    }
    return {};
}

} // namespace searchlab
