#include "core/playback/path_timeline.hpp"

namespace searchlab {
namespace {

constexpr std::size_t mostCheckpoints = 4096;
constexpr std::size_t roundsShown = 500;
constexpr std::uint64_t mostNodesOfRounds = 1600;
constexpr std::uint64_t largestRoundDrawn = 200;

std::uint64_t stepOf(const std::unique_ptr<PathEngine>& engine) {
    return engine->counters().steps;
}

} // namespace

PathTimeline::PathTimeline(Setting setting, std::unique_ptr<PathEngine> engine)
    : Timeline(std::move(setting)), lead_(std::move(engine)) {
    checkpoints_.push_back(lead_->checkpoint());
}

void PathTimeline::workToward(std::uint64_t step, std::size_t otherBytes) {
    searchOn(*lead_, step, otherBytes, [this](std::uint64_t count) { takeSteps(count); });
}

void PathTimeline::takeSteps(std::uint64_t count) {
    while (count > 0 && lead_->status() == Status::Searching) {
        const std::uint64_t stride = stepOf(lead_) < setting().recordedSteps ? 1 : count;
        lead_->advance(stride);
        count -= stride;
        if (lead_->status() == Status::Searching) {
            plot(lead_->counters(), lead_->lastF());
        }
        if (rounds_.empty() || rounds_.back().view.number != lead_->round()) {
            rounds_.push_back({{lead_->round(), lead_->bound()}, lead_->beforeRound()});
        }
    }
    keepCheckpoint();
}

/// Copies of a path without end would soon outweigh the search, so they get a quarter of the limit.
void PathTimeline::keepCheckpoint() {
    if (lead_->status() != Status::Searching ||
        stepOf(lead_) < stepOf(checkpoints_.back()) + checkpointSpacing_) {
        return;
    }
    checkpoints_.push_back(lead_->checkpoint());
    checkpointBytes_ += checkpoints_.back()->bytesByNextCheck();
    while (checkpoints_.size() > mostCheckpoints ||
           (checkpoints_.size() > 1 && checkpointBytes_ > setting().limits.maxBytes / 4)) {
        checkpointSpacing_ *= 2;
        bool dropped = true;
        std::erase_if(checkpoints_, [&](const auto& checkpoint) {
            dropped = !dropped;
            checkpointBytes_ -= dropped ? checkpoint->bytesByNextCheck() : 0;
            return dropped;
        });
    }
}

void PathTimeline::moveTo(std::optional<PathCursor>& cursor, std::uint64_t step,
                          std::size_t visitsWanted) const {
    const std::uint64_t watchFrom = step - std::min<std::uint64_t>(step, visitsWanted);
    try {
        if (!cursor || !cursor->canWatch(watchFrom, step)) {
            auto engine =
                (*std::prev(std::ranges::upper_bound(checkpoints_, watchFrom, {}, stepOf)))->checkpoint();
            engine->advance(watchFrom - stepOf(engine));
            cursor.emplace(*setting().problem, setting().run, std::move(engine));
        }
        cursor->watchUntil(step, visitsWanted);
    } catch (const std::bad_alloc&) {
        cursor.reset(); // it may be partway through a step
        throw;
    }
}

void PathTimeline::describe(std::uint64_t step, const Detail& detail, Snapshot& snapshot) {
    moveTo(cursor_, step, detail.pictures ? std::max<std::size_t>(detail.treeNodes, 400) : 2);
    cursor_->describe(detail, snapshot);
    if (detail.depths) {
        snapshot.depths = pointsOfDepths(cursor_->engine().expandedByDepth());
    }
    if (step > 0 && detail.pictures && hasRounds(snapshot.rules.bound)) {
        snapshot.rounds = roundsUpTo(snapshot, cursor_->engine());
    }
}

std::vector<RoundView> PathTimeline::roundsUpTo(const Snapshot& snapshot, const PathEngine& engine) {
    Counters end = engine.beforeRound();
    const std::uint64_t steps = snapshot.counters.steps - end.steps;
    std::vector<RoundView> shown{{engine.round(), engine.bound(), steps,
                                  snapshot.counters.expanded - end.expanded,
                                  steps <= largestRoundDrawn ? snapshot.tree : std::vector<NodeView>{}}};
    auto round = std::ranges::lower_bound(rounds_, engine.round(), {},
                                          [](const BegunRound& each) { return each.view.number; });
    std::uint64_t drawn = shown.back().tree.size();
    while (shown.size() < roundsShown && round != rounds_.begin() &&
           std::prev(round)->view.number + 1 == shown.back().number) {
        --round;
        RoundView& view = round->view;
        view.steps = end.steps - round->before.steps;
        view.expanded = end.expanded - round->before.expanded;
        const bool isDrawn = view.steps <= largestRoundDrawn && drawn + view.steps <= mostNodesOfRounds;
        drawn += isDrawn ? view.steps : 0;
        if (!isDrawn) {
            view.tree = std::vector<NodeView>();
        } else if (view.tree.empty()) {
            std::optional<PathCursor> replay;
            moveTo(replay, end.steps, view.steps);
            view.tree.assign(replay->visits().begin(), replay->visits().end());
        }
        shown.push_back(view);
        end = round->before;
    }
    std::ranges::reverse(shown);
    return shown;
}

} // namespace searchlab
