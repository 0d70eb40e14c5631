#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/pages/compare/run_report.hpp"
#include "ui/views/page_view.hpp"
#include "ui/widgets/table_data.hpp"

namespace searchlab {

class ChartCard;
class LineChart;
class TextbookCard;

/// The document's runs in lockstep. A StateRace lays them out for a problem whose picture is one state, and a
/// PictureRace for one whose picture is the whole search. What both have is here.
class RaceView : public QWidget, public TableData {
public:
    /// Shows the player's moment, if that is of the document's runs.
    void present();
    /// Makes sure that the pictures of these runs are in sight.
    virtual void bringForward(std::span<const std::size_t> /*runs*/) {}

    virtual Exportables exportables() const = 0;
    /// The textbook's table while that is on; else the results, which have no rows until all runs have ended.
    const Table& table() const override;

protected:
    RaceView(Document& document, Player& player);

    /// Gives each part its place. Sizes depend on each other in too many ways for Qt's layouts.
    virtual void arrange() = 0;
    virtual void presentRuns(const std::vector<RunReport>& reports) = 0;
    /// Makes a part a child of this view. Returns it.
    template <class Widget>
    Widget* own(Widget* part) {
        part->setParent(this);
        return part;
    }
    /// Shows the part there, or hides it if the box is empty.
    static void put(QWidget* part, const QRect& box);
    /// Cuts that much off one edge of `room`, and the usual gap after it. Nothing for a length of 0.
    static QRect takeFrom(QRect& room, Qt::Edge edge, int length);
    /// This view, if it has a table to export.
    QList<const QWidget*> tables() const;

    Document& document() const { return document_; }
    Player& player() const { return player_; }
    LineChart& frontierChart() const { return *frontierChart_; }
    ChartCard* frontierCard() const { return frontierCard_; }
    TextbookCard* textbookCard() const { return textbookCard_; }
    /// Boards run to many thousands of nodes.
    bool isUsuallyLogarithmic() const { return document_.problem()->traits().noun == Noun::Boards; }

    bool event(QEvent* event) override;

private:
    Document& document_;
    Player& player_;
    LineChart* frontierChart_;
    ChartCard* frontierCard_;
    TextbookCard* textbookCard_;
    Table results_;
};

} // namespace searchlab
