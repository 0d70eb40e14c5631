#include "core/teaching/kinds/teaching_kit.hpp"

#include "core/teaching/kinds/answer_labels.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"

#include <QHash>

#include <set>

namespace searchlab {

std::unique_ptr<TeachingKit> TeachingKit::of(const Problem& problem) {
    static const QHash<QString, std::unique_ptr<TeachingKit> (*)(const Problem&)> kits{
        {"romania", romaniaTeaching}, {"graph", graphTeaching},     {"grid", gridTeaching},
        {"tiles", tilesTeaching},     {"twiddle", twiddleTeaching}, {"python", pythonTeaching},
    };
    const auto make = kits.value(problem.kind());
    return make != nullptr ? make(problem) : std::make_unique<TeachingKit>(problem);
}

QString TeachingKit::explainH(const HeuristicEntry& entry, const Heuristic& heuristic,
                              const State& state) const {
    if (heuristic.isScript()) {
        return tr("h is what the code of “%1” returns.").arg(entry.title);
    }
    if (!entry.method.isEmpty()) {
        return entry.method;
    }
    // Without terms, the working would be the answer itself.
    const QString sum = heuristic.explain(state).sum;
    return sum.contains(" = ") ? tr("h is %1.").arg(sum.section(" = ", 0, 0))
                               : tr("The heuristic is “%1”.").arg(entry.title);
}

QString TeachingKit::describeOrder(Order order) const {
    if (!problem_.traits().namesMoves || !problem_.traits().hasOneOrderOfMoves) {
        return isReversed(order) ? tr("Successors come last to first.")
                                 : tr("Successors come first to last.");
    }
    const QStringList moves = moveNames(order);
    return moves.size() > 12
               ? tr("Successors come in the order %1 and so on.").arg(moves.first(10).join(", "))
               : tr("Successors come in the order %1.").arg(moves.join(", "));
}

QStringList TeachingKit::rulesOfMoves(Order order) const {
    if (!problem_.description().rules.isEmpty() && problem_.traits().namesMoves) {
        return {isReversed(order) ? tr("Successors: in the reverse of the order above.")
                                  : tr("Successors: in the order above.")};
    }
    return {problem_.traits().namesMoves && problem_.traits().hasOneOrderOfMoves
                ? tr("Successors: %1.").arg(moveNames(order).join(", "))
                : describeOrder(order)};
}

QString TeachingKit::task(const QString& algorithm) const {
    return tr("Trace %1 from %2 to %3.")
        .arg(algorithm, isolated(problem_.label(problem_.start())), problem_.description().goal);
}

std::vector<State> TeachingKit::readOrder(const QString& text) const {
    // A value in brackets after a state: "5,0 (1)", "7 (f = 2)".
    static const auto value = answerPattern(R"((?<=\w) \h* \( ([ghf]\h*=\h*)? [\d.]+ \))");
    QStringList words;
    const QStringList start = wordsOf(problem_.text(problem_.start()));
    const qsizetype perState = start.size();
    const QStringList written = wordsOf(withoutLabels(text).remove(value));
    // "3142" is a whole state of four numbers. "50" may be one number, unless the start was written so too.
    const bool runsTogether = perState > 2 || (perState == 2 && written.value(0) == start.join(""));
    for (const QString& word : written) {
        const bool isWholeState =
            runsTogether && word.size() == perState && word[0].isDigit() && words.size() % perState == 0;
        words << (isWholeState ? word.split("", Qt::SkipEmptyParts) : QStringList{word});
    }
    std::vector<State> read;
    for (qsizetype at = 0; at < words.size(); at += perState) {
        read.push_back(readingAt(placeInAnswer(read),
                                 [&] { return problem_.stateNamed(words.mid(at, perState).join(',')); }));
    }
    return read;
}

VariantSource TeachingKit::variants(std::span<const RunSpec> /*runs*/, Random& random,
                                    const Task& /*task*/) const {
    return {[&problem = problem_, &random] { return problem.randomVariant(random); }};
}

bool TeachingKit::isSameQuestion(const Problem& other) const {
    // Off a map, the goals may be slow to list.
    return problem_.start() == other.start() && problem_.instance().goal == other.instance().goal &&
           (!problem_.isMap() || problem_.goalStates() == other.goalStates());
}

/// No one state may have all the moves, so their order is pieced together from the states near the start.
QStringList TeachingKit::moveNames(Order order) const {
    constexpr std::size_t mostStates = 100;
    std::vector<State> states{problem_.start()};
    QStringList names;
    std::set<std::pair<QString, QString>> precedes;
    for (std::size_t index = 0; index < std::min(states.size(), mostStates); ++index) {
        QString earlier;
        for (const Transition& next : problem_.successors(states[index], order)) {
            precedes.emplace(std::exchange(earlier, next.move), next.move);
            names << next.move;
            if (states.size() < mostStates && std::ranges::count(states, next.state) == 0) {
                states.push_back(next.state);
            }
        }
    }
    names.removeDuplicates();
    for (auto place = names.begin(); place != names.end(); ++place) {
        const auto next = std::find_if(place, names.end(), [&](const QString& name) {
            return std::none_of(place, names.end(),
                                [&](const QString& other) { return precedes.contains({other, name}); });
        });
        if (next != names.end()) {
            std::rotate(place, next, next + 1);
        }
    }
    return names;
}

QStringList TeachingKit::movesFromStart(const Problem& problem, Order order) {
    QStringList moves;
    for (const Transition& transition : problem.successors(problem.start(), order)) {
        moves << transition.move;
    }
    return moves;
}

QString placeInAnswer(const std::vector<State>& read) {
    return tr("Step %1 of the answer").arg(formatCount(read.size() + 1));
}

} // namespace searchlab
