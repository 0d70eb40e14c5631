#include "core/teaching/exam/item_marking.hpp"

#include "core/teaching/exam/written_values.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/teaching/practice/path_marking.hpp"
#include "core/teaching/practice/written_order.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

namespace searchlab {
namespace {

/// The right steps before the first wrong one. An answer that only goes on too long still loses a step.
double shareOfSteps(std::size_t right, std::size_t all) {
    return static_cast<double>(std::min(right, all)) / static_cast<double>(std::max(all, right + 1));
}

bool isThatNumber(double typed, double value) {
    return faultOf({.value = value}, typed).isEmpty();
}

QString otherSearchIn(const Marking& marking) {
    const Misreading& reading = marking.rightUnder.front();
    return reading.isOtherAlgorithm ? tr("it is that of %1").arg(nameInSentence(reading.run.algorithm))
                                    : tr("it is right with %1").arg(joinWords(reading.otherSettings));
}

class ItemMarker {
public:
    ItemMarker(const Exam& exam, const Item& item, const QString& written, CostIs cost, const Task& task)
        : exam_(exam), item_(item), written_(written), cost_(cost), task_(task),
          problem_(*exam.question.problem), search_(exam.searches[item.run]) {}

    ItemMark mark() const {
        switch (item_.asked) {
        case Asked::Order: return order();
        case Asked::Path: return path();
        case Asked::Trace: return trace();
        case Asked::Frontier: return frontier();
        case Asked::Bounds: return bounds();
        case Asked::Admissible:
        case Asked::Consistent: return verdict();
        case Asked::AdmissibleRange: return range(exam_.ranges.admissible);
        case Asked::ConsistentRange: break;
        }
        return range(exam_.ranges.consistent);
    }

private:
    static constexpr Limits byHand{.maxExpanded = mostWorkedSteps, .threads = 1};

    ItemMark right() const { return {1, joinSentences({tr("Right."), item_.working}), {}, item_.step}; }

    ItemMark wrong(double credit, const QString& reason, const QString& mistake) const {
        return {credit, joinSentences({reason, tr("The answer is “%1”.").arg(item_.answer), item_.working}),
                mistake, item_.step};
    }

    ItemMark order() const {
        const std::vector<State> answer = readWrittenOrder(written_, problem_);
        const Marking marking =
            markOrder(exam_.question.problem, exam_.question.runs[item_.run], answer, byHand, task_);
        if (marking.isCorrect() || marking.wasCutShort) { // going on past where it may stop is no fault
            return {1, marking.explanation, {}, search_.order.size()};
        }
        const bool isTooShort = *marking.firstWrongStep > answer.size();
        const bool hasOtherSearch = !marking.rightUnder.empty() && marking.rightUnder[0].changes == 1;
        return {shareOfSteps(marking.stepsAgreed, search_.order.size()), marking.explanation,
                marking.isOtherKind ? tr("it is the path")
                : hasOtherSearch    ? otherSearchIn(marking)
                : isTooShort        ? tr("it stops too soon")
                : marking.expected  ? tr("it takes a wrong node")
                                    : tr("it goes on too long"),
                marking.stepsAgreed};
    }

    ItemMark path() const {
        const WrittenPath answer = readWrittenPath(written_, problem_);
        const Marking marking = markPath(exam_.question.problem, exam_.question.runs[item_.run], answer,
                                         TieRule::AsSet, byHand, task_);
        const std::uint64_t end = search_.order.size();
        if (marking.isCorrect() && cost_ == CostIs::Asked && !answer.cost && !answer.states.empty()) {
            return {
                0.75,
                tr("The path is right, but its cost, %1, is missing.").arg(formatCost(search_.result.cost)),
                tr("its cost is missing"), end};
        }
        if (marking.isCorrect()) {
            return {1, marking.explanation, {}, end};
        }
        if (answer.states == search_.result.path) {
            return {0.75, marking.explanation, tr("its cost is wrong"), end};
        }
        // At most what a right path with a wrong cost earns.
        return {std::min(0.75, shareOfSteps(*marking.firstWrongStep - 1, search_.result.path.size())),
                marking.explanation,
                marking.isOtherKind ? tr("it is the order of expansion") : tr("it is another path, or none"),
                end};
    }

    ItemMark trace() const {
        const bool isOutOfAll = readTypedNumber(written_.section('/', 1)) == item_.points; // as in 3/4
        const std::optional<double> points =
            readTypedNumber(isOutOfAll ? written_.section('/', 0, 0) : written_);
        if (!points || *points < 0 || *points > item_.points) {
            throw InputError(tr("This takes the points that a person gave the trace, from 0 to %1.")
                                 .arg(formatCost(item_.points)));
        }
        return {item_.points > 0 ? *points / item_.points : 1,
                tr("%1 of %2 points, given by hand.").arg(formatCost(*points), formatCost(item_.points)),
                *points < item_.points ? tr("it lost points") : QString()};
    }

    ItemMark frontier() const {
        const std::vector<State> answer =
            meansNothing(written_) ? std::vector<State>() : readNodes(written_, problem_);
        std::vector<State> due;
        std::ranges::transform(item_.frontier, std::back_inserter(due), &NodeView::state);
        if (answer == due) {
            return right();
        }
        if (answer.size() > due.size() && std::ranges::count(answer, problem_.start()) > 1) {
            throw InputError(tr("It seems to list paths. Write only the node at the end of each."));
        }
        const double share =
            shareOfSteps(std::ranges::mismatch(answer, due).in1 - answer.begin(), due.size());
        if (std::ranges::is_permutation(answer, due)) {
            return wrong(std::max(0.5, share), tr("These are the nodes, but not in their order."),
                         tr("its order is wrong"));
        }
        for (const State& state : answer) {
            if (std::ranges::count(answer, state) > std::ranges::count(due, state)) {
                return wrong(share,
                             (std::ranges::count(due, state) > 0 ? tr("%1 is not waiting that often.")
                                                                 : tr("%1 is not waiting then."))
                                 .arg(lastingName(problem_, state)),
                             tr("it has a node too many"));
            }
        }
        return wrong(share, tr("A node that is waiting is missing."), tr("it lacks a node"));
    }

    ItemMark bounds() const {
        const std::vector<double> answer = readNumberList(written_);
        const std::vector<double>& due = search_.bounds;
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(answer, due, isThatNumber).in1 - answer.begin());
        if (same == answer.size() && same == due.size()) {
            return right();
        }
        const QString reason =
            same == 0 ? tr("The first bound is f of the start.")
            : same == due.size()
                ? tr("The search ends in round %1.").arg(same)
                : tr("The bound of round %1 is the lowest f that round %2 cut off.").arg(same + 1).arg(same);
        return wrong(shareOfSteps(same, due.size()), reason,
                     same == 0 ? tr("the first bound is wrong") : tr("a later bound is wrong"));
    }

    /// An edge may be named from either end.
    bool areFaults(const std::vector<State>& named) const {
        const EstimateFaults& faults = exam_.faults;
        if (item_.asked == Asked::Admissible) {
            return std::ranges::all_of(named, [&](const State& state) {
                return std::ranges::count(faults.overestimates, state, &EstimateFaults::Overestimate::state) >
                       0;
            });
        }
        for (std::size_t at = 0; at < named.size(); ++at) {
            const bool isEdge =
                at + 1 < named.size() &&
                std::ranges::any_of(faults.brokenEdges, [&](const EstimatedEdge& edge) {
                    return std::minmax(edge.from, edge.to) == std::minmax(named[at], named[at + 1]);
                });
            if (!isEdge && std::ranges::count(faults.wrongGoals, named[at]) == 0) {
                return false;
            }
            at += isEdge ? 1 : 0;
        }
        return true;
    }

    ItemMark verdict() const {
        const WrittenVerdict answer = readVerdict(written_, problem_);
        const bool holds =
            item_.asked == Asked::Admissible ? exam_.faults.isAdmissible() : exam_.faults.isConsistent();
        if (answer.holds != holds) {
            return wrong(0, {}, holds ? tr("it says no") : tr("it says yes"));
        }
        if (holds || (!answer.where.empty() && areFaults(answer.where))) {
            return right();
        }
        return wrong(0.5,
                     answer.where.empty() ? tr("That is so, but the answer does not say where.")
                                          : tr("That is so, but not there."),
                     tr("it does not show where"));
    }

    ItemMark range(const Interval& due) const {
        const Interval answer = readInterval(written_);
        if (answer.isEmpty() || due.isEmpty()) {
            return answer.isEmpty() == due.isEmpty() ? right() : wrong(0, {}, tr("both ends are wrong"));
        }
        const bool hasLow = isThatNumber(answer.low, due.low);
        const bool hasHigh = isThatNumber(answer.high, due.high);
        if (!(hasLow && hasHigh) && readTypedNumber(written_)) {
            throw InputError(
                tr("One number could be either end, or a range that a spreadsheet took for a date."));
        }
        return hasLow && hasHigh ? right()
               : hasLow          ? wrong(0.5, tr("The upper end is wrong."), tr("the upper end is wrong"))
               : hasHigh         ? wrong(0.5, tr("The lower end is wrong."), tr("the lower end is wrong"))
                                 : wrong(0, {}, tr("both ends are wrong"));
    }

    const Exam& exam_;
    const Item& item_;
    const QString& written_;
    CostIs cost_;
    const Task& task_;
    const Problem& problem_;
    const WorkedSearch& search_;
};

} // namespace

bool isBlankAnswer(const QString& written) {
    static const QRegularExpression nothing(R"((?i)^\s*([-–—]*|n/a|blank)\s*$)");
    return written.contains(nothing);
}

ItemMark markItem(const Exam& exam, const Item& item, const QString& written, CostIs cost, const Task& task) {
    constexpr qsizetype longestAnswer = 5000;
    if (isBlankAnswer(written)) {
        return item.asked == Asked::Trace ? ItemMark{{},
                                                     tr("It has no points yet. Type 0 if there is no trace."),
                                                     tr("it is not marked yet")}
                                          : ItemMark{0, tr("No answer."), tr("no answer")};
    }
    try {
        if (written.size() > longestAnswer) {
            throw InputError(tr("It is longer than %1 letters.").arg(formatCount(longestAnswer)));
        }
        return ItemMarker(exam, item, written, cost, task).mark();
    } catch (const InputError& error) {
        return {{},
                tr("%1 could not be read. %2").arg(inQuotes(written), error.message()),
                tr("it could not be read")};
    }
}

QString titleOfItem(const Item& item) {
    switch (item.asked) {
    case Asked::Order: return tr("%1, order").arg(item.name);
    case Asked::Path: return tr("%1, path").arg(item.name);
    case Asked::Trace: return tr("%1, trace").arg(item.name);
    case Asked::Frontier: return tr("%1, frontier").arg(item.name);
    case Asked::Bounds: return tr("%1, bounds").arg(item.name);
    case Asked::Admissible: return tr("Is h admissible");
    case Asked::Consistent: return tr("Is h consistent");
    case Asked::AdmissibleRange: return tr("Admissible values");
    case Asked::ConsistentRange: break;
    }
    return tr("Consistent values");
}

} // namespace searchlab
