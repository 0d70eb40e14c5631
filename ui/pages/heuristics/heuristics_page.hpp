#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"
#include "ui/document/mailbox.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

class AuditStage;
class ContenderCard;
class EvidenceCard;
class VerdictCard;
class WorkMeter;

/// The audit of the chosen run's heuristic. It starts by itself whenever that or the problem changes.
class HeuristicsPage : public PageView {
public:
    HeuristicsPage(Document& document, Player& player);

    bool isBusy() const override { return work_.isBusy(); }
    QString error() const override { return survey_.error; }
    Exportables exportables() const override;
    const Survey& survey() const { return survey_; }

private:
    QWidget* makeControls();
    void follow();
    void start();
    void runAgain();
    void stop();
    void takeIn(const Survey& survey);
    void showVerdict();
    void openInExplore(const State& start);

    Document& document_;
    ProblemPtr problem_; ///< that of the survey; null if it must start again
    RunSpec run_;
    std::size_t fingerprint_ = 0; ///< of its script and the files beside it, when the survey began
    std::size_t maxBytes_ = 0;
    Survey survey_;
    bool wasStopped_ = false;
    BackgroundWork work_;
    std::shared_ptr<Mailbox<Survey>> news_;

    WorkMeter* meter_;
    VerdictCard* verdict_;
    EvidenceCard* evidence_;
    ContenderCard* contenders_;
    AuditStage* stage_;
};

} // namespace searchlab
