#include "core/teaching/check/referee.hpp"

#include <array>
#include <cmath>

namespace searchlab {

Discipline Discipline::of(const Rules& rules) {
    constexpr std::array keys{Key::Depth, Key::Newest, Key::G, Key::H, Key::F};
    return {.key = keys.at(static_cast<std::size_t>(rules.priority)),
            .duplicates = rules.duplicates,
            .weight = rules.weight,
            .mayEndOnMaking = rules.goalTest == GoalTest::Generate,
            .allowsRepeats = false};
}

Referee::Referee(const Problem& problem, const Heuristic* heuristic, const Discipline& discipline)
    : problem_(problem), heuristic_(heuristic), discipline_(discipline), states_(problem.start().size()) {
    const std::uint32_t start = numberOf(problem.start());
    const bool usesH = discipline.key >= Discipline::Key::H;
    add({start, none, 0, 0, usesH && discipline.weight > 0 ? discipline.weight * histories_[start].h : 0});
}

std::uint32_t Referee::numberOf(const State& state) {
    const std::uint32_t number = states_.add(state);
    if (number == histories_.size()) {
        histories_.push_back({heuristic_ != nullptr ? heuristic_->estimate(state) : 0});
        if (problem_.isGoal(state)) {
            goals_.push_back(number);
        }
    }
    return number;
}

Referee::Entry Referee::entryOf(std::uint32_t node) const {
    const Node& held = nodes_[node];
    return {copyOf(states_[held.state]), held.g, histories_[held.state].h, held.key, held.depth};
}

std::uint32_t Referee::firstWaiting(const History& history) const {
    const auto first = std::ranges::min_element(history.waiting, {}, [this](std::uint32_t node) {
        return std::pair(nodes_[node].key, nodes_[node].g);
    });
    return first == history.waiting.end() ? none : *first;
}

std::optional<Referee::Entry> Referee::next() const {
    const bool hasAny = !frontier_.empty() && std::isfinite(frontier_.begin()->first);
    return hasAny ? std::optional(entryOf(frontier_.begin()->second)) : std::nullopt;
}

std::optional<Referee::Entry> Referee::waiting(const State& state) const {
    const auto number = states_.find(state);
    const std::uint32_t node = number ? firstWaiting(histories_[*number]) : none;
    return node == none ? std::nullopt : std::optional(entryOf(node));
}

std::optional<Referee::Entry> Referee::goal() const {
    std::optional<Entry> best;
    for (const std::uint32_t state : goals_) {
        if (const std::uint32_t node = firstWaiting(histories_[state]);
            node != none && (!best || nodes_[node].key < best->key)) {
            best = entryOf(node);
        }
    }
    return best;
}

bool Referee::isNext(double key) const {
    return !isCheaper(frontier_.begin()->first, key);
}

bool Referee::mayExpand(const State& state) const {
    const auto number = states_.find(state);
    if (!number || isOverdue_) {
        return false;
    }
    const History& history = histories_[*number];
    const std::uint32_t node = firstWaiting(history);
    return (node != none && isNext(nodes_[node].key)) || (discipline_.allowsRepeats && history.wasExpanded);
}

bool Referee::mayEndOn(const Entry& goal) const {
    return discipline_.mayEndOnMaking || isNext(goal.key);
}

void Referee::expand(const State& state) {
    isOverdue_ = discipline_.mustEndOnMaking && goal();
    const std::uint32_t number = numberOf(state);
    const std::uint32_t node = firstWaiting(histories_[number]);
    if (node == none || !isNext(nodes_[node].key)) {
        return; // a repeat
    }
    histories_[number].wasExpanded = true;
    ++steps_;
    remove(node);
    for (const Transition& move : problem_.successors(state, Order::Forward)) {
        Node child{numberOf(move.state), node, nodes_[node].depth + 1, nodes_[node].g + move.cost, 0};
        child.key = keyOf(child, move.cost);
        offer(child);
    }
}

double Referee::keyOf(const Node& child, double cost) const {
    const double h = histories_[child.state].h;
    const Node& parent = nodes_[child.parent];
    switch (discipline_.key) {
    case Discipline::Key::Depth: return child.depth;
    case Discipline::Key::Newest: return -static_cast<double>(steps_);
    case Discipline::Key::G: return child.g;
    case Discipline::Key::H: return h;
    case Discipline::Key::SummedH: return parent.key + cost + h;
    case Discipline::Key::LastCost: return cost + h;
    case Discipline::Key::MovesAndH: return child.depth + h;
    case Discipline::Key::ParentsH: return child.g + histories_[parent.state].h;
    case Discipline::Key::F: break;
    }
    return discipline_.weight == 0 ? child.g : child.g + discipline_.weight * h;
}

bool Referee::isBetter(const Node& child, const Node& rival) const {
    using enum Discipline::Better;
    if (discipline_.better == IsIgnored ||
        (discipline_.better == IsIgnoredButToGoal && !problem_.isGoal(states_[child.state]))) {
        return false;
    }
    const bool isByG = discipline_.key == Discipline::Key::H || discipline_.key == Discipline::Key::F;
    return isByG ? isCheaper(child.g, rival.g) : isCheaper(child.key, rival.key);
}

bool Referee::isOnPath(std::uint32_t state, std::uint32_t node) const {
    while (node != none && nodes_[node].state != state) {
        node = nodes_[node].parent;
    }
    return node != none;
}

void Referee::offer(Node child) {
    const Duplicates duplicates = discipline_.duplicates;
    const History& history = histories_[child.state];
    if (!keepsTable(duplicates)) {
        const std::uint32_t grandparent = nodes_[child.parent].parent;
        const bool isBack = grandparent != none && nodes_[grandparent].state == child.state;
        if (duplicates == Duplicates::None ||
            (duplicates == Duplicates::Parent ? !isBack : !isOnPath(child.state, child.parent))) {
            add(child);
        }
    } else if (history.best == none) {
        add(child);
    } else if (isBetter(child, nodes_[history.best])) {
        const bool isByValue = discipline_.key >= Discipline::Key::G;
        if (!history.waiting.empty() && (duplicates != Duplicates::Reached || !isByValue)) {
            child.key = discipline_.better == Discipline::Better::KeepsItsPlace ? nodes_[history.best].key
                                                                                : child.key;
            remove(history.best);
            add(child);
        } else if (duplicates != Duplicates::Closed && isByValue) {
            add(child);
        }
    }
}

void Referee::add(const Node& node) {
    const auto id = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(node);
    frontier_.emplace(node.key, id);
    histories_[node.state].waiting.push_back(id);
    histories_[node.state].best = id;
}

void Referee::remove(std::uint32_t node) {
    frontier_.erase({nodes_[node].key, node});
    std::erase(histories_[nodes_[node].state].waiting, node);
}

} // namespace searchlab
