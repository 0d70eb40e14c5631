#include "core/teaching/practice/path_marking.hpp"

#include "core/analysis/guarantee.hpp"
#include "core/engine/solve.hpp"
#include "core/engine/trace.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/teaching/kinds/answer_labels.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/numbers.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

namespace searchlab {
namespace {

/// Takes a cost that is called one, or stands before a colon, out of the text.
std::optional<double> takeNamedCost(QString& text) {
    static const auto named =
        answerPattern(R"([\s,;.(\[]* \b (with\s+(an?\s+)?)? (total\s+|path\s+)? (cost|total)
        \s* (of|is|[=:])? \s* (?<cost>\d+([.,]\d+)? (\s*[+=]\s*\d+([.,]\d+)?)*) [\s.:;,)\]]*)");
    static const auto opening =
        answerPattern(R"(^\s* (?<cost>\d+(\.\d+)?) \s*: (?=\D+$))"); // as on the paper
    const QRegularExpressionMatch match = text.contains(named) ? named.match(text) : opening.match(text);
    const std::optional<double> cost = readTypedNumber(match.captured("cost"));
    if (cost) {
        text.replace(match.capturedStart(), match.capturedLength(), ' ');
    }
    return cost;
}

/// A prime is part of a move's name, as in Twiddle.
QStringList wordsOfMoves(QString text) {
    static const QRegularExpression quoted(R"((?<!\w)'(\w+)'(?!'))");
    static const QRegularExpression prime(R"((?<=\w)['’′])");
    return wordsOf(text.replace(quoted, "\\1").replace(prime, R"( prime )"));
}

/// Empty unless the text opens with a move from the start.
std::vector<State> statesAlongMoves(const QString& text, const Problem& problem) {
    const QStringList words = wordsOfMoves(text);
    std::vector<State> states{problem.start()};
    for (qsizetype at = 0; at < words.size();) {
        std::vector<State> fitting;
        qsizetype longest = 0;
        for (const Transition& move : problem.successors(states.back(), Order::Forward)) {
            const QStringList name = wordsOfMoves(move.move);
            const bool isInitial = name.size() == 1 && name[0][0].isLetter() && words[at] == name[0].left(1);
            if ((isInitial || words.mid(at, name.size()) == name) && name.size() >= longest) {
                fitting.resize(name.size() > longest ? 0 : fitting.size());
                fitting.push_back(move.state);
                longest = name.size();
            }
        }
        if (fitting.size() != 1 || longest == 0) {
            return at == 0 ? std::vector<State>()
                           : throw InputError(tr("Move %1 of the answer, %2, cannot be made from %3.")
                                                  .arg(formatCount(states.size()), inQuotes(words[at]),
                                                       lastingName(problem, states.back())));
        }
        states.push_back(fitting[0]);
        at += longest;
    }
    return words.isEmpty() ? std::vector<State>() : states;
}

std::vector<State> statesOnPath(const QString& text, const Problem& problem) {
    const std::vector<State> moved =
        problem.traits().namesMoves ? statesAlongMoves(text, problem) : std::vector<State>();
    return moved.empty() ? readWrittenOrder(text, problem) : moved;
}

std::optional<std::vector<State>> statesIfReadable(const QString& text, const Problem& problem) {
    try {
        return statesOnPath(text, problem);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A number at the end is the cost, unless it is part of the last state or the states before have numbers
/// too.
std::optional<WrittenPath> pathWithBareCost(const QString& text, const Problem& problem) {
    static const auto ending = answerPattern(R"([\s,;:=(\[]+ (?<cost>\d+(\.\d+)?) [\s.)\]]*$)");
    static const auto number = answerPattern(R"(\d+)");
    const QRegularExpressionMatch match = ending.match(text);
    const QString route = text.left(match.capturedStart());
    const auto states = match.hasMatch() ? statesIfReadable(route, problem) : std::nullopt;
    if (!states || states->empty()) {
        return std::nullopt;
    }
    QString labels;
    for (const State& state : *states) {
        labels += problem.label(state) + ' ';
    }
    const bool isAnnotated = problem.isMap() && route.split(number).size() > labels.split(number).size();
    const auto whole = statesIfReadable(text, problem);
    const bool isCost = !isAnnotated && (whole ? whole == states : problem.isGoal(states->back()));
    return isCost ? std::optional(WrittenPath{*states, match.captured("cost").toDouble()}) : std::nullopt;
}

QString routeInWords(std::span<const State> path, const Problem& problem) {
    QStringList names;
    for (const State& state : path) {
        names << lastingName(problem, state);
    }
    return names.join(" → ");
}

/// Why it is no solution at all; empty if it is one.
QString whyNoSolution(std::span<const State> path, const Problem& problem) {
    if (path.front() != problem.start()) {
        return tr("A path begins with the start, %1.").arg(lastingName(problem, problem.start()));
    }
    for (std::size_t step = 1; step < path.size(); ++step) {
        if (std::ranges::count(problem.successors(path[step - 1], Order::Forward), path[step],
                               &Transition::state) == 0) {
            return tr("No move leads from %1 to %2.")
                .arg(lastingName(problem, path[step - 1]), lastingName(problem, path[step]));
        }
    }
    return problem.isGoal(path.back())
               ? QString()
               : tr("The answer ends at %1, which is no goal.").arg(lastingName(problem, path.back()));
}

class PathMarker {
public:
    PathMarker(const ProblemPtr& problem, const RunSpec& run, const WrittenPath& answer, const Limits& limits,
               const Task& task)
        : problem_(problem), run_(run), answer_(answer), limits_(limits), task_(task),
          result_(solve(*problem, run, limits, task)),
          cost_(answer.states.empty() ? std::nullopt : costOfSolution(answer.states, *problem)) {}

    Marking mark(TieRule ties) const {
        if (isLimit(result_.status)) {
            return {1, {}, tr("A limit stopped the search, so the path could not be checked."), {}, true};
        }
        if (result_.path == answer_.states) {
            return withCostChecked(result_.path.empty() ? tr("Right: %1 finds no path.").arg(algorithm())
                                                        : tr("Right: that is the path of %1, at cost %2.")
                                                              .arg(algorithm(), formatCost(result_.cost)));
        }
        if (ties == TieRule::Any && isRightWithOtherTies()) {
            return withCostChecked(tr("Right: with any ties, that path will do for %1.").arg(algorithm()));
        }
        const auto [due, written] = std::ranges::mismatch(result_.path, answer_.states);
        Marking marking{written - answer_.states.begin() + 1,
                        due == result_.path.end() ? std::nullopt : std::optional(*due)};
        marking.rightUnder = otherReadings();
        marking.isOtherKind = !cost_ && answer_.states.size() > 2 &&
                              markOrder(problem_, run_, answer_.states, limits_, task_).isCorrect();
        marking.explanation = joinSentences(
            QStringList{marking.isOtherKind
                            ? tr("What is written is the order of expansion, but the question is the path.")
                            : whyWrong(),
                        whatIsReturned()} +
            describeMisreadings(marking.rightUnder));
        return marking;
    }

private:
    QString algorithm() const { return nameInSentence(run_.algorithm); }

    Marking withCostChecked(const QString& praise) const {
        if (answer_.cost && cost_ && !faultOf({.value = *cost_}, *answer_.cost).isEmpty()) {
            const CostFormat format({*cost_, *answer_.cost});
            return {
                answer_.states.size() + 1,
                {},
                tr("The path is right, but it costs %1, not %2.").arg(format(*cost_), format(*answer_.cost))};
        }
        return {.explanation = praise};
    }

    /// Nobody traces a longer search by hand, and some would never end.
    bool isReturnedBy(const RunSpec& other) const {
        Limits limits = limits_;
        limits.maxExpanded = std::min(limits.maxExpanded, 4 * result_.counters.expanded + 200);
        limits.threads = 1;
        try {
            const Result result = solve(*problem_, other, limits, task_);
            return result.status == Status::Solved && result.path == answer_.states;
        } catch (const InputError&) {
            return false; // such as a search from the goals, where they cannot be listed
        }
    }

    bool isRightWithOtherTies() const {
        if (cost_ && isSameCost(*cost_, result_.cost) && guaranteeOf(run_, *problem_).holds) {
            return true;
        }
        for (const Term<Ties>& ties : terms<Ties>()) {
            for (const Term<Order>& order : terms<Order>()) {
                RunSpec other = run_;
                other.ties = ties.value;
                other.order = order.value;
                if (isReturnedBy(other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Many searches share a path, so only single changes say anything.
    std::vector<Misreading> otherReadings() const {
        constexpr std::size_t mostNamed = 3;
        std::vector<Misreading> fitting;
        for (const Misreading& reading : cost_ ? misreadingsOf(run_, *problem_) : std::vector<Misreading>()) {
            if (reading.changes == 1 && fitting.size() < mostNamed && isReturnedBy(reading.run)) {
                fitting.push_back(reading);
            }
        }
        return fitting;
    }

    QString whyWrong() const {
        if (answer_.states.empty()) {
            return tr("A path is found.");
        }
        return cost_
                   ? tr("That is a path, at cost %1, but not the one that is found.").arg(formatCost(*cost_))
                   : whyNoSolution(answer_.states, *problem_);
    }

    QString whatIsReturned() const {
        return capitalized(result_.path.empty() ? tr("%1 finds no path.").arg(algorithm())
                                                : tr("%1 returns %2, at cost %3.")
                                                      .arg(algorithm(), routeInWords(result_.path, *problem_),
                                                           formatCost(result_.cost)));
    }

    const ProblemPtr& problem_;
    const RunSpec& run_;
    const WrittenPath& answer_;
    const Limits& limits_;
    const Task& task_;
    Result result_;
    std::optional<double> cost_; ///< of the answer, if it is a solution
};

} // namespace

WrittenPath readWrittenPath(const QString& text, const Problem& problem) {
    static const auto none = answerPattern(R"(^\W* (none | no\s+(path|solution|route)(\s+(is\s+)?found)?
        | (it\s+)? (fails?|failure|gives\s+up|(is\s+|gets\s+)?stuck)) \W*$)");
    QString route = text;
    const std::optional<double> cost = takeNamedCost(route);
    if (route.contains(none) || route.trimmed() == tr("none")) {
        return {};
    }
    if (const std::optional<WrittenPath> priced = cost ? std::nullopt : pathWithBareCost(route, problem)) {
        return *priced;
    }
    WrittenPath path{statesOnPath(route, problem), cost};
    if (path.states.empty()) {
        throw InputError(
            tr("The answer names no node. Write the path from the start to the goal, or “none”."));
    }
    return path;
}

Marking markPath(const ProblemPtr& problem, const RunSpec& run, const WrittenPath& answer, TieRule ties,
                 const Limits& limits, const Task& task) {
    return PathMarker(problem, run, answer, limits, task).mark(ties);
}

} // namespace searchlab
