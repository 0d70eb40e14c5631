#include "ui/widgets/text_table.hpp"

#include "ui/widgets/theme/paint.hpp"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace searchlab {
namespace {

QRect insideCell(const QRect& cell) {
    return cell.adjusted(theme().px(6), 0, -theme().px(6), 0);
}

Qt::Alignment alignmentOf(const Table::Column& column) {
    return column.isNumeric ? Qt::AlignRight : Qt::AlignLeft;
}

QFont headerFont(double textSize) {
    return theme().font(std::max(13.0, 0.8 * textSize), QFont::Medium);
}

} // namespace

class TextTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(Table fresh) {
        if (fresh.rows.size() == table.rows.size() && fresh.columns.size() == table.columns.size() &&
            !fresh.rows.isEmpty()) {
            table = std::move(fresh);
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
            return;
        }
        beginResetModel();
        table = std::move(fresh);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : table.rows.size();
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table.columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        // A large board does not fit its cell. The markup keeps a name from being read as markup.
        if (role == Qt::ToolTipRole && index.isValid() &&
            table.rows[index.row()][index.column()].size() > 20) {
            return "<nobr>" + table.rows[index.row()][index.column()].toHtmlEscaped() + "</nobr>";
        }
        return role == Qt::DisplayRole && index.isValid() ? table.rows[index.row()][index.column()]
                                                          : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool isTitle =
            role == Qt::DisplayRole && orientation == Qt::Horizontal && section < columnCount({});
        return isTitle ? table.columns[section].title : QVariant();
    }

    Table table;
};

class TextTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TextTable* view) : QStyledItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const CellLook look = view_->looks_ ? view_->looks_(index.row(), index.column()) : CellLook{};
        const bool hasFocus = view_->hasFocus() && view_->currentIndex().row() == index.row();
        const QRectF wholeRow(1, option.rect.top() + 1, view_->viewport()->width() - 2,
                              option.rect.height() - 2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(option.rect & view_->viewport()->rect());
        drawBox(*painter, wholeRow, theme().px(5), look.ground != nullptr ? theme().*look.ground : QBrush(),
                look.isOutlined || hasFocus ? QPen(theme().ink, 1.5) : Qt::NoPen);
        if (look.picture) {
            look.picture(*painter, insideCell(option.rect));
        } else {
            drawLine(*painter, insideCell(option.rect), index.data().toString(),
                     theme().font(view_->textSize_ * look.size, look.weight), theme().*look.colour,
                     alignmentOf(view_->table().columns[index.column()]));
        }
        painter->restore();
    }

private:
    TextTable* view_;
};

class TextTable::Header : public QHeaderView {
public:
    explicit Header(TextTable* view) : QHeaderView(Qt::Horizontal, view), view_(view) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(0);
    }

    QSize sizeHint() const override { return {0, headerFont(view_->textSize_).pixelSize() + theme().px(8)}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Table::Column& column = view_->table().columns[section];
        painter->fillRect(rect, theme().card);
        drawLine(*painter, insideCell(rect), column.title, headerFont(view_->textSize_), theme().muted,
                 alignmentOf(column));
    }

private:
    TextTable* view_;
};

TextTable::TextTable(const QString& name, double textSize, double rowHeight)
    : model_(new Model(this)), textSize_(textSize), rowHeight_(rowHeight) {
    setAccessibleName(name);
    setHorizontalHeader(new Header(this));
    setModel(model_);
    setItemDelegate(new Delegate(this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                viewport()->update();
                emit rowPointed(index.row());
            });
}

void TextTable::setTable(Table table, Looks looks) {
    looks_ = std::move(looks);
    model_->replace(std::move(table));
    fitSections();
}

const Table& TextTable::table() const {
    return model_->table;
}

void TextTable::setSizes(double textSize, double rowHeight) {
    textSize_ = textSize;
    rowHeight_ = rowHeight;
    fitSections();
    updateGeometries();
}

void TextTable::setLeastRowHeight(std::function<int()> height) {
    leastRowHeight_ = std::move(height);
    fitSections();
}

int TextTable::rowPixels() const {
    return std::max(theme().px(rowHeight_), leastRowHeight_ ? leastRowHeight_() : 0);
}

int TextTable::wholeHeight() const {
    return horizontalHeader()->sizeHint().height() + static_cast<int>(table().rows.size()) * rowPixels();
}

QSize TextTable::minimumSizeHint() const {
    return {0, theme().px(2 * rowHeight_)};
}

void TextTable::fitSections() {
    verticalHeader()->setDefaultSectionSize(rowPixels());
    std::vector<double> widths;
    for (const Table::Column& column : table().columns) {
        const int index = static_cast<int>(widths.size());
        int longest = -1;
        for (int row = 0; row < table().rows.size(); ++row) {
            if (longest < 0 || table().rows[row][index].size() > table().rows[longest][index].size()) {
                longest = row;
            }
        }
        double width = std::max<double>(textWidth(column.title, headerFont(textSize_)),
                                        column.isNumeric ? theme().px(2.2 * textSize_) : 0);
        if (longest >= 0) {
            const double size = textSize_ * (looks_ ? looks_(longest, index).size : 1);
            width = std::max(width, textWidth(table().rows[longest][index], theme().font(size, QFont::Bold)));
        }
        widths.push_back(width > 0 ? width + theme().px(14) : 0);
    }
    if (widths.empty()) {
        return;
    }
    // The first column gives or takes the difference, down to a third of the table.
    const double available = viewport()->width();
    double others = std::accumulate(widths.begin() + 1, widths.end(), 0.0);
    if (const double left = available - widths[0] - others; isSpread_ && left > 0 && widths.size() > 1) {
        std::for_each(widths.begin() + 1, widths.end(),
                      [&](double& width) { width += left / static_cast<double>(widths.size() - 1); });
        others += left;
    }
    widths[0] = std::max(available - others, std::min(widths[0], available / (widths.size() > 6 ? 5 : 3)));
    // Then a last column of words gives way, so that the headings of the numbers stay whole.
    if (const double excess = widths[0] + others - available;
        excess > 0 && widths.size() > 2 && !table().columns.back().isNumeric) {
        const double spare =
            widths.back() - textWidth(table().columns.back().title, headerFont(textSize_)) - theme().px(14);
        const double given =
            table().columns.back().title.isEmpty() ? 0 : std::clamp(excess, 0.0, std::max(0.0, spare));
        widths.back() -= given;
        others -= given;
    }
    const double squeeze = available / std::max(1.0, widths[0] + others);
    for (std::size_t column = 0; column < widths.size(); ++column) {
        setColumnWidth(static_cast<int>(column), static_cast<int>(widths[column] * squeeze));
    }
}

void TextTable::mouseMoveEvent(QMouseEvent* event) {
    emit rowPointed(rowAt(event->pos().y()));
}

void TextTable::leaveEvent(QEvent* /*event*/) {
    emit rowPointed(-1);
}

void TextTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitSections();
}

void TextTable::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        fitSections();
    }
}

} // namespace searchlab
