#pragma once

#include "ui/views/charts/line_chart.hpp"
#include "ui/views/search_view.hpp"

class QLabel;

namespace searchlab {

class Switcher;

/// The card that plots one run's frontier and expanded nodes, or the f of each node taken, against the step.
/// For a climber it opens with the hill: h along its way, and on to each neighbour.
class SearchChart : public SearchView {
public:
    SearchChart();

    LineChart& chart() const { return *chart_; }

protected:
    void follow(const Moment& before) override;

private:
    bool wouldLookTheSame(const Snapshot& snapshot) const;
    void showSubject(bool showsF);

    LineChart* chart_;
    Switcher* subject_;
    QLabel* title_; ///< in its place on a slide
    Switcher* scale_ = makeScaleSwitch();
    bool isClimbing_ = false;
    std::uint64_t drawnStep_ = 0;
    bool showsF_ = false;
};

/// One counter of a snapshot's series, against the step.
QList<QPointF> pointsOf(const Snapshot& snapshot, std::uint64_t SeriesPoint::* counter);

} // namespace searchlab
