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
            addHeading(group);
            for (const AlgorithmRow& row : algorithms()) {
                if (groupOf(row) == group) {
                    addItem(usesShortTitles ? row.shortTitle : row.title, static_cast<int>(row.value));
                    setItemData(count() - 1, row.title, Qt::ToolTipRole);
                }
            }
        }
        setItemDelegate(new GroupedRows(this));
        firstSearch_ = count() + 1;
        onChoice([this, handle](int index) { choose(handle, index); });
        handle.document->watch(this, [this, handle] { refresh(handle); });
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
    void addHeading(const QString& title) {
        addItem(title);
        qobject_cast<QStandardItemModel*>(model())->item(count() - 1)->setFlags(Qt::NoItemFlags);
    }

    /// The user's own searches come after ours.
    void refresh(const RunHandle& handle) {
        const RunSpec& run = handle.run();
        auto searches = handle.document->scripts().searches();
        searches.resize(handle.document->page() == Page::Practice ? 0 : searches.size());
        const auto own = std::pair(run.search.value_or(Script{}), run.algorithm);
        if (run.search && std::ranges::find(searches, own) == searches.end()) {
            searches.push_back(own);
        }
        if (std::exchange(searches_, searches) != searches) {
            model()->removeRows(firstSearch_ - 1, count() - firstSearch_ + 1);
            if (!searches.empty()) {
                addHeading(tr("Your code"));
            }
            for (const auto& [search, algorithm] : searches) {
                const QString title = tr("Your %1").arg(rowOf(algorithm).shortTitle);
                const bool isAlone =
                    std::ranges::count(searches, algorithm, &std::pair<Script, Algorithm>::second) == 1;
                addItem(isAlone ? title : tr("%1 (%2)").arg(title, search.title()));
                setItemData(count() - 1, search.title(), Qt::ToolTipRole);
            }
        }
        setMaxVisibleItems(count());
        setCurrentIndex(run.search ? firstSearch_ +
                                         static_cast<int>(std::ranges::find(searches, own) - searches.begin())
                                   : findData(static_cast<int>(run.algorithm)));
        updateGeometry();
    }

    void choose(const RunHandle& handle, int index) const {
        const bool isOwn = index >= firstSearch_;
        if (!isOwn && !itemData(index).isValid()) {
            return;
        }
        const auto algorithm =
            isOwn ? searches_[index - firstSearch_].second : static_cast<Algorithm>(itemData(index).toInt());
        handle.change([&](RunSpec& run) {
            if (algorithm != run.algorithm) {
                run = withAlgorithm(run, algorithm);
                run.limit.reset(); // it is a depth to one algorithm and a cost to another
            }
            run.search = isOwn ? std::optional(searches_[index - firstSearch_].first) : std::nullopt;
        });
    }

    int firstSearch_ = 0;
    std::vector<std::pair<Script, Algorithm>> searches_;
};

} // namespace

QWidget* makeAlgorithmChooser(const RunHandle& handle, bool usesShortTitles) {
    return new AlgorithmChooser(handle, usesShortTitles);
}

} // namespace searchlab
