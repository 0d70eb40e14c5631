#include "ui/problems/map/map_stage.hpp"

#include "ui/problems/problem_kit.hpp"
#include "ui/views/tree/tree_view.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {

MapStage::MapStage(SearchView* map, QWidget* tools) : map_(map), legend_(new Legend) {
    auto* tree = new TreeView(statePictureOf);
    auto* choice = new Switcher({tr("Map"), tr("Tree"), tr("Both")}, Look::Segment);
    QBoxLayout* views = row({{adopt(map), 4}, {adopt(tree), 3}});
    QBoxLayout* content = column({{views, 1}, row({{legend_, 1}, choice})});
    if (tools != nullptr) {
        content->insertWidget(0, tools);
    }
    fill(this, row({new Card(content)}));
    tree->hide();
    connect(choice, &Switcher::chosen, this, [map, tree](int index) {
        map->setVisible(index != 1);
        tree->setVisible(index != 0);
    });
}

void MapStage::follow(const Moment& /*before*/) {
    legend_->setEntries(map_->legend());
}

} // namespace searchlab
