#include "ui/pages/present/slide_view.hpp"

#include "core/wording/mention.hpp"
#include "ui/pages/explore/node_list.hpp"
#include "ui/pages/explore/notice_bar.hpp"
#include "ui/pages/explore/search_chart.hpp"
#include "ui/pages/explore/side_panel.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/node_style.hpp"
#include "ui/views/tree/rounds_view.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {

SlideView::SlideView()
    : tree_(adopt(new TreeView(statePictureOf))), frontier_(adopt(new NodeList(NodeList::Kind::Frontier))),
      chart_(adopt(new SearchChart)), rounds_(adopt(new RoundsCard)), legend_(new Legend),
      goal_(new FittedLabel(22, 56, QFont::DemiBold)), best_(new FittedLabel(19, 26, QFont::DemiBold)),
      counters_(new FittedLabel(17, 24)), heading_(new FittedLabel(17, 26, QFont::Medium)),
      sentence_(new FittedLabel(26, 74, QFont::Medium)), position_(new FittedLabel(17, 26, QFont::Medium)) {
    chart_->chart().setTextSize(16);
    frontier_->table().setSizes(21, 36);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (FittedLabel* label : {counters_, heading_, position_}) {
        label->setColour(&Theme::muted);
    }
    goal_->setAlignment(Qt::AlignCenter);
    goal_->setColour(&Theme::goal);
    pictured_ = column({goal_});
    stage_ = row({{pictured_, 3}, {tree_, 4}});
    QBoxLayout* side = column({{new Card(column({{frontier_, 1}, best_, counters_})), 3}, {chart_, 2}});
    setLayout(column(
        {row({{heading_, 3}, {position_, 1}}),
         {row({{column({{new Card(column({{stage_, 1}, legend_})), 5}, {rounds_, 2}}), 2}, {side, 1}}), 1},
         sentence_}));
    // A clicker is all there is.
    for (Switcher* switcher : findChildren<Switcher*>()) {
        switcher->hide();
    }
}

QList<QWidget*> SlideView::charts() const {
    return {&chart_->chart(), rounds_->view()};
}

void SlideView::setWords(const QString& heading, const QString& sentence, const QString& position) {
    heading_->setText(heading);
    sentence_->setText(withoutMentions(sentence));
    position_->setText(position);
}

void SlideView::setHidesOrder(bool hides) {
    frontier_->setHidesOrder(hides);
}

void SlideView::follow(const Moment& /*before*/) {
    const Problem& problem = *moment().problem;
    if (kind_ != problem.kind()) {
        kind_ = problem.kind();
        delete picture_;
        picture_ = kitOf(problem).makePicture(false);
        pictured_->insertWidget(0, picture_, 1);
    }
    const bool isWhole = kitOf(problem).showsWholeSearch;
    picture_->present(moment());
    picture_->setVisible(!isWhole || !needsTree(moment()));
    stage_->setStretchFactor(pictured_, picture_->isHidden() ? 0 : 3);
    tree_->setVisible(!isWhole || needsTree(moment()));
    legend_->setEntries(picture_->isHidden() ? tree_->legend() : picture_->legend());
    legend_->setVisible(isWhole);
    goal_->setText(tr("Goal: %1").arg(problem.description().goal));
    goal_->setVisible(!picture_->isHidden() && !problem.isMap() && problem.traits().namesStates);
    const Snapshot* snapshot = moment().snapshot.get();
    best_->setVisible(snapshot != nullptr && keepsBest(snapshot->rules) && !snapshot->outcome);
    if (snapshot != nullptr) {
        best_->setText(describeBest(*snapshot));
        best_->setColour(snapshot->best ? &Theme::goal : &Theme::muted);
    }
    counters_->setText(snapshot != nullptr ? describeCounters(*snapshot) : QString());
    layout()->activate();
}

} // namespace searchlab
