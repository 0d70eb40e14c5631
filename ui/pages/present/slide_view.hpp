#pragma once

#include "ui/views/search_view.hpp"

class QBoxLayout;

namespace searchlab {

class FittedLabel;
class NodeList;
class RoundsCard;
class SearchChart;

/// One step in large type: the problem, the frontier, the chart and the sentence. For the projector and
/// for exported slides.
class SlideView : public SearchView {
public:
    SlideView();

    QList<QWidget*> charts() const;
    void setWords(const QString& heading, const QString& sentence, const QString& position);
    /// Lists the frontier by name, so that it does not tell which node is next.
    void setHidesOrder(bool hides);

protected:
    void follow(const Moment& before) override;

private:
    QString kind_;
    QBoxLayout* stage_;
    QBoxLayout* pictured_; ///< the picture, with the goal below it
    SearchView* picture_ = nullptr;
    SearchView* tree_;
    NodeList* frontier_;
    SearchChart* chart_;
    RoundsCard* rounds_;
    Legend* legend_;
    FittedLabel* goal_;
    FittedLabel* best_;
    FittedLabel* counters_;
    FittedLabel* heading_;
    FittedLabel* sentence_;
    FittedLabel* position_;
};

} // namespace searchlab
