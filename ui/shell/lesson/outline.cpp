#include "ui/shell/lesson/outline.hpp"

#include "core/io/lesson/course.hpp"
#include "core/io/lesson/stops.hpp"
#include "core/text/tr.hpp"
#include "ui/document/scene_edits.hpp"
#include "ui/shell/lesson/lesson_menus.hpp"
#include "ui/shell/lesson/notes_dialog.hpp"
#include "ui/shell/lesson/scene_list.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/notes_view.hpp"

#include <QEvent>
#include <QMenu>

namespace searchlab {
namespace {

constexpr double outlineWidth = 206;
constexpr double foldedOutlineWidth = 36;
/// In a narrower window the page needs the room.
constexpr double leastWidthForOutline = 1000;

QString describeStops(const Scene& scene) {
    return scene.stops.empty() ? tr("Usual stops")
                               : tr("Stops: %1").arg(writeStops(scene.stops).replace('-', "–"));
}

class Outline : public QWidget {
public:
    Outline(MainWindow& window, QWidget* parent)
        : QWidget(parent), window_(window), document_(window.document()), scenes_(new SceneList(document_)) {
        fill(this, column({makeScenesCard(), {makeNotesCard(), 1}}));
        window.installEventFilter(this);
        document_.watch(this, [this] { refresh(); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange) {
            refresh();
        }
        return false;
    }

private:
    QWidget* makeScenesCard() {
        auto* add = new Button(tr("Add scene"), Look::Link);
        auto* more = new Button(tr("Scene"), Look::Link);
        auto* menu = new QMenu(more);
        menu->addAction(tr("Rename"), scenes_, &SceneList::renameCurrent);
        addSceneActions(*menu, window_, WithKeys::No);
        more->setMenu(menu);
        add->setToolTip(tr("A scene after this one, which starts with the same problem"));
        add->onClick([this] { addScene(document_); });
        fold_->onClick([this] {
            wantsFolded_ = !isFolded();
            refresh();
        });
        scenes_->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(scenes_, &QWidget::customContextMenuRequested, menu,
                [this, menu](QPoint point) { menu->popup(scenes_->mapToGlobal(point)); });

        title_->setWordWrap(true);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* close = new Button(Symbol::Close, tr("Close the lesson"), Look::Link);
        close->onClick([this] { document_.leaveLesson(); });
        QWidget* foot = group(row({add, stretch(), more}));
        whenUnfolded_ = {title_, close, foot};
        QBoxLayout* head = row({{title_, 1}, close, fold_});
        head->setSpacing(0);
        content_ = column({head, {scenes_, 1}, foot});
        content_->setSpacing(2);
        return new Card(content_);
    }

    QWidget* makeNotesCard() {
        auto* edit = new Button(tr("Edit"), Look::Link);
        edit->setAccessibleName(tr("Edit the notes"));
        for (Button* button : {edit, stops_}) {
            button->onClick([this] { editNotes(window_, document_); });
        }
        notes_->setPlaceholderText(tr("None yet. What you write here is shown to the class."));
        stops_->setToolTip(tr("The steps at which a clicker halts while presenting"));
        stops_->allowSqueezing();
        next_->onClick([this] { turnScene(document_, 1); });
        QBoxLayout* content = column(
            {row({titleLabel(tr("Notes")), stretch(), edit}), {notes_, 1}, row({stops_, stretch(), next_})});
        content->setSpacing(2);
        whenUnfolded_ << new Card(content);
        return whenUnfolded_.last();
    }

    bool isFolded() const {
        return wantsFolded_.value_or(window_.width() < theme().px(leastWidthForOutline));
    }

    void refresh() {
        const Lesson& lesson = document_.lesson();
        setVisible(!lesson.isBareProblem() && !document_.isPresenting());
        if (isHidden()) {
            return;
        }
        setFixedWidth(theme().px(isFolded() ? foldedOutlineWidth : outlineWidth));
        content_->setContentsMargins(QMargins(isFolded() ? 4 : 7, 6, isFolded() ? 4 : 5, 4) * theme().scale);
        title_->setIndent(theme().px(4));
        title_->setText(lesson.title.isEmpty() ? tr("Untitled lesson") : lesson.title);
        title_->setMaximumHeight(theme().px(72));
        scenes_->setNarrow(isFolded());
        fold_->setSymbol(isFolded() ? Symbol::Unfold : Symbol::Fold);
        fold_->setLabel(isFolded() ? tr("Show guidance") : tr("Hide guidance"));
        fold_->setToolTip(fold_->accessibleName());
        for (QWidget* part : whenUnfolded_) {
            part->setVisible(!isFolded());
        }
        refreshNotes();
    }

    void refreshNotes() {
        const Scene& scene = document_.scene();
        notes_->setNotes(scene.notes);
        notes_->setMinimumHeight(window_.height() / 6); // whatever they say, so that the list keeps still
        stops_->setLabel(describeStops(scene));
        const bool isLastScene = document_.sceneIndex() + 1 == document_.lesson().scenes.size();
        const std::optional<Lesson> following =
            isLastScene ? lessonBeside(document_.lesson(), 1) : std::nullopt;
        next_->setVisible(!isLastScene || following);
        next_->setLabel(isLastScene ? tr("Next lesson") : tr("Next scene"));
        next_->setToolTip(following ? following->title : QString());
    }

    MainWindow& window_;
    Document& document_;
    SceneList* scenes_;
    QLabel* title_ = titleLabel();
    Button* fold_ = new Button(Symbol::Fold, {}, Look::Link);
    NotesView* notes_ = new NotesView(tr("Notes"), 14);
    Button* stops_ = new Button({}, Look::Link);
    Button* next_ = new Button({}, Look::Link);
    QBoxLayout* content_ = nullptr;
    QWidgetList whenUnfolded_;
    std::optional<bool> wantsFolded_; ///< until the user says, the window's width decides
};

} // namespace

QWidget* makeOutline(MainWindow& window, QWidget* parent) {
    return new Outline(window, parent);
}

} // namespace searchlab
