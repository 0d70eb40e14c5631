#include "ui/problems/map/map_stage.hpp"

#include "ui/document/player.hpp"
#include "ui/problems/map/map_contours.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QCheckBox>

namespace searchlab {
namespace {

enum Views : int { MapAlone, TreeAlone, MapAndTree };

} // namespace

MapStage::MapStage(SearchView* map, QWidget* tools, Player* player)
    : map_(adopt(map)), tree_(adopt(new TreeView(statePictureOf))), tools_(tools), legend_(new Legend),
      choice_(new Switcher({tr("Map"), tr("Tree"), tr("Both")}, Look::Segment)) {
    QBoxLayout* head = row({{legend_, 1}, choice_});
    QBoxLayout* content = column({{row({{map_, 4}, {tree_, 3}}), 1}});
    if (tools != nullptr) {
        content->insertWidget(0, tools);
    }
    if (player != nullptr) {
        contours_ = new QCheckBox(tr("Contours"));
        contours_->setAccessibleName(contours_->text());
        contours_->setToolTip(tr("Outlines round the nodes reached whose f is at most a round number"));
        contours_->setFocusPolicy(Qt::TabFocus);
        head->insertWidget(1, contours_);
        connect(contours_, &QAbstractButton::clicked, this,
                [this](bool isOn) { emit viewChosen(Choice::Contours, isOn ? 1 : 0); });
    }
    fill(this, row({new Card(content)}));
    // Above the picture, where a notice under the stage does not move it, but after it in the order of focus.
    content->insertLayout(content->count() - 1, head);
    tree_->hide();
    connect(choice_, &Switcher::chosen, this, [this](int choice) { emit viewChosen(Choice::Stage, choice); });
}

void MapStage::showViews(int choice) {
    choice_->setCurrent(choice);
    map_->setVisible(choice != TreeAlone);
    tree_->setVisible(choice != MapAlone);
    legend_->setEntries(choice == TreeAlone ? tree_->legend() : map_->legend());
}

void MapStage::follow(const Moment& /*before*/) {
    choice_->setVisible(!moment().isPresenting);
    if (tools_ != nullptr) {
        tools_->setVisible(!moment().isPresenting);
    }
    if (!moment().snapshot) {
        return;
    }
    const Rules& rules = moment().snapshot->rules;
    showViews(moment().view.at(Choice::Stage, needsTree(moment()) ? TreeAlone : MapAlone));
    if (contours_ != nullptr) {
        contours_->setChecked(moment().showsContours);
        contours_->setVisible(hasContours(rules) && !map_->isHidden() && !moment().isPresenting);
    }
}

} // namespace searchlab
