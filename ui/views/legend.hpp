#pragma once

#include <QWidget>

#include <functional>

namespace searchlab {

struct LegendEntry {
    QString name;
    /// Draws the symbol round the origin, about 16 units wide.
    std::function<void(QPainter&)> draw;
};

/// A line of symbols, each with its name.
class Legend : public QWidget {
public:
    void setEntries(std::vector<LegendEntry> entries);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<LegendEntry> entries_;
};

} // namespace searchlab
