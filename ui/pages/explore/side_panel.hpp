#pragma once

#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

class QLabel;
class QStackedLayout;

namespace searchlab {

class FittedLabel;
class NodeList;
class SearchChart;
class Switcher;

/// The lists and the chart beside the stage. During fine steps, and on a slide that has it chosen and no
/// chart, the pseudocode takes the chart's place, so that it is seen together with the frontier.
class SidePanel : public SearchView {
public:
    explicit SidePanel(const Player& player);

    QList<QWidget*> charts() const;
    /// Lists the frontier by name, so that it does not tell which node is next.
    void setHidesOrder(bool hides);

protected:
    void follow(const Moment& before) override;

private:
    const Player& player_;
    Switcher* tabs_;
    QLabel* title_; ///< in place of the tabs on a slide
    NodeList* frontier_;
    QStackedLayout* lists_;
    FittedLabel* counters_;
    QStackedLayout* lower_;
    SearchChart* chart_;
    bool hidesOrder_ = false;
};

} // namespace searchlab
