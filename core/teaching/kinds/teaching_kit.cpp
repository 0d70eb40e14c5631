#include "core/teaching/kinds/teaching_kit.hpp"

#include "core/teaching/kinds/answer_labels.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"

#include <QHash>

namespace searchlab {

std::unique_ptr<TeachingKit> TeachingKit::of(const Problem& problem) {
    static const QHash<QString, std::unique_ptr<TeachingKit> (*)(const Problem&)> kits{
        {"romania", romaniaTeaching}, {"graph", graphTeaching},     {"grid", gridTeaching},
        {"tiles", tilesTeaching},     {"twiddle", twiddleTeaching},
    };
    const auto make = kits.value(problem.kind());
    return make != nullptr ? make(problem) : std::make_unique<TeachingKit>(problem);
}

QString TeachingKit::explainH(const HeuristicEntry& entry, const Heuristic& heuristic,
                              const State& state) const {
    return heuristic.isScript() ? tr("h is what the code of “%1” returns.").arg(entry.title)
                                : tr("h is %1.").arg(heuristic.explain(state).sum.section(" = ", 0, 0));
}

QString TeachingKit::describeOrder(Order order) const {
    const QStringList moves = moveNames(order);
    return moves.size() > 8 ? tr("Successors come in the order %1 and so on.").arg(moves.first(6).join(", "))
                            : tr("Successors come in the order %1.").arg(moves.join(", "));
}

QStringList TeachingKit::rulesOfMoves(Order order) const {
    return {tr("Successors: %1.").arg(moveNames(order).join(", "))};
}

QString TeachingKit::task(const QString& algorithm) const {
    return tr("Trace %1 from %2 to %3.")
        .arg(algorithm, isolated(problem_.label(problem_.start())), problem_.description().goal);
}

std::vector<State> TeachingKit::readOrder(const QString& text) const {
    const QStringList words = wordsOf(withoutLabels(text));
    const qsizetype perState = wordsOf(problem_.text(problem_.start())).size();
    std::vector<State> read;
    for (qsizetype at = 0; at < words.size(); at += perState) {
        read.push_back(readingAt(placeInAnswer(read),
                                 [&] { return problem_.stateNamed(words.mid(at, perState).join(' ')); }));
    }
    return read;
}

VariantSource TeachingKit::variants(const RunSpec& /*run*/, Random& random, const Task& /*task*/) const {
    return {[&problem = problem_, &random] { return problem.randomVariant(random); }};
}

bool TeachingKit::isSameQuestion(const Problem& other) const {
    // Off a map, the goals may be slow to list.
    return problem_.start() == other.start() && problem_.instance().goal == other.instance().goal &&
           (!problem_.isMap() || problem_.goalStates() == other.goalStates());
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
