#include "ui/export/paper.hpp"

#include "ui/python/code_edit.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QTextLayout>

#include <cmath>

namespace searchlab {
namespace {

constexpr double cellTextSize = 12;
constexpr QMarginsF cellPadding(6, 4, 6, 4);

/// Words that are too long for a line break anywhere.
std::shared_ptr<QTextLayout> wrapped(const QString& text, const QFont& font, double width,
                                     Qt::Alignment alignment = Qt::AlignLeft) {
    auto layout = std::make_shared<QTextLayout>(text, font);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, line.lineNumber() * 1.35 * font.pixelSize()});
    }
    layout->endLayout();
    return layout;
}

void paintCells(QPainter& painter, const QRectF& row, const std::vector<double>& widths,
                const std::vector<std::shared_ptr<QTextLayout>>& texts, bool isHeader) {
    QRectF cell(row.topLeft(), QSizeF(0, row.height()));
    for (std::size_t column = 0; column < widths.size(); ++column) {
        cell = {cell.topRight(), QSizeF(widths[column], row.height())};
        drawBox(painter, cell, 0, isHeader ? QBrush(theme().well) : QBrush(), QPen(theme().road, 0.7));
        painter.setPen(theme().ink);
        texts[column]->draw(&painter, (cell - cellPadding).topLeft());
    }
}

} // namespace

Paper::Paper(QSizeF pageSize, double margin) : pageSize_(pageSize), margin_(margin), top_(margin) {}

void Paper::startPage() {
    if (!pages_.back().empty()) {
        pages_.emplace_back();
    }
    top_ = margin_;
}

void Paper::place(double height, const Paint& paint) {
    if (height > heightLeft()) {
        startPage();
    }
    pages_.back().emplace_back(QRectF(margin_, top_, width(), height), paint);
    top_ += height;
}

void Paper::addText(const QString& text, double size, QFont::Weight weight) {
    if (!text.isEmpty()) {
        const auto layout = wrapped(text, fontOfSize(size, weight), width());
        place(layout->boundingRect().height() + 0.35 * size, [layout](QPainter& painter, const QRectF& area) {
            painter.setPen(theme().ink);
            layout->draw(&painter, area.topLeft());
        });
    }
}

void Paper::addBullet(const QString& text, double size) {
    const auto layout = wrapped(text, fontOfSize(size), width() - size);
    place(layout->boundingRect().height() + 0.35 * size,
          [layout, size](QPainter& painter, const QRectF& area) {
              drawDisc(painter, area.topLeft() + QPointF(0.25, 0.65) * size, size / 7, theme().ink);
              painter.setPen(theme().ink);
              layout->draw(&painter, area.topLeft() + QPointF(size, 0));
          });
}

void Paper::addCode(const QString& source) {
    constexpr double gutter = 34;
    int number = 0;
    for (QString line : source.split('\n')) {
        const auto layout = wrapped(line.replace('\t', "    ").left(2000), codeFont(11), width() - gutter);
        place(std::max(15.0, layout->boundingRect().height()),
              [layout, shown = ++number](QPainter& painter, const QRectF& area) {
                  painter.setFont(codeFont(11));
                  painter.setPen(theme().muted);
                  painter.drawText(QRectF(area.topLeft(), QSizeF(gutter - 8, 15)), Qt::AlignRight,
                                   QString::number(shown));
                  painter.setPen(theme().ink);
                  layout->draw(&painter, area.topLeft() + QPointF(gutter, 0));
              });
    }
    addGap(10);
}

void Paper::addFigure(const Figure& figure, double mostHeight) {
    place(std::min({mostHeight, figure.size.height(), figure.size.height() * width() / figure.size.width()}),
          [figure](QPainter& painter, const QRectF& area) { figure.paintInto(painter, area); });
}

/// Each column takes what it needs, up to a third of the page. A last one of text gets the rest.
std::vector<double> Paper::columnWidths(const Table& table) const {
    const QFont font = fontOfSize(cellTextSize, QFont::DemiBold);
    std::vector<double> widths;
    for (const Table::Column& column : table.columns) {
        double widest = std::max(28.0, textWidth(column.title, font));
        for (const QStringList& row : table.rows) {
            widest = std::max(widest, textWidth(row[std::ssize(widths)], font));
        }
        widths.push_back(std::min(widest + cellPadding.left() + cellPadding.right() + 4, width() / 3));
    }
    if (!table.columns.back().isNumeric) {
        widths.back() =
            std::max(widths.back(), width() - std::accumulate(widths.begin(), widths.end() - 1, 0.0));
    }
    const double squeeze = width() / std::accumulate(widths.begin(), widths.end(), 0.0);
    std::ranges::transform(widths, widths.begin(), [squeeze](double each) { return each * squeeze; });
    return widths;
}

void Paper::addTable(const Table& table, double leastRowHeight, const Table* widthsLike) {
    const std::vector<double> widths = columnWidths(widthsLike != nullptr ? *widthsLike : table);
    const auto layOut = [&](const QStringList& cells, bool isHeader) {
        std::vector<std::shared_ptr<QTextLayout>> layouts;
        double height = isHeader ? 0 : leastRowHeight;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            layouts.push_back(wrapped(cells.value(static_cast<qsizetype>(column)),
                                      fontOfSize(cellTextSize, isHeader ? QFont::DemiBold : QFont::Normal),
                                      widths[column] - cellPadding.left() - cellPadding.right(),
                                      table.columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft));
            height = std::max(height, (layouts.back()->boundingRect() + cellPadding).height());
        }
        return std::pair<double, Paint>(height, [=](QPainter& painter, const QRectF& area) {
            paintCells(painter, area, widths, layouts, isHeader);
        });
    };
    QStringList titles;
    for (const Table::Column& column : table.columns) {
        titles << column.title;
    }
    const auto [headerHeight, paintHeader] = layOut(titles, true);
    bool needsHeader = true;
    for (const QStringList& cells : table.rows) {
        const auto [height, paintRow] = layOut(cells, false);
        if (height + (needsHeader ? headerHeight : 0) > heightLeft()) {
            startPage();
            needsHeader = true;
        }
        if (std::exchange(needsHeader, false)) {
            place(headerHeight, paintHeader);
        }
        place(height, paintRow);
    }
    addGap(10);
}

Figure Paper::page(std::size_t index) const {
    return {{pageSize_.width(), std::isinf(pageSize_.height()) ? top_ + margin_ : pageSize_.height()},
            [parts = pages_[index]](QPainter& painter) {
                for (const auto& [area, paint] : parts) {
                    paint(painter, area);
                }
            }};
}

QByteArray Paper::toPdf() const {
    PdfFile pdf(pageSize_);
    printTo(pdf);
    return pdf.close();
}

void Paper::printTo(PdfFile& pdf) const {
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        page(index).paint(pdf.addPage());
    }
}

} // namespace searchlab
