#include "core/teaching/exam/exam.hpp"

#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/judgement.hpp"
#include "core/teaching/practice/variant.hpp"
#include "core/text/bidi.hpp"
#include "core/text/cost_format.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

#include <cmath>
#include <ranges>

namespace searchlab {
namespace {

/// The inner node with the most edges has the most to be checked.
State busiestNode(const Problem& map) {
    State busiest = map.start();
    std::size_t most = 0;
    for (int place = 0; place < map.placeCount(); ++place) {
        const State state{place};
        const std::size_t edges =
            map.successors(state, Order::Forward).size() + map.predecessors(state).size();
        if (edges > most && state != map.start() && !map.isGoal(state)) {
            busiest = state;
            most = edges;
        }
    }
    return busiest;
}

class ExamMaker {
public:
    ExamMaker(ExamQuestion question, std::size_t maxBytes, const Task& task)
        : exam_{std::move(question)}, problem_(*exam_.question.problem), runs_(exam_.question.runs),
          kit_(TeachingKit::of(problem_)), maxBytes_(maxBytes), task_(task) {}

    Exam make() {
        QStringList algorithms;
        for (const RunSpec& run : runs_) {
            algorithms << nameInSentence(run.algorithm);
            exam_.searches.push_back(workOut(exam_.question.problem, run, maxBytes_, task_));
        }
        algorithms.removeDuplicates();
        exam_.task = kit_->task(joinWords(algorithms));
        exam_.runTitles = distinguishRuns(runs_, problem_);
        for (const QuestionPart& part : exam_.question.parts) {
            if (const QString why = whyNotAsked(part, exam_.question); why.isEmpty()) {
                addSection(part);
            } else {
                exam_.warnings << tr("“%1” is left out. %2").arg(termOf(part.kind).title, why);
            }
        }
        exam_.warnings.removeDuplicates();
        if (exam_.sections.empty()) {
            throw InputError(joinSentences(QStringList{tr("Nothing can be asked.")} + exam_.warnings));
        }
        placeEstimates();
        return std::move(exam_);
    }

private:
    /// The first that has a heuristic worth asking about, or else the first.
    std::size_t judgedRun() const {
        const auto found = std::ranges::find_if(runs_, [this](const RunSpec& run) {
            return heuristicOf(run, problem_).name != zeroHeuristic().name;
        });
        return found == runs_.end() ? 0 : found - runs_.begin();
    }

    HeuristicEntry judgedHeuristic() const {
        const RunSpec& run = runs_[judgedRun()];
        return heuristicOf({.heuristic = run.heuristic, .script = run.script}, problem_);
    }

    void addSection(const QuestionPart& part) {
        Section section{part.kind,
                        part.wording.isEmpty() ? usualWording(part, exam_.question) : part.wording};
        section.prompt.replace("{step}", QString::number(part.step));
        if (part.kind == PartKind::Verdicts) {
            section.items = verdictItems();
        } else if (part.kind == PartKind::Ranges) {
            section.items =
                rangeItems(part.node.isEmpty() ? busiestNode(problem_) : problem_.stateNamed(part.node));
            section.prompt.replace("{node}", isolated(problem_.label(exam_.ranges.state)));
        } else {
            for (std::size_t run = 0; run < runs_.size(); ++run) {
                if (const std::optional<Item> item =
                        isAskedOf(part, runs_[run]) ? itemOn(run, part) : std::nullopt) {
                    section.items.push_back(*item);
                }
            }
        }
        for (Item& item : section.items) {
            item.points = part.points;
        }
        if (!section.items.empty()) {
            exam_.sections.push_back(std::move(section));
        }
    }

    std::optional<Item> itemOn(std::size_t run, const QuestionPart& part) {
        const WorkedSearch& search = exam_.searches[run];
        Item item{.run = run, .name = exam_.runTitles[static_cast<qsizetype>(run)]};
        const bool isCutShort = isLimit(search.result.status);
        if (search.order.empty() && part.kind != PartKind::Path && part.kind != PartKind::Trace) {
            exam_.warnings << search.result.whyUnsolvable;
            return std::nullopt;
        }
        if (isCutShort && part.kind != PartKind::Trace) {
            exam_.warnings
                << tr("%1 is too long to do by hand, so it stops after %2 expansions, without a path.")
                       .arg(item.name, formatCount(mostWorkedSteps));
        }
        switch (part.kind) {
        case PartKind::Order: item.answer = typedList(labelsOf(search.order, problem_)); return item;
        case PartKind::Path:
            item.asked = Asked::Path;
            item.answer =
                search.result.path.empty() ? tr("none") : typedList(stepsOfPath(search.result, problem_));
            return isCutShort ? std::nullopt : std::optional(item);
        case PartKind::Trace: item.asked = Asked::Trace; return item;
        case PartKind::Frontier: return frontierItem(item, part.step);
        default: break;
        }
        const CostFormat format(search.bounds);
        QStringList bounds;
        for (const double bound : search.bounds) {
            bounds << ungrouped(format(bound));
        }
        item.asked = Asked::Bounds;
        item.answer = bounds.join(", ");
        return item;
    }

    /// A search that is over by then is asked about its last step but one.
    Item frontierItem(Item item, std::uint64_t step) {
        const std::uint64_t steps = exam_.searches[item.run].order.size();
        item.asked = Asked::Frontier;
        item.step = std::max<std::uint64_t>(1, std::min(step, steps - 1));
        if (item.step != step) {
            exam_.warnings << tr("%1 may be over by step %2, and is then asked for an earlier frontier.")
                                  .arg(item.name, formatCount(step));
            item.name = tr("%1, after step %2").arg(item.name, formatCount(item.step));
        }
        const auto timeline = Timeline::open(exam_.question.problem, runs_[item.run],
                                             {.maxBytes = maxBytes_, .threads = 1}, task_);
        const Snapshot snapshot = wholeSnapshot(*timeline, item.step, {.treeNodes = 0, .pictures = false});
        item.frontier = snapshot.frontier;
        QStringList names;
        QStringList values;
        for (const NodeView& node : item.frontier) {
            names << problem_.label(node.state);
            values << ungrouped(costFormatOf(snapshot)(node.f));
        }
        item.answer = names.isEmpty() ? tr("empty") : typedList(names);
        if (isBestFirst(snapshot.rules.algorithm) && !names.isEmpty()) {
            item.working =
                tr("Their values of %1 are %2.").arg(formulaOfF(snapshot.rules), values.join(", "));
        }
        return item;
    }

    std::vector<Item> verdictItems() {
        const EstimateFaults& faults = exam_.faults =
            faultsOnMap(problem_, *judgedHeuristic().make(problem_, task_));
        Item admissible{Asked::Admissible, judgedRun(), 0,
                        tr("admissible?"), tr("yes"),   tr("No h is above its node’s true distance.")};
        Item consistent{
            Asked::Consistent, judgedRun(), 0,
            tr("consistent?"), tr("yes"),   tr("On no edge does h fall by more than the edge costs.")};
        QStringList nodes;
        QStringList edges;
        for (const EstimateFaults::Overestimate& fault : faults.overestimates) {
            nodes << describeOverestimate(fault, problem_);
        }
        for (const EstimatedEdge& edge : faults.brokenEdges) {
            edges << describeBrokenEdge(edge, problem_);
        }
        for (const State& goal : faults.wrongGoals) {
            edges << tr("the goal %1 has an h above 0").arg(isolated(problem_.label(goal)));
        }
        const auto refute = [this](Item& item, const std::vector<State>& where, const QStringList& reasons) {
            item.answer = tr("no") + ": " + labelsOf(where, problem_).join(" → ");
            item.working = tr("It fails here: %1.").arg(reasons.join("; "));
        };
        if (!faults.isAdmissible()) {
            refute(admissible, {faults.overestimates[0].state}, nodes);
        }
        if (!faults.isConsistent()) {
            refute(consistent,
                   faults.brokenEdges.empty()
                       ? std::vector<State>{faults.wrongGoals[0]}
                       : std::vector{faults.brokenEdges[0].from, faults.brokenEdges[0].to},
                   edges);
        }
        return {admissible, consistent};
    }

    std::vector<Item> rangeItems(const State& node) {
        const Ranges& ranges = exam_.ranges =
            rangesOf(problem_, *judgedHeuristic().make(problem_, task_), node, task_);
        return {{Asked::AdmissibleRange, judgedRun(), 0, tr("admissible for"),
                 describeInterval(ranges.admissible), explainAdmissibleRange(ranges, problem_)},
                {Asked::ConsistentRange, judgedRun(), 0, tr("consistent for"),
                 describeInterval(ranges.consistent), explainConsistentRange(ranges, problem_)}};
    }

    std::vector<HeuristicEntry> heuristicsInUse(bool isJudged) const {
        std::vector<HeuristicEntry> entries(isJudged ? 1 : 0, judgedHeuristic());
        for (const RunSpec& run : runs_) {
            const HeuristicEntry entry = heuristicOf(run, problem_);
            if (entry.name != zeroHeuristic().name &&
                std::ranges::count(entries, entry.name, &HeuristicEntry::name) == 0) {
                entries.push_back(entry);
            }
        }
        return entries;
    }

    /// A crowded figure would round a fraction, or leave a number out.
    bool fitsFigure(const Heuristic& heuristic) const {
        constexpr int mostPlaces = 26;
        return problem_.placeCount() <= mostPlaces &&
               std::ranges::all_of(std::views::iota(0, problem_.placeCount()), [&](int place) {
                   const double h = heuristic.estimate(State{place});
                   return h == std::round(h);
               });
    }

    void placeEstimates() {
        exam_.drawn = exam_.question.problem;
        if (!kit_->looksUpH()) {
            return;
        }
        exam_.drawn = kit_->withEstimates(nullptr);
        const bool isJudged = std::ranges::any_of(
            exam_.sections, [](const Section& section) { return isAboutH(section.kind); });
        const std::vector<HeuristicEntry> entries = heuristicsInUse(isJudged);
        for (const HeuristicEntry& entry : entries) {
            const HeuristicPtr heuristic = entry.make(problem_, task_);
            if (entries.size() == 1 && fitsFigure(*heuristic)) {
                exam_.drawn = kit_->withEstimates(heuristic.get());
            } else if (const QString listed = listEstimates(problem_, *heuristic); !listed.isEmpty()) {
                exam_.estimates << atPlace(entry.title, listed);
            }
        }
        if (isJudged && entries.size() > 1) {
            exam_.estimates << tr("The questions on h are about “%1”.").arg(entries[0].title);
        }
    }

    Exam exam_;
    const Problem& problem_;
    const std::vector<RunSpec>& runs_;
    std::unique_ptr<TeachingKit> kit_;
    std::size_t maxBytes_;
    const Task& task_;
};

} // namespace

QString columnOf(Asked asked) {
    return QStringList{"order",           "path",       "trace",      "frontier",
                       "bounds",          "admissible", "consistent", "admissible_range",
                       "consistent_range"}[static_cast<int>(asked)];
}

double Exam::points() const {
    double sum = 0;
    for (const Section& section : sections) {
        sum += section.items.front().points * static_cast<double>(section.items.size());
    }
    return sum;
}

bool Exam::isCutShort() const {
    return std::ranges::any_of(searches, [](const WorkedSearch& search) { return search.trace.isCutShort; });
}

Exam makeExam(ExamQuestion question, std::size_t maxBytes, const Task& task) {
    return ExamMaker(std::move(question), maxBytes, task).make();
}

std::vector<Exam> examsWithVariants(const ExamQuestion& question, int count, std::uint64_t seed,
                                    std::size_t maxBytes, const Task& task) {
    std::vector<Exam> exams{makeExam(question, maxBytes, task)};
    if (count > 1) {
        Random random(seed);
        for (const Variant& variant :
             variantsOf({question.problem, question.runs}, count - 1, random, task, maxBytes)) {
            exams.push_back(
                makeExam(variedQuestion(question, variant.problem, variant.runs), maxBytes, task));
        }
    }
    return exams;
}

QString typedList(const QStringList& names) {
    static const QRegularExpression word(R"(^\w+$)", QRegularExpression::UseUnicodePropertiesOption);
    return names.join(names.filter(word).size() == names.size() ? " " : "; ");
}

QStringList labelsOf(std::span<const State> states, const Problem& problem) {
    QStringList labels;
    for (const State& state : states) {
        labels << problem.label(state);
    }
    return labels;
}

QStringList stepsOfPath(const Result& result, const Problem& problem) {
    return problem.traits().namesMoves && !result.moves.isEmpty() ? result.moves
                                                                  : labelsOf(result.path, problem);
}

} // namespace searchlab
