#include "core/problems/classic/river.hpp"

#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"

namespace searchlab {
namespace {

/// The crossings that are left if nobody minds being outnumbered: the boat goes full, and one rows it back.
int crossingsLeft(StateView bank, int seats) {
    const int waiting = bank[0] + bank[1];
    if (waiting == 0) {
        return 0;
    }
    const int rowingBack = 1 - bank[2];
    const int gainPerReturn = std::max(1, seats - 1);
    const int returns = (std::max(0, waiting + rowingBack - seats) + gainPerReturn - 1) / gainPerReturn;
    return rowingBack + 2 * returns + 1;
}

HeuristicPtr makeCrossingsLeft(const Problem& problem, const Task& /*task*/) {
    return makeHeuristic([seats = dynamic_cast<const River&>(problem).seats()](StateView bank) {
        return crossingsLeft(bank, seats);
    });
}

/// A crossing changes the crossings left by at most one.
HeuristicPtr makeCrossingsMade(const Problem& problem, const Task& task) {
    const HeuristicPtr left = makeCrossingsLeft(problem, task);
    return makeHeuristic([left, atStart = left->estimate(problem.start())](StateView bank) {
        return std::abs(atStart - left->estimate(bank));
    });
}

} // namespace

River::River(int missionaries, int cannibals, int seats)
    : PlainProblem({missionaries, cannibals, 1}, {joinNumbers(State{missionaries, cannibals, seats})}),
      missionaries_(missionaries), cannibals_(cannibals), seats_(seats) {}

ProblemPtr River::read(const Instance& written) {
    const std::vector<int> numbers = parseNumbers(written.subject);
    if (numbers.size() != 3) {
        throw InputError(
            tr("Give three numbers, such as 3,3,2: missionaries, cannibals and seats in the boat."));
    }
    if (const int more = std::max(numbers[0], numbers[1]); more < 1 || more > mostOfEach) {
        throw InputError(
            tr("There may be up to %1 missionaries and %1 cannibals, and there must be somebody.")
                .arg(mostOfEach));
    }
    if (numbers[2] < 1 || numbers[2] > mostSeats) {
        throw InputError(tr("The boat has 1 to %1 seats, not %2.").arg(mostSeats).arg(numbers[2]));
    }
    return std::make_shared<River>(numbers[0], numbers[1], numbers[2]);
}

bool River::isLegal(StateView bank) const {
    const auto isSafe = [](int missionaries, int cannibals) {
        return missionaries >= 0 && cannibals >= 0 && (missionaries == 0 || missionaries >= cannibals);
    };
    return isSafe(bank[0], bank[1]) && isSafe(missionaries_ - bank[0], cannibals_ - bank[1]);
}

std::vector<Transition> River::crossings(StateView bank, bool isNamedOver) const {
    const int sign = bank[2] == 1 ? -1 : 1;
    const auto part = [](int count, char letter) {
        return count == 0 ? QString() : QString::number(count) + letter;
    };
    std::vector<Transition> all;
    for (int missionaries = 0; missionaries <= seats_; ++missionaries) {
        for (int cannibals = missionaries == 0 ? 1 : 0; missionaries + cannibals <= seats_; ++cannibals) {
            if (State next{bank[0] + sign * missionaries, bank[1] + sign * cannibals, 1 - bank[2]};
                isLegal(next)) {
                all.push_back({part(missionaries, 'M') + part(cannibals, 'C') +
                                   (isNamedOver ? " over" : " back"), // not translated
                               std::move(next)});
            }
        }
    }
    return all;
}

QString River::text(StateView bank) const {
    return joinNumbers(bank);
}

std::vector<State> River::goalStates() const {
    const State empty{0, 0, 0};
    return isLegal(empty) ? std::vector<State>{empty} : std::vector<State>();
}

std::optional<QString> River::whyUnsolvable() const {
    if (goalStates().empty()) {
        return tr("With more cannibals than missionaries, the missionaries are outnumbered once all are on "
                  "one bank.");
    }
    return std::nullopt;
}

std::vector<HeuristicEntry> River::heuristics() const {
    return {{"crossings", tr("Crossings if nobody is eaten"), Promise::Consistent, makeCrossingsLeft,
             makeCrossingsMade, true,
             tr("h counts the crossings that are left if nobody minds being outnumbered: the boat goes over "
                "full, and one person rows it back.")},
            zeroHeuristic(),
            listedDistance()};
}

ProblemDescription River::description() const {
    return {tr("%1, %2 and %3")
                .arg(trn("%n missionary", "%n missionaries", missionaries_),
                     trn("%n cannibal", "%n cannibals", cannibals_),
                     trn("a boat with %n seat", "a boat with %n seats", seats_)),
            tr("all on the far bank"),
            tr("A state is the missionaries, the cannibals and the boat (1 or 0) on the first bank. The boat "
               "never "
               "crosses empty, and on no bank may missionaries be outnumbered. Loads with fewer missionaries "
               "come first, and among "
               "those, fewer cannibals.")};
}

State River::stateNamed(const QString& name) const {
    QStringList words = wordsOf(name);
    if (words.size() != 3) {
        throw InputError(
            tr("%1 is no state. Give the missionaries, cannibals and boat on the first bank, such as %2.")
                .arg(inQuotes(name), text(start())));
    }
    // Many books name the boat's bank.
    words[2] = QString("left").startsWith(words[2])    ? "1"
               : QString("right").startsWith(words[2]) ? "0"
                                                       : words[2];
    State bank = parseNumbers(words.join(','));
    const bool hasRower =
        bank[2] == 1 ? !isGoal(bank) : bank[2] == 0 && bank != State{missionaries_, cannibals_, 0};
    if (!hasRower || (!isLegal(bank) && bank != start())) {
        throw InputError(tr("%1 is no state: it has too many people or boats, outnumbered missionaries, or "
                            "nobody with the boat.")
                             .arg(inQuotes(name)));
    }
    return bank;
}

} // namespace searchlab
