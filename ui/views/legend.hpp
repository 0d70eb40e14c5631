#pragma once

#include <QWidget>

#include <functional>

namespace searchlab {

struct LegendEntry {
    QString name;
    /// Draws the symbol round the origin, about 16 units wide.
    std::function<void(QPainter&)> draw;
    QString sign; ///< if not empty, it is written in the symbol's place
};

/// A line of symbols, each with its name. It takes more lines where it must.
class Legend : public QWidget {
public:
    Legend();

    void setEntries(std::vector<LegendEntry> entries);
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of each entry, its left end and how far it is below the first line.
    std::vector<QPointF> originsIn(int width) const;

    std::vector<LegendEntry> entries_;
};

} // namespace searchlab
