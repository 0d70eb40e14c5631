#pragma once

#include "ui/views/chart_data.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

/// The latest rounds of a deepening search side by side, each as a small tree under its bound.
class RoundsView : public SearchView, public ChartData {
public:
    RoundsView();

    Table numbers() const override;
    QSize sizeHint() const override;

protected:
    void follow(const Moment& before) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::span<const RoundView> rounds() const;
    QString boundOf(const RoundView& round) const;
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
