#include "ui/pages/explore/notice_bar.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

/// The whole path if it is short, or else the stretch of it around the move that is being played.
QString describeSolution(const Result& solution, const Problem& problem,
                         std::optional<std::size_t> movesMade) {
    const qsizetype mostShown = kitOf(problem).mostStepsListed;
    const auto count = problem.isMap() ? std::ssize(solution.path) : solution.moves.size();
    const qsizetype played = movesMade ? static_cast<qsizetype>(*movesMade) - (problem.isMap() ? 0 : 1) : -1;
    const qsizetype first = std::max<qsizetype>(0, played) / mostShown * mostShown;
    QStringList parts(first > 0 ? 1 : 0, "…");
    for (qsizetype index = first; index < std::min(count, first + mostShown); ++index) {
        const QString part =
            problem.isMap() ? isolated(problem.label(solution.path[index])) : solution.moves[index];
        parts << (index == played ? '[' + part + ']' : part);
    }
    if (first + mostShown < count) {
        parts << "…";
    }
    return parts.isEmpty() ? tr("The start is the goal.") : parts.join(problem.isMap() ? " → " : "  ");
}

} // namespace

NoticeBar::NoticeBar(Document& document, Player& player)
    : player_(player), text_(new FittedLabel(15, 32, QFont::DemiBold)),
      replay_(new Button(tr("Play solution"))), remedy_(new Button(tr("Use graph search"))) {
    auto* previous = new Button("‹");
    auto* next = new Button("›");
    previous->setAccessibleName(tr("Previous move"));
    next->setAccessibleName(tr("Next move"));
    replayKeys_ = group(row({previous, replay_, next}));
    fill(this, row({new Card(row({{text_, 1}, replayKeys_, remedy_}))}));
    hide();

    replay_->onClick([&player] { player.toggleReplay(); });
    previous->onClick([this] {
        const std::size_t made = moment().replay.value_or(moment().solution()->moves.size());
        player_.showMove(made - std::min<std::size_t>(made, 1));
    });
    next->onClick([this] { player_.showMove(moment().replay ? *moment().replay + 1 : 0); });
    remedy_->onClick([&document] {
        RunHandle::chosen(document).change([](RunSpec& run) {
            run.duplicates = keepsOnlyPath(run.algorithm) ? Duplicates::Path : Duplicates::Reopen;
        });
    });
}

void NoticeBar::follow(const Moment& /*before*/) {
    const Result* solution = moment().solution();
    const QString warning =
        moment().snapshot ? narrateRepeat(*moment().snapshot, *moment().problem) : QString();
    warnedOf_ = !moment().hasBegun() ? nullptr : warning.isEmpty() ? warnedOf_ : moment().problem;
    replayKeys_->setVisible(solution != nullptr);
    remedy_->setVisible(solution == nullptr);
    setVisible(solution != nullptr || warnedOf_);
    if (solution != nullptr) {
        text_->setColour(&Theme::goal);
        text_->setText(describeSolution(*solution, *moment().problem, moment().replay));
        replay_->setLabel(player_.isReplaying() ? tr("Pause solution") : tr("Play solution"));
    } else if (warnedOf_) {
        text_->setColour(warning.isEmpty() ? &Theme::muted : &Theme::current);
        text_->setText(warning.isEmpty() ? tr("This path repeats no state, but others in this search do.")
                                         : warning);
        remedy_->setLabel(keepsOnlyPath(moment().snapshot->rules.algorithm) ? tr("Forbid cycles")
                                                                            : tr("Use graph search"));
    }
}

} // namespace searchlab
