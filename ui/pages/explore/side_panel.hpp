#pragma once

#include "ui/document/player.hpp"
#include "ui/views/search_view.hpp"

class QStackedLayout;

namespace searchlab {

class FittedLabel;
class SearchChart;
class Switcher;

/// The lists and the chart beside the stage. During fine steps the pseudocode takes the chart's place, so
/// that it is seen together with the frontier.
class SidePanel : public SearchView {
public:
    explicit SidePanel(const Player& player);

    QList<QWidget*> charts() const;

protected:
    void follow(const Moment& before) override;

private:
    const Player& player_;
    Switcher* tabs_;
    QStackedLayout* lists_;
    FittedLabel* counters_;
    QStackedLayout* lower_;
    SearchChart* chart_;
};

/// "Expanded 3 · Generated 10 · Frontier 6"
QString describeCounters(const Snapshot& snapshot);

} // namespace searchlab
