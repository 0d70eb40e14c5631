#include "core/problems/classic/pancakes.hpp"

#include "core/engine/run_spec.hpp"
#include "core/search/random.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"

#include <QHashFunctions>

namespace searchlab {
namespace {

/// Counts the neighbours that are not neighbours in the target, with the plate under both stacks.
/// A flip changes one pair of neighbours.
class Gaps final : public Heuristic {
public:
    explicit Gaps(StateView target) : placeOf_(target.size() + 1) {
        for (int place = 0; place < std::ssize(target); ++place) {
            placeOf_[target[place]] = place;
        }
    }

    double estimate(StateView stack) const override {
        int gaps = 0;
        for (std::size_t place = 0; place < stack.size(); ++place) {
            gaps += gapUnder(stack, place);
        }
        return gaps;
    }

    Working explain(StateView stack) const override {
        Working working = Heuristic::explain(stack);
        std::vector<int> gaps;
        for (std::size_t place = 0; place < stack.size(); ++place) {
            gaps.push_back(gapUnder(stack, place));
        }
        working.sum = joinNumbers(gaps, " + ") + " = " + working.shortSum;
        return working;
    }

private:
    int gapUnder(StateView stack, std::size_t place) const {
        const int under =
            place + 1 < stack.size() ? placeOf_[stack[place + 1]] : static_cast<int>(stack.size());
        return std::abs(placeOf_[stack[place]] - under) == 1 ? 0 : 1;
    }

    std::vector<int> placeOf_;
};

State parseStack(const QString& text) {
    const QStringList words = wordsOf(text);
    const bool isRunOfDigits =
        words.size() == 1 && words[0] == text.trimmed() && words[0].size() <= 9 && words[0][0].isDigit();
    State stack = parseNumbers(isRunOfDigits ? words[0].split("").join(' ') : text);
    if (stack.empty() || stack.size() > Pancakes::mostPancakes) {
        throw InputError(tr("Give the sizes of 1 to %1 pancakes, the top one first, such as 3,1,4,2.")
                             .arg(Pancakes::mostPancakes));
    }
    for (int size = 1; size <= std::ssize(stack); ++size) {
        if (std::ranges::count(stack, size) == 0) {
            throw InputError(tr("This stack needs each size from 1 to %1 once, but %2 is missing. Give the "
                                "sizes from the top down, as in 3,1,4,2.")
                                 .arg(stack.size())
                                 .arg(size));
        }
    }
    return stack;
}

} // namespace

ProblemPtr Pancakes::read(const Instance& written) {
    return std::make_shared<Pancakes>(parseStack(written.subject));
}

std::vector<Transition> Pancakes::moves(StateView stack) const {
    std::vector<Transition> all;
    for (int count = 2; count <= std::ssize(stack); ++count) {
        State flipped = copyOf(stack);
        std::reverse(flipped.begin(), flipped.begin() + count);
        all.push_back({"flip " + QString::number(count), std::move(flipped)}); // not translated
    }
    return all;
}

QString Pancakes::text(StateView stack) const {
    return joinNumbers(stack);
}

std::vector<State> Pancakes::goalStates() const {
    State sorted = start();
    std::ranges::sort(sorted);
    return {sorted};
}

std::vector<HeuristicEntry> Pancakes::heuristics() const {
    std::vector<HeuristicEntry> entries{
        {"gap", tr("Gaps"), Promise::Consistent,
         [](const Problem& problem, const Task&) { return std::make_shared<Gaps>(problem.goalStates()[0]); },
         [](const Problem& problem, const Task&) { return std::make_shared<Gaps>(problem.start()); }},
        zeroHeuristic()};
    if (canList()) {
        entries.push_back(listedDistance());
    }
    return entries;
}

RunSpec Pancakes::shortestRun() const {
    return {Algorithm::IdaStar, "gap"};
}

State Pancakes::randomState(Random& random) const {
    State stack = goalStates()[0];
    random.shuffle(stack);
    return stack;
}

ProblemDescription Pancakes::description() const {
    return {trn("A stack of %n pancake", "A stack of %n pancakes", start().size()), labelsOfGoals(),
            tr("A state is the sizes from the top down. A move flips the top 2, the top 3 and so on, in that "
               "order. A gap lies between neighbours whose sizes differ by more than 1; the plate counts as "
               "the next size up from the largest.")};
}

State Pancakes::stateNamed(const QString& name) const {
    State stack = parseStack(name);
    if (stack.size() != start().size()) {
        throw InputError(
            trn("%1 is no stack of %n pancake.", "%1 is no stack of %n pancakes.", start().size())
                .arg(inQuotes(name)));
    }
    return stack;
}

std::size_t Pancakes::fingerprint(bool /*isForScript*/) const {
    return qHashMulti(0, kind(), start().size());
}

} // namespace searchlab
