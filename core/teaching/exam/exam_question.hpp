#pragma once

#include "core/io/lesson/lesson.hpp"

namespace searchlab {

struct ExamQuestion {
    /// With the runs that the scene has, less one that is only there so that Compare has two.
    static ExamQuestion of(const Scene& scene);

    QString title;
    ProblemPtr problem;
    std::vector<RunSpec> runs;
    std::vector<QuestionPart> parts;
};

bool isAskedOf(const QuestionPart& part, const RunSpec& run);
/// Why that part cannot be asked; empty if it can.
QString whyNotAsked(const QuestionPart& part, const ExamQuestion& question);
/// What a part says unless it has its own wording. {node} and {step} stand for its node and its step.
QString usualWording(const QuestionPart& part, const ExamQuestion& question);

/// The same question on a variant of its problem.
ExamQuestion variedQuestion(const ExamQuestion& model, const ProblemPtr& problem, std::vector<RunSpec> runs);

} // namespace searchlab
