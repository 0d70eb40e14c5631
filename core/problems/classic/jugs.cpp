#include "core/problems/classic/jugs.hpp"

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"

namespace searchlab {

Jugs::Jugs(std::vector<int> sizes, int goal)
    : PlainProblem(State(sizes.size()), {joinNumbers(sizes), QString::number(goal)}),
      sizes_(std::move(sizes)), goal_(goal) {}

ProblemPtr Jugs::read(const Instance& written) {
    const std::vector<int> sizes = parseNumbers(written.subject);
    if (sizes.empty() || sizes.size() > mostJugs) {
        throw InputError(tr("Give the sizes of 1 to %1 jugs, such as 5,3.").arg(mostJugs));
    }
    for (const int size : sizes) {
        if (size < 1 || size > largestSize) {
            throw InputError(tr("A jug holds 1 to %1 litres, not %2.").arg(largestSize).arg(size));
        }
    }
    return std::make_shared<Jugs>(sizes, readingAt(tr("The goal"), [&] {
                                      return parseNumber(written.goal, std::ranges::max(sizes) - 1);
                                  }));
}

std::vector<Transition> Jugs::moves(StateView litres) const {
    std::vector<Transition> all;
    const auto add = [&](const QString& move) -> State& {
        return all.emplace_back(Transition{move, copyOf(litres)}).state;
    };
    for (std::size_t jug = 0; jug < sizes_.size(); ++jug) {
        if (litres[jug] < sizes_[jug]) {
            add("fill " + nameOfJug(jug))[jug] = sizes_[jug]; // not translated
        }
    }
    for (std::size_t jug = 0; jug < sizes_.size(); ++jug) {
        if (litres[jug] > 0) {
            add("empty " + nameOfJug(jug))[jug] = 0; // not translated
        }
    }
    for (std::size_t from = 0; from < sizes_.size(); ++from) {
        for (std::size_t to = 0; to < sizes_.size(); ++to) {
            if (const int amount = std::min(litres[from], sizes_[to] - litres[to]);
                from != to && amount > 0) {
                State& poured = add("pour " + nameOfJug(from) + "→" + nameOfJug(to)); // not translated
                poured[from] -= amount;
                poured[to] += amount;
            }
        }
    }
    return all;
}

QString Jugs::text(StateView litres) const {
    return joinNumbers(litres);
}

std::optional<QString> Jugs::whyUnsolvable() const {
    if (goal_ > std::ranges::max(sizes_)) {
        return trn("No jug holds %n litre.", "No jug holds %n litres.", goal_);
    }
    return std::nullopt;
}

ProblemDescription Jugs::description() const {
    return {tr("Water jugs of %1 litres").arg(joinWords(joinNumbers(sizes_).split(','))),
            trn("%n litre in any jug", "%n litres in any jug", goal_),
            tr("A state is the litres in each jug. The moves, in order: fill a jug, empty a jug, or pour one "
               "into another until it is empty or the other is full. Earlier jugs come first, and a move "
               "must change something."),
            tr("Backward, a node's successors are those that the start leads to, and the ones nearest the "
               "start are made first.")};
}

State Jugs::stateNamed(const QString& name) const {
    State litres = parseNumbers(name);
    if (!std::ranges::equal(litres, sizes_, std::less_equal())) {
        throw InputError(tr("%1 is no state of these jugs. Give the litres in each, from %2 to %3.")
                             .arg(inQuotes(name), text(State(sizes_.size())), text(sizes_)));
    }
    return litres;
}

/// Its size, with a letter if another has that size too.
QString Jugs::nameOfJug(std::size_t jug) const {
    const QString size = QString::number(sizes_[jug]);
    return std::ranges::count(sizes_, sizes_[jug]) == 1
               ? size
               : size + QStringView(u"abcde")[static_cast<qsizetype>(jug)];
}

} // namespace searchlab
