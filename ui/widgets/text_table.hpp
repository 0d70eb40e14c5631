#pragma once

#include "ui/widgets/table_data.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QTableView>

namespace searchlab {

/// How a cell is drawn.
struct CellLook {
    QColor Theme::* colour = &Theme::ink;
    QFont::Weight weight = QFont::Normal;
    QColor Theme::* ground = nullptr;
    double size = 1; ///< against the table's text size
    bool isOutlined = false;
    /// Paints the cell in place of its text, which screen readers still get.
    std::function<void(QPainter&, const QRectF& cell)> picture;
};

/// A Table on screen, with numbers to the right. One column takes the width that the others leave.
class TextTable : public QTableView, public TableData {
    Q_OBJECT

public:
    using Looks = std::function<CellLook(int row, int column)>;

    /// Sizes are those of a 1280x720 window.
    TextTable(const QString& name, double textSize, double rowHeight);

    void setTable(Table table, Looks looks = {});
    const Table& table() const override;
    void setSizes(double textSize, double rowHeight);
    /// For cells with pictures: rows are at least as high as this says, in pixels.
    void setLeastRowHeight(std::function<int()> height);
    /// What the columns leave goes to all but the first, in equal shares.
    void spreadColumns() { isSpread_ = true; }
    /// The height at which no row needs scrolling to.
    int wholeHeight() const;

    QSize minimumSizeHint() const override;

signals:
    /// -1 when the pointer leaves the rows.
    void rowPointed(int row);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Model;
    class Delegate;
    class Header;

    int rowPixels() const;
    void fitSections();

    Model* model_;
    Looks looks_;
    double textSize_;
    double rowHeight_;
    bool isSpread_ = false;
    std::function<int()> leastRowHeight_;
};

} // namespace searchlab
