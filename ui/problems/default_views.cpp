#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/default_kit.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/working_label.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {
namespace {

class PictureWidget : public StateWidget {
public:
    using StateWidget::StateWidget;

    void setState(const ProblemPtr& problem, const State& state, bool /*animates*/) override {
        picture_ = statePictureOf(problem);
        state_ = state;
        setAccessibleDescription(problem->text(state));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (picture_.paint) {
            SmoothPainter painter(this);
            picture_.paint(painter, picture_.frameIn(rect()), state_);
        }
    }

private:
    StatePicture picture_;
    State state_;
};

class StateOfStep : public SearchView {
public:
    StateOfStep(StateWidget* widget, bool isMiniature) : widget_(widget) {
        fill(this, column({{widget_, 1}, sum_}));
        widget_->setIsMiniature(isMiniature);
        sum_->setVisible(!isMiniature);
    }

protected:
    void follow(const Moment& /*before*/) override {
        if (moment().problem) {
            widget_->setState(moment().problem, moment().state(), moment().animates);
            widget_->setWorking(moment().working());
            sum_->setWorking(moment().working());
        }
    }

private:
    StateWidget* widget_;
    WorkingLabel* sum_ = new WorkingLabel(22, 40);
};

class TreeCard : public SearchView {
public:
    TreeCard() {
        fill(this, row({new Card(
                       column({titleLabel(tr("Search tree")), {adopt(new TreeView(statePictureOf)), 1}}))}));
    }
};

class StateBesideTree : public SearchView {
public:
    explicit StateBesideTree(QWidget* state) : row_(row({{state, 8}, {adopt(makeTreeCard()), 17}})) {
        fill(this, row_);
    }

protected:
    void follow(const Moment& /*before*/) override { row_->setStretch(0, moment().replay ? 21 : 8); }

private:
    QBoxLayout* row_;
};

class StateStage : public SearchView {
public:
    StateStage() {
        move_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        move_->setColour(&Theme::current);
        goal_->setColour(&Theme::goal);
        rules_->setAlignment(Qt::AlignTop);
        rules_->setColour(&Theme::muted);
        auto* state = new Card(
            column({row({title_, {move_, 1}}), {adopt(makePictureOfStep(false)), 1}, goal_, rules_}));
        fill(this, row({adopt(makeStateBesideTree(state))}));
    }

protected:
    void follow(const Moment& /*before*/) override {
        const Moment& now = moment();
        const ProblemDescription description = now.problem->description();
        const std::size_t made = now.solution() != nullptr ? now.replay.value_or(0) : 0;
        title_->setText(titleOfState(now));
        move_->setText(made > 0 && now.problem->traits().namesMoves
                           ? now.solution()->moves.value(static_cast<qsizetype>(made) - 1)
                           : QString());
        goal_->setText(tr("Goal: %1").arg(description.goal));
        rules_->setText(description.rules);
        // Once the search has begun, the state needs the room.
        rules_->setVisible(!now.hasBegun() && !description.rules.isEmpty());
    }

private:
    QLabel* title_ = titleLabel();
    FittedLabel* move_ = new FittedLabel(18, 24, QFont::DemiBold);
    FittedLabel* goal_ = new FittedLabel(16, 42, QFont::DemiBold);
    FittedLabel* rules_ = new FittedLabel(13, 144);
};

} // namespace

StateWidget* makePictureWidget(const QString& name) {
    return new PictureWidget(name);
}

SearchView* makeStateOfStep(StateWidget* widget, bool isMiniature) {
    return new StateOfStep(widget, isMiniature);
}

SearchView* makePictureOfStep(bool isMiniature) {
    return makeStateOfStep(makePictureWidget(tr("State of this step")), isMiniature);
}

SearchView* makeStateStage(Document& /*document*/, Player& /*player*/) {
    return new StateStage;
}

SearchView* makeTreeCard() {
    return new TreeCard;
}

SearchView* makeStateBesideTree(QWidget* state) {
    return new StateBesideTree(state);
}

QString titleOfState(const Moment& moment) {
    return !moment.hasBegun() ? tr("Start")
           : moment.replay && moment.solution() != nullptr
               ? tr("Move %1 of %2")
                     .arg(formatCount(*moment.replay), formatCount(moment.solution()->moves.size()))
           : moment.solution() != nullptr ? tr("Goal reached")
                                          : tr("Step %1").arg(formatCount(moment.snapshot->counters.steps));
}

} // namespace searchlab
