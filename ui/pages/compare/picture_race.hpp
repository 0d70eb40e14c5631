#pragma once

#include "ui/pages/compare/race_view.hpp"
#include "ui/views/legend.hpp"

namespace searchlab {

class BarChart;
class RunCard;

/// For maps, graphs and grids: large pictures side by side, over a strip of charts. Where not every run can
/// have a picture that is large enough to read, the bars list them all, and choose which are pictured.
class PictureRace : public RaceView {
public:
    PictureRace(Document& document, Player& player);

    void bringForward(std::span<const std::size_t> runs) override;
    Exportables exportables() const override;

protected:
    void arrange() override;
    void presentRuns(const std::vector<RunReport>& reports) override;

private:
    std::size_t pictureCount() const;
    /// In the order of the runs.
    std::vector<std::size_t> pictured() const;
    void recallWanted();
    void storeWanted();
    void arrangeTop(QRect& room);
    void arrangeStrip(QRect& room);
    void presentBars(const std::vector<RunReport>& reports);

    QWidget* controls_;
    Legend* legend_;
    std::vector<LegendEntry> legendEntries_;
    std::vector<RunCard*> cards_;
    BarChart* bars_;
    ChartCard* barsCard_;
    std::vector<std::size_t> wanted_; ///< runs that were asked for, the latest first
    QTimer storeTimer_;               ///< the document cannot be changed while it tells of a change
};

} // namespace searchlab
