#pragma once

#include "core/teaching/grading/gradebook.hpp"
#include "ui/document/background_work.hpp"
#include "ui/widgets/layouts.hpp"

class QPlainTextEdit;

namespace searchlab {

class Chooser;
class CodeEdit;
class FittedLabel;
class SearchView;
struct Moment;

/// What one student handed in: an answer beside the search where it goes wrong, or code at its fault.
class FindingView : public Card {
public:
    FindingView();

    /// Opens at that mistake if the student has it, or else at their first. Null for nobody.
    void setStudent(const GradeRow* row, const QString& mistake = {});

private:
    void showFinding(std::size_t index);
    void draw(const Moment& moment);

    std::vector<Finding> findings_;
    FittedLabel* student_;
    Chooser* which_;
    QPlainTextEdit* words_;
    CodeEdit* code_;
    FittedLabel* caption_;
    QBoxLayout* exhibits_;
    SearchView* picture_ = nullptr;
    BackgroundWork searching_;
};

} // namespace searchlab
