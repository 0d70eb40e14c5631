#include "core/problems/graph/state_graph.hpp"
#include "core/python/script_problem.hpp"
#include "core/text/format.hpp"
#include "core/wording/narration.hpp"
#include "ui/pages/code/bench.hpp"
#include "ui/pages/code/run_picture.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/views/choices.hpp"
#include "ui/widgets/button.hpp"

namespace searchlab {
namespace {

/// Whether the problem loads, and A* on it: over the graph of its states if that is small, and else as a
/// tree.
class ProblemBench : public Bench {
public:
    ProblemBench(Document& shown, Player& player)
        : Bench(shown, ScriptRole::Problem), player_(player), picture_(new RunPicture(player, true)) {
        auto* explore = new Button(tr("Explore it"));
        QWidget* buttons = group(row({stretch(), asGraph_, explore}));
        stage_ = group(column({{picture_, 1}, buttons}));
        fill(
            this,
            column(
                {headline_, {stage_, 1}, {makeInvitation(shown, ScriptRole::Problem, this), 1}, stretch(0)}));
        hideWhilePresenting(shown, *buttons);
        setEditor(new ScriptEditor(shown, ScriptRole::Problem, [this] {
            useScript(document(), problem_->script(), ScriptRole::Problem);
        }));
        explore->onClick([this] { document().setPage(Page::Explore); });
        asGraph_->onClick([this] {
            document().takeProblemOf({.problem = graph_, .runs = {RunSpec{}}}, tr("change of problem"));
            document().setPage(Page::Explore);
        });
        connect(&work_, &BackgroundWork::failed, this, [this](const QString& message) {
            error_ = message;
            showVerdict();
        });
        connect(&shown.scripts(), &ScriptShelf::draftChanged, this, [this] { showVerdict(); });
        shown.watch(this, [this] { follow(); });
    }

    std::optional<Job> job() const override {
        return isWanted() && problem_ == document().problem() ? job_ : std::nullopt;
    }
    bool isBusy() const override { return work_.isBusy(); }
    QString error() const override { return error_; }
    QString sentence() const override {
        return narrateStep(*player_.moment().snapshot, *player_.moment().problem);
    }

    void present() override {
        if (job_ && player_.job() && player_.job()->problem == job_->problem) {
            picture_->setWords(graph_ ? tr("A* on the graph of its states") : tr("A*’s search tree"), {}, {});
            picture_->present(player_.moment());
        }
    }

private:
    void follow() {
        const auto scripted = asScripted(document().problem());
        if (scripted != problem_ && (!scripted || isWanted())) {
            problem_ = scripted;
            graph_.reset();
            job_.reset();
            error_ = problem_ && problem_->fault() ? problem_->fault()->message() : QString();
            work_.cancel();
            if (problem_ && problem_->space() != nullptr && error_.isEmpty()) {
                work_.start([scripted](const Task& task) { return graphOf(*scripted, task); },
                            [this](const ProblemPtr& graph) { takeIn(graph); });
            }
        }
        showVerdict();
    }

    static ProblemPtr graphOf(const ScriptProblem& problem, const Task& task) {
        const HeuristicPtr h =
            problem.space()->hasHeuristic() ? problem.heuristicNamed({}).make(problem, task) : nullptr;
        return problem.space()->isSmall() ? stateGraphOf(problem, h.get()) : nullptr;
    }

    void takeIn(const ProblemPtr& graph) {
        constexpr std::uint64_t mostExpanded = 20'000;
        graph_ = graph;
        const bool hasH = problem_->space()->hasHeuristic();
        job_ =
            Job{graph ? graph : problem_, {{.heuristic = hasH ? "" : "zero"}}, {.maxExpanded = mostExpanded}};
        showVerdict();
        emit jobChanged();
        if (job()) {
            player_.seek(graph ? unlimited : 3);
        }
    }

    void showVerdict() {
        const ScriptSpace* space = problem_ ? problem_->space() : nullptr;
        const ScriptError::Facts fault =
            problem_ && problem_->fault() ? problem_->fault()->facts() : ScriptError::Facts{};
        editor()->present({space != nullptr ? space->name() : QString(),
                           space != nullptr ? space->names() : fault.functions, fault.line});
        stage_->setVisible(job_.has_value());
        asGraph_->setVisible(graph_ != nullptr);
        headline_->setVisible(problem_ != nullptr);
        if (!problem_) {
            return;
        }
        if (hasTextNotRun(document(), ScriptRole::Problem)) {
            headline_->present(tr("Press Run to check your changes"), {});
        } else if (!error_.isEmpty()) {
            headline_->present(tr("It does not run"), error_, false);
        } else if (space == nullptr) {
            headline_->present(*problem_->whyUnsolvable(), {});
        } else {
            headline_->present(
                space->isSmall()
                    ? trn("It runs, and has %n state", "It runs, and has %n states", space->firstCount())
                    : tr("It runs, and has at least %1 states").arg(formatCount(space->firstCount())),
                describeLoaded(*problem_), true);
        }
    }

    Player& player_;
    std::shared_ptr<const ScriptProblem> problem_;
    ProblemPtr graph_;
    std::optional<Job> job_;
    QString error_;
    BackgroundWork work_;

    Headline* headline_ = new Headline;
    RunPicture* picture_;
    Button* asGraph_ = new Button(tr("Show as a graph"));
    QWidget* stage_ = nullptr;
};

} // namespace

Bench* makeProblemBench(Document& document, Player& player) {
    return new ProblemBench(document, player);
}

} // namespace searchlab
