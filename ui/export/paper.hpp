#pragma once

#include "ui/export/figure.hpp"

namespace searchlab {

/// Paragraphs, figures and tables, one below the other, on as many pages as they need.
class Paper {
public:
    static constexpr QSizeF a4{794, 1123};

    /// With an infinite height, there is one page, as long as its content.
    explicit Paper(QSizeF pageSize = a4, double margin = 52);

    void addText(const QString& text, double size = 13, QFont::Weight weight = QFont::Normal);
    void addBullet(const QString& text, double size);
    /// With line numbers. Long lines wrap.
    void addCode(const QString& source);
    /// Shrunk to the width of the page, and to that height.
    void addFigure(const Figure& figure, double mostHeight);
    /// Cells wrap, and the header is repeated on each page. `widthsLike` sets the columns' widths.
    void addTable(const Table& table, double leastRowHeight = 0, const Table* widthsLike = nullptr);
    void addGap(double height) { top_ += height; }
    void startPage();

    double width() const { return pageSize_.width() - 2 * margin_; }
    double heightLeft() const { return pageSize_.height() - margin_ - top_; }

    std::size_t pageCount() const { return pages_.size(); }
    Figure page(std::size_t index) const;
    void printTo(PdfFile& pdf) const;
    QByteArray toPdf() const;

private:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    void place(double height, const Paint& paint);
    std::vector<double> columnWidths(const Table& table) const;

    QSizeF pageSize_;
    double margin_;
    double top_;
    std::vector<std::vector<std::pair<QRectF, Paint>>> pages_{{}};
};

} // namespace searchlab
