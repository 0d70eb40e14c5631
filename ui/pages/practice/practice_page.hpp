#pragma once

#include "core/teaching/practice/marking.hpp"
#include "core/teaching/practice/quiz.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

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
    /// What the questions depend on.
    struct Subject {
        ProblemPtr problem;
        RunSpec run;
        Limits limits;
        std::optional<Drill> drill; ///< empty for a written order

        bool operator==(const Subject&) const = default;
    };

    void followDocument();
    std::vector<std::optional<Drill>> drillsOnOffer() const;
    void begin(const std::shared_ptr<const QuestionSet>& exercise);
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

    std::optional<Drill> drill_ = Drill::Everything;
    Subject subject_;
    std::shared_ptr<Quiz> quiz_;
    QString written_; ///< kept while the rules are changed
    QString origin_;  ///< of a problem that was just made
    QString error_;
    bool takesFocus_ = true;
    BackgroundWork preparing_;
};

} // namespace searchlab
