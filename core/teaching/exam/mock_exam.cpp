#include "core/teaching/exam/mock_exam.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narrator.hpp"

namespace searchlab {

MockExam::MockExam(const ProblemPtr& problem, RunSpec run, std::vector<QuestionPart> parts,
                   std::size_t maxBytes, const Task& task) {
    run.search.reset();
    ExamQuestion question{{}, problem, {run}};
    std::erase_if(parts, [&](const QuestionPart& part) {
        return part.kind == PartKind::Trace || !whyNotAsked(part, question).isEmpty();
    });
    if (parts.empty()) {
        using enum PartKind;
        std::ranges::transform(std::array{Frontier, Bounds, Order, Path, Verdicts, Ranges},
                               std::back_inserter(parts), usualPart);
    }
    question.parts = std::move(parts);
    exam_ = makeExam(std::move(question), maxBytes, task);
    for (const Section& section : exam_.sections) {
        for (const Item& item : section.items) {
            items_.emplace_back(section.prompt, item);
        }
    }
}

QString MockExam::prompt() const {
    const auto& [prompt, due] = items_[marks_.size()];
    const QString node = due.asked >= Asked::AdmissibleRange
                             ? isolated(exam_.question.problem->label(exam_.ranges.state))
                             : "";
    switch (due.asked) {
    case Asked::Admissible: return tr("Is h admissible? If not, name a node where it fails.");
    case Asked::Consistent: return tr("Is h consistent? If not, name an edge where it fails.");
    case Asked::AdmissibleRange: return tr("For which values of h(%1) is h admissible at %1?").arg(node);
    case Asked::ConsistentRange:
        return tr("If all other estimates stay, for which values of h(%1) is h consistent on the edges of "
                  "%1?")
            .arg(node);
    case Asked::Frontier:
        return tr("List the frontier after step %1, from the node that would be taken next to the last. Step "
                  "1 "
                  "takes the start.")
            .arg(due.step);
    default:
        return joinSentences({prompt, isLimit(exam_.searches[0].result.status)
                                          ? tr("Stop after %1 expansions.").arg(mostWorkedSteps)
                                          : QString()});
    }
}

void MockExam::note(const ItemMark& mark) {
    if (mark.credit && !isOver()) {
        marks_.push_back(mark);
    }
}

ItemMark MockExam::showAnswer() {
    const Item& due = item(marks_.size());
    note({0, joinSentences({tr("The answer is “%1”.").arg(due.answer), due.working})});
    return marks_.back();
}

QString MockExam::score() const {
    return tr("%1 of %2 right")
        .arg(std::ranges::count(marks_, std::optional(1.0), &ItemMark::credit))
        .arg(marks_.size());
}

} // namespace searchlab
