#include "ui/widgets/notes_view.hpp"

#include "ui/widgets/markdown.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QEvent>
#include <QtMath>

namespace searchlab {

NotesView::NotesView(const QString& name, double textSize) : textSize_(textSize) {
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { offerToOpen(*this, link); });
}

void NotesView::setNotes(const QString& markdown) {
    if (std::exchange(markdown_, markdown) != markdown) {
        typeset();
    }
}

void NotesView::setTextSize(double textSize) {
    if (std::exchange(textSize_, textSize) != textSize) {
        typeset();
    }
}

int NotesView::wholeHeight(int width) const {
    const std::unique_ptr<QTextDocument> copy(document()->clone());
    copy->setDocumentMargin(0);
    copy->setIndentWidth(document()->indentWidth());
    copy->setTextWidth(width);
    return qCeil(copy->size().height()) + 1;
}

/// A link's title would be its tip, which Qt reads as HTML, pictures and all.
bool NotesView::viewportEvent(QEvent* event) {
    return event->type() == QEvent::ToolTip || QTextBrowser::viewportEvent(event);
}

void NotesView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) {
        typeset();
    }
}

void NotesView::typeset() {
    document()->setDefaultFont(theme().font(textSize_));
    setNotesOf(*document(), markdown_);
    moveCursor(QTextCursor::Start);
}

} // namespace searchlab
