#include "ui/pages/explore/notice_bar.hpp"

#include "core/text/bidi.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/node_style.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <cmath>

namespace searchlab {
namespace {

/// The whole path if it is short, or else the stretch of it around the move that is being played.
QString describeSolution(const Result& solution, const Problem& problem,
                         std::optional<std::size_t> movesMade) {
    const qsizetype mostShown = kitOf(problem).mostStepsListed;
    const bool byStates = !problem.traits().namesMoves;
    const qsizetype count = byStates ? std::ssize(solution.path) : solution.moves.size();
    const qsizetype played = movesMade ? static_cast<qsizetype>(*movesMade) - (byStates ? 0 : 1) : -1;
    const qsizetype first = std::max<qsizetype>(0, played) / mostShown * mostShown;
    QStringList parts(first > 0 ? 1 : 0, "…");
    for (qsizetype index = first; index < std::min(count, first + mostShown); ++index) {
        const QString part = byStates ? isolated(problem.label(solution.path[index])) : solution.moves[index];
        parts << (index == played ? '[' + part + ']' : part);
    }
    if (first + mostShown < count) {
        parts << "…";
    }
    const bool movesHaveSpaces = !parts.filter(" ").isEmpty();
    const QString separator = byStates ? " → " : movesHaveSpaces ? "  ·  " : "  ";
    return parts.isEmpty() ? tr("The start is the goal.")
           : problem.traits().namesStates
               ? parts.join(separator)
               : tr("Solved by %1").arg(describeMoves(parts.join(separator), problem));
}

/// The states that it passes, if they have names and are few.
QString describeBestPath(const Incumbent& best, const Problem& problem) {
    if (!problem.isMap() || std::ssize(best.path) > kitOf(problem).mostStepsListed) {
        return trn("%n move", "%n moves", best.path.size() - 1);
    }
    QStringList names;
    for (const State& state : best.path) {
        names << isolated(problem.label(state));
    }
    return names.join(" → ");
}

} // namespace

QString describeBest(const Snapshot& snapshot) {
    if (!snapshot.best) {
        return hasTwoSides(snapshot.rules.algorithm) ? tr("The two sides have not met yet.")
                                                     : tr("No solution yet.");
    }
    const QString cost = costFormatOf(snapshot)(snapshot.best->cost);
    return snapshot.best->isNew ? tr("A new best, at cost %1").arg(cost)
                                : tr("Best so far, at cost %1").arg(cost);
}

NoticeBar::NoticeBar(Document& document, Player& player)
    : player_(player), text_(new FittedLabel(15, 32, QFont::DemiBold)),
      replay_(new Button(tr("Play solution"))), remedyButton_(new Button(QString())) {
    auto* previous = new Button("‹");
    auto* next = new Button("›");
    previous->setAccessibleName(tr("Previous move"));
    next->setAccessibleName(tr("Next move"));
    replayKeys_ = group(row({previous, replay_, next}));
    fill(this, row({new Card(row({{text_, 1}, replayKeys_, remedyButton_}))}));
    hide();

    replay_->onClick([&player] { player.toggleReplay(); });
    previous->onClick([this] {
        const std::size_t made = moment().replay.value_or(moment().solution()->moves.size());
        player_.showMove(made - std::min<std::size_t>(made, 1));
    });
    next->onClick([this] { player_.showMove(moment().replay ? *moment().replay + 1 : 0); });
    remedyButton_->onClick([this, &document] { RunHandle::chosen(document).change(remedy_.apply); });
}

NoticeBar::Remedy NoticeBar::remedyForGivingUp(const Rules& rules) {
    switch (rules.bound) {
    case Bound::Depth: return {tr("Raise the limit"), [rules](RunSpec& run) { run.limit = rules.limit + 1; }};
    case Bound::Width: return {tr("Widen the beam"), [rules](RunSpec& run) { run.width = 2 * rules.width; }};
    default: break;
    }
    return std::isfinite(rules.limit) ? Remedy{tr("Drop the limit"), [](RunSpec& run) { run.limit.reset(); }}
                                      : Remedy{};
}

void NoticeBar::say(const QString& text, QColor Theme::* colour, Remedy remedy) {
    remedy_ = std::move(remedy);
    text_->setText(text);
    text_->setColour(colour);
    remedyButton_->setLabel(remedy_.label);
    remedyButton_->setVisible(remedy_.apply && !moment().isPresenting);
    replayKeys_->setVisible(moment().solution() != nullptr && !moment().isPresenting);
    show();
}

void NoticeBar::follow(const Moment& /*before*/) {
    if (!moment().hasBegun()) {
        warnedOf_.reset();
    }
    if (!moment().snapshot) {
        hide();
        return;
    }
    const Snapshot& snapshot = *moment().snapshot;
    const Problem& problem = *moment().problem;
    const QString warning = narrateRepeat(snapshot, problem);
    warnedOf_ = warning.isEmpty() ? warnedOf_ : moment().problem;
    if (const Result* solution = moment().solution()) {
        // As wide for one label as for the other, so that the buttons beside it keep still.
        const QFont font = theme().font(14, QFont::DemiBold);
        replay_->setFixedWidth(
            qCeil(std::max(textWidth(tr("Pause solution"), font), textWidth(tr("Play solution"), font))) +
            theme().px(28));
        replay_->setLabel(player_.isReplaying() ? tr("Pause solution") : tr("Play solution"));
        say(describeSolution(*solution, problem, moment().replay), &Theme::goal);
    } else if (snapshot.outcome && snapshot.outcome->result.status == Status::GaveUp) {
        say(tr("Gave up. There may still be a solution."), &Theme::frontier,
            remedyForGivingUp(snapshot.rules));
    } else if (snapshot.best) {
        say(describeBest(snapshot) + ":  " + describeBestPath(*snapshot.best, problem), &Theme::goal);
    } else if (keepsBest(snapshot.rules) && !snapshot.outcome) {
        say(describeBest(snapshot), &Theme::muted);
    } else if (warnedOf_) {
        warn(warning);
    } else {
        hide();
    }
}

void NoticeBar::warn(const QString& warning) {
    const Algorithm algorithm = moment().snapshot->rules.algorithm;
    const Duplicates cure = keepsOnlyPath(algorithm) ? Duplicates::Path : Duplicates::Reopen;
    say(warning.isEmpty() ? tr("This path repeats no state, but others in this search do.") : warning,
        warning.isEmpty() ? &Theme::muted : &Theme::current,
        {keepsOnlyPath(algorithm) ? tr("Forbid cycles") : tr("Use graph search"),
         [cure](RunSpec& run) { run.duplicates = cure; }});
}

} // namespace searchlab
