#pragma once

#include "ui/views/chart_data.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// The rounds of a deepening search side by side, each as a small tree under its bound. Where they do not all
/// fit it shows the latest, and the wheel, a click at either end or Alt with the arrows brings the others.
class RoundsView : public SearchView, public ChartData {
public:
    RoundsView();

    Table numbers() const override;
    QSize sizeHint() const override;

protected:
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::span<const RoundView> rounds() const;
    QString boundOf(const RoundView& round) const;
    double zoom() const;
    double leastWidthOf(const RoundView& round) const;
    std::span<const RoundView> roundsInSight() const;
    void scrollBack(int count);
    void paintEnds(QPainter& painter, std::span<const RoundView> inSight) const;

    int laterRounds_ = 0; ///< out of sight on the right
    int wheelTurn_ = 0;   ///< too little, so far, to scroll by
};

/// Holds a RoundsView on a card, and shows itself only while the search has rounds.
class RoundsCard : public SearchView {
public:
    RoundsCard();

    RoundsView* view() const { return view_; }

protected:
    void follow(const Moment& before) override;

private:
    RoundsView* view_;
};

} // namespace searchlab
