#include "core/teaching/exam/exam_question.hpp"

#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/text/input_error.hpp"
#include "core/wording/narration.hpp"
#include "core/wording/narrator.hpp"

namespace searchlab {
namespace {

bool anyRunIsAsked(const QuestionPart& part, const ExamQuestion& question, const auto& holds) {
    return std::ranges::any_of(question.runs, [&](const RunSpec& run) {
        return isAskedOf(part, run) && holds(rowOf(run.algorithm));
    });
}

QString whyNoEstimates(const QuestionPart& part, const Problem& problem) {
    constexpr int mostPlaces = 100;
    if (!TeachingKit::of(problem)->looksUpH() || problem.placeCount() > mostPlaces) {
        return tr("It needs a graph of up to %1 nodes.").arg(mostPlaces);
    }
    try {
        if (!part.node.isEmpty()) {
            problem.stateNamed(part.node);
        }
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace

ExamQuestion ExamQuestion::of(const Scene& scene) {
    ExamQuestion question{scene.title.isEmpty() ? tr("Search by hand") : scene.title, scene.problem,
                          scene.runs, scene.parts.empty() ? usualParts() : scene.parts};
    if (scene.hasSuggestedRun && scene.page != Page::Compare) {
        question.runs = {scene.runs[scene.chosenRun]};
    }
    for (RunSpec& run : question.runs) {
        run.search.reset(); // the key must be right
    }
    return question;
}

bool isAskedOf(const QuestionPart& part, const RunSpec& run) {
    const AlgorithmRow& row = rowOf(run.algorithm);
    return part.algorithm.value_or(run.algorithm) == run.algorithm &&
           (part.kind != PartKind::Frontier || row.keeps == Keeps::Frontier) &&
           (part.kind != PartKind::Bounds || row.bound == Bound::RisingF);
}

QString whyNotAsked(const QuestionPart& part, const ExamQuestion& question) {
    if (isAboutH(part.kind)) {
        return whyNoEstimates(part, *question.problem);
    }
    if (anyRunIsAsked(part, question, [](const AlgorithmRow&) { return true; })) {
        return {};
    }
    if (part.algorithm && std::ranges::count(question.runs, *part.algorithm, &RunSpec::algorithm) == 0) {
        return tr("It needs a run of %1.").arg(nameInSentence(*part.algorithm));
    }
    return part.kind == PartKind::Bounds ? tr("It needs a run of %1.").arg(nameInSentence(Algorithm::IdaStar))
                                         : tr("It needs a search with one frontier.");
}

QString usualWording(const QuestionPart& part, const ExamQuestion& question) {
    switch (part.kind) {
    case PartKind::Order:
        return joinSentences(
            {tr("In what order are the nodes expanded? The goal may be left off the end."),
             anyRunIsAsked(part, question, [](const AlgorithmRow& row) { return row.keeps == Keeps::Path; })
                 ? tr("For a search without a frontier, list every visit.")
                 : ""});
    case PartKind::Path: return tr("Give the path that is found, and its cost. If none is, write “none”.");
    case PartKind::Trace: return tr("Fill in the trace, with one row for each node that is taken.");
    case PartKind::Frontier:
        return tr("List the frontier after step {step}, from the node that would be taken next to the last. "
                  "Step 1 takes the start.");
    case PartKind::Bounds: return tr("Give the bound on f in each round.");
    case PartKind::Verdicts:
        return tr(
            "Is h admissible? If not, name a node where it fails. Is h consistent? If not, name an edge "
            "where it fails.");
    case PartKind::Ranges: break;
    }
    return tr(
        "Let h({node}) change, and all other estimates stay. For which values is h admissible at {node}? "
        "For which is it consistent on the edges of {node}?");
}

ExamQuestion variedQuestion(const ExamQuestion& model, const ProblemPtr& problem, std::vector<RunSpec> runs) {
    ExamQuestion question{model.title, problem, std::move(runs)};
    for (QuestionPart part : model.parts) {
        if (!whyNotAsked(part, model).isEmpty()) {
            continue;
        }
        if (part.kind == PartKind::Ranges && !part.node.isEmpty()) { // it keeps its place, but not its name
            const State node = model.problem->stateNamed(part.node);
            part.node = node[0] < problem->placeCount() ? problem->text(node) : QString();
        }
        question.parts.push_back(part);
    }
    return question;
}

} // namespace searchlab
