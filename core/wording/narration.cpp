#include "core/wording/narration.hpp"

#include "core/text/bidi.hpp"
#include "core/text/format.hpp"

namespace searchlab {
namespace {

constexpr qsizetype mostNames = 8;

QString nameOfSuccessor(const Successor& successor, const Problem& problem) {
    return successor.node.move.isEmpty() ? problem.label(successor.node.state) : successor.node.move;
}

QString tieBreaker(Ties ties) {
    switch (ties) {
    case Ties::Fifo: return "it had waited longest";
    case Ties::Lifo: return "it was the newest";
    case Ties::Alphabetical: return "it comes first from A to Z";
    case Ties::LowG: return "ties go to the lowest g, then the oldest";
    case Ties::LowH: break;
    }
    return "ties go to the lowest h, then the newest";
}

/// Why a successor was not simply added. Successors with the same reason share a sentence.
struct Remark {
    QString verb;
    QString reason;
    QString pluralReason;
};

Remark remarkOnSeen(const Successor& successor, const Rules& rules, const Problem& problem) {
    const NodeView& rival = *successor.rival;
    const bool isWaiting = rival.role == Role::Waiting;
    if (!isBestFirst(rules.algorithm) || (!problem.isMap() && rival.g <= successor.node.g)) {
        return {"Dropped", isWaiting ? "already waiting" : "already expanded"};
    }
    const CostFormat format({successor.node.g, rival.g});
    const QString g = format(successor.node.g);
    if (isCheaper(successor.node.g, rival.g)) {
        return {"Dropped", QString("%1 beats %2, but expanded states stay closed").arg(g, format(rival.g))};
    }
    return {"Dropped", QString("%1 is no better than %2").arg(g, format(rival.g))};
}

Remark remarkOn(const Successor& successor, const Rules& rules, const Problem& problem) {
    const auto beats = [&] {
        const CostFormat format({successor.node.g, successor.rival->g});
        return QString("%1 beats %2").arg(format(successor.node.g), format(successor.rival->g));
    };
    switch (successor.fate) {
    case Fate::Added: return {"Added"};
    case Fate::Replaced:
        return {"Replaced", rules.algorithm == Algorithm::Dfs ? "the newest path wins" : beats()};
    case Fate::AddedAgain: return {"Added", beats() + ", and the dearer node stays on the frontier"};
    case Fate::Reopened: return {"Reopened", beats()};
    case Fate::Goal: return {"Made", problem.isMap() ? "it is the goal" : "it leads to the goal"};
    case Fate::NotMade: return {"Skipped", "that is the move back", "those are moves back"};
    case Fate::OnPath: return {"Dropped", "already on the path"};
    case Fate::Seen: break;
    }
    return remarkOnSeen(successor, rules, problem);
}

QString narrateStart(const Snapshot& snapshot, const Problem& problem) {
    const QString name = problem.isMap() ? isolated(problem.label(problem.start())) : "the start board";
    if (snapshot.rules.algorithm == Algorithm::Ids) {
        return QString("The first round begins at %1, with a depth bound of 0.").arg(name);
    }
    const QString f = writeF(0, snapshot.startH.value_or(0), snapshot.rules);
    if (snapshot.rules.algorithm == Algorithm::IdaStar) {
        return QString("The first round begins at %1, whose f = %2 is the bound.").arg(name, f);
    }
    const QString opening = "The frontier holds only " + name;
    if (!usesHeuristic(snapshot.rules.algorithm)) {
        return opening + '.';
    }
    return opening + (snapshot.rules.algorithm == Algorithm::Greedy ? ", with h = " : ", with f = ") + f +
           '.';
}

QString narrateVisit(const Snapshot& snapshot, const Problem& problem) {
    const Round& round = *snapshot.round;
    const CostFormat format = costFormatOf(snapshot);
    const QString bound = format(round.bound);
    const bool byDepth = snapshot.rules.algorithm == Algorithm::Ids;
    QStringList sentences;
    if (problem.isMap()) {
        sentences << narrateSuccessors(snapshot.successors, snapshot.rules, problem);
    }
    if (round.depth == 0) {
        sentences << QString("Round %1 begins, with %2 bound %3.")
                         .arg(formatCount(round.number), byDepth ? "depth" : "f", bound);
    }
    const QString value =
        byDepth ? "its depth, " + formatCount(round.depth) + ','
                : "its f = " + writeF(snapshot.current->g, snapshot.current->h, snapshot.rules, format);
    const QString name = nameOfCurrent(snapshot, problem);
    if (round.visit == Visit::CutOff) {
        sentences << QString("Cut off %1: %2 %3 the bound of %4.")
                         .arg(name, value, byDepth ? "has reached" : "is over", bound);
    } else {
        sentences << QString("Expanded %1: %2 is %3 the bound of %4.")
                         .arg(name, value, byDepth ? "below" : "within", bound);
    }
    sentences.removeAll("");
    return sentences.join(' ');
}

} // namespace

QString adviceAtLimit(const Rules& rules, const Problem& problem) {
    if (rules.duplicates == Duplicates::None && !keepsOnlyPath(rules.algorithm)) {
        return "Tree search can meet the same states again and again: try graph search.";
    }
    if (!usesHeuristic(rules.algorithm)) {
        return problem.isMap() ? "Try A* with a heuristic."
                               : "Try A* or IDA* with a heuristic, or a board nearer the goal.";
    }
    if (!usesWeight(rules.algorithm)) {
        return "Try a stronger heuristic.";
    }
    if (rules.algorithm == Algorithm::IdaStar) {
        return "Try a stronger heuristic or a higher weight.";
    }
    return "Try a stronger heuristic, a higher weight, or IDA*, which needs almost no memory.";
}

CostFormat costFormatOf(const Snapshot& snapshot) {
    std::vector<double> compared;
    if (isBestFirst(snapshot.rules.algorithm)) {
        std::ranges::transform(snapshot.frontier, std::back_inserter(compared), &NodeView::f);
        std::ranges::transform(snapshot.expanded, std::back_inserter(compared), &NodeView::f);
    } else if (snapshot.rules.algorithm == Algorithm::IdaStar && snapshot.round) {
        compared.push_back(snapshot.round->bound);
    }
    if (snapshot.current) {
        compared.push_back(snapshot.current->f);
    }
    return CostFormat(std::move(compared));
}

QString writeF(double g, double h, const Rules& rules, const CostFormat& format) {
    QString f = format(rules.f(g, h));
    if (!usesWeight(rules.algorithm)) {
        return f;
    }
    const QString weight = rules.weight == 1 ? "" : formatCost(rules.weight) + " × ";
    return format(g) + " + " + weight + format(h) + " = " + f;
}

QString nameOfCurrent(const Snapshot& snapshot, const Problem& problem) {
    constexpr std::size_t mostMovesNamed = 5;
    if (problem.isMap()) {
        return isolated(problem.label(snapshot.current->state));
    }
    if (snapshot.current->parent == noParent) {
        return "the start board";
    }
    if (snapshot.path.empty() || snapshot.path.size() > mostMovesNamed + 1) {
        return "a board reached in " + countOf(static_cast<std::uint64_t>(snapshot.current->g), "move");
    }
    QStringList moves;
    for (const NodeView& node : std::span(snapshot.path).subspan(1)) {
        moves << node.move;
    }
    return "the board after " + moves.join(", ");
}

QString reasonForTaking(const Snapshot& snapshot) {
    const NodeView& node = *snapshot.current;
    const Rules& rules = snapshot.rules;
    if (node.parent == noParent) {
        return "it was the only node waiting";
    }
    if (!isBestFirst(rules.algorithm)) {
        return rules.algorithm == Algorithm::Bfs ? "it had waited longest" : "it was on top of the stack";
    }
    const QString letter = rules.algorithm == Algorithm::Ucs      ? "g"
                           : rules.algorithm == Algorithm::Greedy ? "h"
                                                                  : "f";
    const QString value = "its " + letter + " = " + writeF(node.g, node.h, rules, costFormatOf(snapshot));
    if (!snapshot.wasTied) {
        return value + " was lowest";
    }
    // With no h to compare, or with h already equal, only age is left.
    const bool isDownToAge = rules.ties == Ties::LowH && rules.algorithm != Algorithm::AStar;
    return value + " tied for lowest, and " + tieBreaker(isDownToAge ? Ties::Lifo : rules.ties);
}

QString narrateSuccessors(std::span<const Successor> successors, const Rules& rules, const Problem& problem) {
    std::vector<std::pair<Remark, QStringList>> groups;
    for (const Successor& successor : successors) {
        const Remark remark = remarkOn(successor, rules, problem);
        auto group = std::ranges::find_if(groups, [&](const auto& each) {
            return each.first.verb == remark.verb && each.first.reason == remark.reason;
        });
        if (group == groups.end()) {
            group =
                groups.insert(successor.fate == Fate::Added ? groups.begin() : groups.end(), {remark, {}});
        }
        group->second << nameOfSuccessor(successor, problem);
    }
    QStringList sentences;
    for (const auto& [remark, names] : groups) {
        const QString reason =
            names.size() > 1 && !remark.pluralReason.isEmpty() ? remark.pluralReason : remark.reason;
        sentences << remark.verb + ' ' + joinWords(names, "and", mostNames) +
                         (reason.isEmpty() ? "" : ": " + reason) + '.';
    }
    if (sentences.size() > mostNames) {
        sentences.resize(mostNames);
        sentences << "…";
    }
    return sentences.join(' ');
}

QString narrateStep(const Snapshot& snapshot, const Problem& problem) {
    if (snapshot.outcome) {
        return narrateOutcome(*snapshot.outcome, snapshot.rules, problem);
    }
    if (!snapshot.current) {
        return narrateStart(snapshot, problem);
    }
    if (snapshot.round) {
        return narrateVisit(snapshot, problem);
    }
    const QString successors = narrateSuccessors(snapshot.successors, snapshot.rules, problem);
    return QString("Expanded %1: %2. %3")
        .arg(nameOfCurrent(snapshot, problem), reasonForTaking(snapshot),
             successors.isEmpty() ? "It has no successors." : successors);
}

QString narrateRepeat(const Snapshot& snapshot, const Problem& problem) {
    if (!snapshot.repeated) {
        return {};
    }
    const QString name = problem.isMap() ? isolated(problem.label(*snapshot.repeated)) : "the same board";
    const QString remedy = keepsOnlyPath(snapshot.rules.algorithm) ? "Forbidding cycles" : "Graph search";
    return QString("Going in circles: this path visits %1 twice. %2 would prevent that.").arg(name, remedy);
}

QString headlineOf(const Result& result, const Problem& problem, const CostFormat& format) {
    switch (result.status) {
    case Status::Solved:
        return problem.isMap() ? "Solved at cost " + format(result.cost)
                               : "Solved in " + countOf(result.moves.size(), "move");
    case Status::ExpansionLimit: return "Stopped at the limit on expansions";
    case Status::TimeLimit: return "Stopped at the time limit";
    case Status::MemoryLimit: return "Stopped at the memory limit";
    case Status::OutOfMemory: return "The machine ran out of memory";
    case Status::NoSolution: return "No solution";
    case Status::GaveUp: return "Gave up";
    case Status::Searching: break;
    }
    return "Searching";
}

QString narrateOutcome(const Outcome& outcome, const Rules& rules, const Problem& problem) {
    const Result& result = outcome.result;
    if (!result.whyUnsolvable.isEmpty()) {
        return "No solution. " + result.whyUnsolvable;
    }
    const QString effort = QString("%1: %2 expanded and %3 generated in %4. ")
                               .arg(headlineOf(result, problem), formatCount(result.counters.expanded),
                                    formatCount(result.counters.generated), formatSeconds(result.seconds));
    if (result.status == Status::Solved) {
        return effort + outcome.guarantee.sentence();
    }
    return effort + (isLimit(result.status) ? adviceAtLimit(rules, problem)
                                            : "Nothing that the start leads to is a goal.");
}

} // namespace searchlab
