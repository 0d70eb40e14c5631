#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/mailbox.hpp"
#include "ui/python/script_editor.hpp"

namespace searchlab {

class ContenderCard;
class EvidenceCard;
class VerdictCard;
class WorkMeter;

/// The audit of the chosen run's heuristic: its verdict, the evidence and the others beside it. While it
/// `isWanted`, it starts by itself whenever that or the problem changes.
class AuditPanel : public QWidget {
public:
    AuditPanel(Document& document, std::function<bool()> isWanted);

    /// Begins to follow the document, and tells of each part of the survey as it arrives.
    void onSurvey(std::function<void(const Survey&)> listener);
    void runAgain();

    const Survey& survey() const { return survey_; }
    bool isBusy() const { return work_.isBusy(); }
    /// For the page to place.
    QWidget* meter() const;
    EvidenceCard* evidence() const { return evidence_; }
    const QWidget* table() const;

    /// An editor for the heuristic, with the choice of how that is called.
    ScriptEditor* makeEditor();
    ScriptEditor::Findings findings() const;

private:
    void follow();
    void start();
    void stop();
    void takeIn(const Survey& survey);
    void showVerdict();
    void openInExplore(const State& start);

    Document& document_;
    std::function<bool()> isWanted_;
    std::function<void(const Survey&)> listener_;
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
};

} // namespace searchlab
