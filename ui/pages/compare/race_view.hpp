#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

#include <QWidget>

class QGridLayout;

namespace searchlab {

class BarChart;
class FittedLabel;
class LineChart;
class RunCard;
class TextTable;

/// The document's runs in lockstep: a card for each, live charts, and at the end a table.
class RaceView : public QWidget {
public:
    RaceView(Document& document, Player& player);

    void present();
    /// Puts each run's line of the textbook's table beside its counts, in place of the bars.
    void setShowsTextbook(bool shows);
    Exportables exportables() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeCards();
    void presentResults(const QStringList& titles);
    void shareHeight();

    Document& document_;
    Player& player_;
    QGridLayout* grid_;
    std::vector<RunCard*> cards_;
    LineChart* frontierChart_;
    BarChart* expandedChart_;
    TextTable* results_;
    FittedLabel* footnote_;
    QWidget* expandedCard_;
    QWidget* resultsCard_;
    QWidget* lower_;
    bool showsTextbook_ = false;
};

} // namespace searchlab
