#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/pages/compare/run_report.hpp"

#include <QWidget>

namespace searchlab {

/// A row for each run, which is both its controls and its result. While a run is searching, the state that it
/// has taken stands where its answer will be. Columns are left out as room runs short.
class RunRows : public QWidget {
public:
    RunRows(Document& document, Player& player);

    void present(const std::vector<RunReport>& reports);
    void setShowsStates(bool shows);
    static int headingHeight();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Row;

    struct Column {
        QString heading;
        QString RunReport::* text;
        Qt::Alignment alignment = Qt::AlignRight;
        double left = 0;
        double width = 0;
    };

    void arrange();
    void measureColumns();
    void fitColumns(double left, double right);
    void paintBar(QPainter& painter, const QRectF& cell, std::size_t run) const;
    QFont cellFont(QFont::Weight weight) const;

    Document& document_;
    Player& player_;
    std::vector<Row*> rows_;
    std::vector<RunReport> reports_;
    std::vector<Column> columns_;
    double countWidth_ = 0; ///< of the number after a bar
    bool showsStates_ = true;
};

} // namespace searchlab
