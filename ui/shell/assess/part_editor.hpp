#pragma once

#include "core/teaching/exam/exam_question.hpp"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace searchlab {

class Chooser;
class DecimalField;
class WholeNumberField;

/// One kind of part: whether it is asked, of what, for how many points, and in which words.
class PartEditor : public QWidget {
public:
    PartEditor(PartKind kind, const ExamQuestion& question, const std::function<void()>& onChange);

    /// Empty unless it is ticked.
    std::optional<QuestionPart> part() const;

private:
    void fillSubjects(const ExamQuestion& question);

    QuestionPart given_;
    std::vector<QuestionPart> subjects_; ///< as each choice of the chooser would leave it
    QCheckBox* tick_;
    Chooser* subject_;
    WholeNumberField* step_;
    DecimalField* points_;
    QLineEdit* wording_;
};

} // namespace searchlab
