#include "ui/shell/lesson/scene_list.hpp"

#include "ui/document/scene_edits.hpp"
#include "ui/pages/page_entries.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace searchlab {

class SceneList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(SceneList& list) : QStyledItemDelegate(&list), list_(list) {}

    int rowHeight() const { return theme().px(list_.isNarrow_ ? 28 : 42); }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& look = theme();
        const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
        const bool isShown = std::cmp_equal(index.row(), list_.document_.sceneIndex());
        const bool isPointed = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isShown || isPointed) {
            drawBox(*painter, box, look.px(6), isShown ? look.expandedFill : look.well,
                    isShown && list_.hasFocus() ? QPen(look.accent, 1.5) : QPen(Qt::NoPen));
        }
        const QRectF firstLine(box.left(), box.top() + look.px(3), box.width(), look.px(19));
        drawLine(*painter,
                 list_.isNarrow_ ? box : QRectF(firstLine.topLeft(), QSizeF(look.px(22), look.px(19))),
                 QString::number(index.row() + 1), look.font(13, QFont::DemiBold),
                 isShown ? look.accent : look.muted);
        if (!list_.isNarrow_) {
            const QRectF words = firstLine.adjusted(look.px(22), 0, -look.px(2), 0);
            drawElided(*painter, words, index.data().toString(), look.font(14, QFont::Medium), look.ink);
            drawElided(*painter, words.translated(0, look.px(17)),
                       index.data(Qt::AccessibleDescriptionRole).toString(), look.font(13), look.muted);
        }
        painter->restore();
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        editor->setAccessibleName(tr("Scene’s name"));
        dynamic_cast<QLineEdit&>(*editor).setText(index.data().toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        const auto& field = dynamic_cast<QLineEdit&>(*editor);
        if (field.isModified()) {
            renameScene(list_.document_, index.row(), field.text().trimmed());
        }
    }

private:
    static void drawElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                           const QColor& colour) {
        drawLine(painter, box, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() - 1), font,
                 colour, Qt::AlignLeft);
    }

    SceneList& list_;
};

SceneList::SceneList(Document& document) : document_(document) {
    setAccessibleName(tr("Scenes"));
    setItemDelegate(new Delegate(*this));
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    viewport()->setAttribute(Qt::WA_Hover);
    document.watch(this, [this] { followDocument(); });
}

void SceneList::followDocument() {
    const Lesson lesson = document_.lessonOnShow();
    while (std::cmp_greater(count(), lesson.scenes.size())) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; const Scene& scene : lesson.scenes) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setFlags(entry->flags() | Qt::ItemIsEditable);
        entry->setText(nameOfScene(scene).simplified());
        entry->setToolTip("<p>" + entry->text().toHtmlEscaped() + "</p>");
        entry->setData(Qt::AccessibleDescriptionRole,
                       kitOf(*scene.problem).title + " · " + pageEntries()[indexOfPage(scene.page)].title);
        ++row;
    }
    setCurrentRow(static_cast<int>(document_.sceneIndex()));
    viewport()->update();
    updateGeometry();
}

void SceneList::setNarrow(bool isNarrow) {
    if (std::exchange(isNarrow_, isNarrow) != isNarrow) {
        setVerticalScrollBarPolicy(isNarrow ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
        doItemsLayout();
        updateGeometry();
    }
}

void SceneList::renameCurrent() {
    if (!isNarrow_) {
        editItem(currentItem());
    }
}

QSize SceneList::sizeHint() const {
    return {0, count() * dynamic_cast<const Delegate&>(*itemDelegate()).rowHeight()};
}

QSize SceneList::minimumSizeHint() const {
    return sizeHint().boundedTo({0, theme().px(84)});
}

void SceneList::turnTo(int row) {
    if (row >= 0 && row < count() && row != currentRow()) {
        document_.showScene(row);
    }
}

void SceneList::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (event->button() == Qt::LeftButton) {
        pressedRow_ = row;
        pressedY_ = event->pos().y();
    } else {
        turnTo(row); // which the context menu is then about
    }
}

void SceneList::mouseMoveEvent(QMouseEvent* event) {
    const int y = event->pos().y();
    if (pressedRow_ < 0 || (!gap_ && std::abs(y - pressedY_) < QApplication::startDragDistance())) {
        return;
    }
    const int rowHeight = sizeHintForRow(0);
    const int pastTheEdge = y - std::clamp(y, rowHeight / 4, viewport()->height() - rowHeight / 4);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pastTheEdge / 2);
    gap_ = std::clamp((y + verticalOffset() + rowHeight / 2) / rowHeight, 0, count());
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void SceneList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const int from = std::exchange(pressedRow_, -1);
    const std::optional<int> gap = std::exchange(gap_, std::nullopt);
    const int to = gap ? *gap - (*gap > from ? 1 : 0) : from;
    viewport()->unsetCursor();
    viewport()->update();
    if (to != from) {
        moveScene(document_, from, to);
    } else {
        turnTo(from);
    }
}

void SceneList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos());
        index.isValid() && event->button() == Qt::LeftButton) {
        turnTo(index.row());
        renameCurrent();
    }
}

void SceneList::keyPressEvent(QKeyEvent* event) {
    const int way = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (way != 0 && event->modifiers().testFlag(Qt::ControlModifier)) {
        moveScene(document_, currentRow(), currentRow() + way);
    } else if (way != 0) {
        turnTo(currentRow() + way);
    } else if (event->key() == Qt::Key_F2) {
        renameCurrent();
    } else if (event->key() == Qt::Key_Delete) {
        removeScene(document_);
    } else {
        event->ignore();
    }
}

void SceneList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (gap_) {
        const int y = std::clamp(*gap_ * sizeHintForRow(0) - verticalOffset(), 2, viewport()->height() - 2);
        SmoothPainter painter(viewport());
        painter.setPen(roundPen(theme().accent, theme().px(3)));
        painter.drawLine(3, y, viewport()->width() - 3, y);
    }
}

void SceneList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

} // namespace searchlab
