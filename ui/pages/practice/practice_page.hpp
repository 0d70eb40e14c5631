#pragma once

#include "core/teaching/exam/mock_exam.hpp"
#include "core/teaching/practice/marking.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

#include <map>

class QBoxLayout;

namespace searchlab {

class FeedbackLine;
class FreshControls;
class PracticeStage;
class Switcher;

/// Asks what the document's search does next. It has no timeline, which would tell.
class PracticePage : public PageView {
public:
    PracticePage(Document& document, Player& player);

    bool isBusy() const override;
    QString error() const override { return error_; }
    Exportables exportables() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Those before WrittenOrder are the drills.
    enum class Tab { Everything, NextNode, Values, Estimates, WrittenOrder, Exam };

    /// What the questions depend on.
    struct Subject {
        ProblemPtr problem;
        RunSpec run;
        Limits limits;
        std::vector<QuestionPart> parts;

        bool operator==(const Subject&) const = default;
    };

    void followDocument();
    std::vector<Tab> tabsOnOffer() const;
    void prepare();
    void begin();
    void showExamItem();
    void showQuestion();
    void showSummary();
    void showWrittenPanel();
    void showMarking(const Marking& marking);
    void showStep(std::size_t step);
    void setPanel(QWidget* panel);

    Document& document_;
    PracticeStage* stage_;
    Switcher* drills_;
    FeedbackLine* feedback_;
    FreshControls* fresh_;
    QBoxLayout* side_;
    QWidget* panel_ = nullptr;

    Tab tab_ = Tab::Everything;
    Subject subject_;
    // Each tab keeps its score for as long as the subject stays.
    std::map<Tab, std::shared_ptr<Quiz>> quizzes_;
    std::shared_ptr<MockExam> exam_;

    std::shared_ptr<Quiz> quiz_; ///< that of the tab on show
    QString written_;            ///< kept while the rules are changed
    QString origin_;             ///< of a problem that was just made
    QString error_;
    bool takesFocus_ = true;
    BackgroundWork preparing_;
};

} // namespace searchlab
