#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QListView>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace searchlab {
namespace {

QString groupOf(const AlgorithmRow& row) {
    if (!usesHeuristic(row.value)) {
        return tr("Uninformed");
    }
    return row.bound == Bound::None ? tr("Informed") : tr("Informed, in little memory");
}

/// Sets the algorithms in, under the names of their groups.
class GroupedRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), theme().px(26)};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const bool isHeading = !index.flags().testFlag(Qt::ItemIsEnabled);
        option->text.prepend(QString(isHeading ? 1 : 5, ' '));
        if (isHeading) {
            option->font = theme().font(13, QFont::Bold);
            option->palette.setColor(QPalette::Text, theme().muted);
        }
    }
};

class AlgorithmChooser : public Chooser {
public:
    AlgorithmChooser(const RunHandle& handle, bool usesShortTitles) : Chooser(tr("Algorithm")) {
        QStringList groups;
        std::ranges::transform(algorithms(), std::back_inserter(groups), groupOf);
        groups.removeDuplicates();
        for (const QString& group : groups) {
            addItem(group);
            qobject_cast<QStandardItemModel*>(model())->item(count() - 1)->setFlags(Qt::NoItemFlags);
            for (const AlgorithmRow& row : algorithms()) {
                if (groupOf(row) == group) {
                    addItem(usesShortTitles ? row.shortTitle : row.title, static_cast<int>(row.value));
                    setItemData(count() - 1, row.title, Qt::ToolTipRole);
                }
            }
        }
        setItemDelegate(new GroupedRows(this));
        setMaxVisibleItems(count());
        onChoice([this, handle](int index) { choose(handle, itemData(index)); });
        handle.document->watch(this, [this, handle] {
            setCurrentIndex(findData(static_cast<int>(handle.run().algorithm)));
            updateGeometry();
        });
    }

    /// Only as wide as its choice, since the fields beside it need the room.
    QSize sizeHint() const override {
        return {std::max(fontMetrics().horizontalAdvance(currentText()), theme().px(36)) + theme().px(42),
                Chooser::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + theme().px(16));
        Chooser::showPopup();
    }

private:
    static void choose(const RunHandle& handle, const QVariant& choice) {
        const auto algorithm = static_cast<Algorithm>(choice.toInt());
        if (choice.isValid() && algorithm != handle.run().algorithm) {
            handle.change([algorithm](RunSpec& run) {
                run = withAlgorithm(run, algorithm);
                run.limit.reset(); // it is a depth to one algorithm and a cost to another
            });
        }
    }
};

} // namespace

QWidget* makeAlgorithmChooser(const RunHandle& handle, bool usesShortTitles) {
    return new AlgorithmChooser(handle, usesShortTitles);
}

} // namespace searchlab
