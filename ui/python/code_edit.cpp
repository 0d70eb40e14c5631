#include "ui/python/code_edit.hpp"

#include "ui/python/highlighter.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace searchlab {
namespace {

constexpr int indentWidth = 4;

QString indentOf(const QString& line) {
    static const QRegularExpression indent("^[ \t]*");
    return indent.match(line).captured();
}

} // namespace

QFont codeFont(double size) {
    QFont font(QStringList{"DejaVu Sans Mono", "Menlo", "Consolas"}); // not translated
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(theme().px(size));
    return font;
}

class CodeEdit::Gutter : public QWidget {
public:
    explicit Gutter(CodeEdit* editor) : QWidget(editor), editor_(editor) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        editor_->paintGutter(painter, width());
    }

private:
    CodeEdit* editor_;
};

CodeEdit::CodeEdit(const QString& name, Kind kind) {
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setAcceptDrops(false); // a file that is dropped here is the window's to open
    setReadOnly(kind == Kind::Output);
    if (kind == Kind::Code) {
        gutter_ = new Gutter(this);
        highlighter_ = new PythonHighlighter(document());
        connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
        connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::placeGutter);
        connect(document(), &QTextDocument::undoCommandAdded, this, [this] { markFault(0); });
    } else {
        viewport()->setBackgroundRole(QPalette::AlternateBase);
    }
    restyle();
}

bool CodeEdit::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !key->modifiers().testFlag(Qt::ControlModifier) ||
        key->modifiers().testFlag(Qt::ShiftModifier) || !controlKeys_.contains(key->key())) {
        return QPlainTextEdit::event(event);
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        controlKeys_[key->key()]();
    }
    return true;
}

void CodeEdit::replaceText(const QString& text) {
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.setPosition(std::min(position, cursor.position()));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void CodeEdit::markFault(int line) {
    faultLine_ = line;
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(block);
        mark.format.setBackground(blend(theme().card, theme().current, 0.2));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        if (!viewport()->rect().contains(cursorRect(mark.cursor).center())) {
            setTextCursor(mark.cursor);
            centerCursor();
        }
    }
    setExtraSelections(marks);
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const bool isInIndent =
        !before.isEmpty() && before.count(' ') == before.size() && !textCursor().hasSelection();
    const bool changesIndent =
        isEnter || key == Qt::Key_Tab || key == Qt::Key_Backtab || (key == Qt::Key_Backspace && isInIndent);
    if (key == Qt::Key_Escape) {
        focusNextChild();
    } else if (isReadOnly() || !changesIndent) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (isEnter) {
        breakLine();
    } else {
        shiftLines(key != Qt::Key_Tab);
    }
}

void CodeEdit::breakLine() {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const QString indent = indentOf(before);
    const QString deeper = indent.contains('\t') ? "\t" : QString(indentWidth, ' ');
    insertPlainText('\n' + indent + (before.trimmed().endsWith(':') ? deeper : ""));
    ensureCursorVisible();
}

void CodeEdit::shiftLines(bool isOutward) {
    const QTextCursor selection = textCursor();
    const int end = selection.selectionEnd() - (selection.hasSelection() ? 1 : 0);
    const int last = document()->findBlock(end).blockNumber();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock line = document()->findBlock(selection.selectionStart());
         line.isValid() && line.blockNumber() <= last; line = line.next()) {
        cursor.setPosition(line.position());
        const QString indent = indentOf(line.text());
        const bool usesTabs = indent.startsWith('\t');
        if (isOutward) {
            const int count = usesTabs ? 1 : std::min(indentWidth, static_cast<int>(indent.size()));
            cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor, count);
            cursor.removeSelectedText();
        } else {
            cursor.insertText(usesTabs ? "\t" : QString(indentWidth, ' '));
        }
    }
    cursor.endEditBlock();
}

/// A tab looks like spaces, and Python tells them apart.
void CodeEdit::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    SmoothPainter painter(viewport());
    for (QTextBlock line = firstVisibleBlock(); gutter_ != nullptr && line.isValid(); line = line.next()) {
        const QRectF place = blockBoundingGeometry(line).translated(contentOffset());
        if (place.top() > viewport()->height()) {
            break;
        }
        for (int column = 0; column < indentOf(line.text()).size(); ++column) {
            if (line.text()[column] == '\t') {
                const QTextLine laid = line.layout()->lineAt(0);
                const QPointF tail(place.left() + laid.cursorToX(column) + 2,
                                   place.top() + laid.height() / 2);
                const QPointF tip(place.left() + laid.cursorToX(column + 1) - 2, tail.y());
                painter.setPen(theme().muted);
                painter.drawLine(tail, tip);
                drawArrowHead(painter, tail, tip, theme().px(5), theme().muted);
            }
        }
    }
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    if (faultLine_ > 0 && textCursor().blockNumber() + 1 == faultLine_) {
        centerCursor(); // a verdict brings the timeline, which takes room
    }
}

void CodeEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) {
        restyle();
    }
}

void CodeEdit::restyle() {
    // On the document, since a font on the widget would no longer follow the application's.
    document()->setDefaultFont(codeFont(14));
    setTabStopDistance(textWidth(QString(indentWidth, ' '), codeFont(14)));
    if (highlighter_ != nullptr) {
        highlighter_->rehighlight();
    }
    markFault(faultLine_);
    placeGutter();
}

void CodeEdit::placeGutter() {
    if (gutter_ == nullptr) {
        return;
    }
    const int width =
        qRound(textWidth(QString::number(std::max(99, blockCount())), codeFont(12))) + theme().px(14);
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, viewport()->y(), width, viewport()->height());
}

void CodeEdit::paintGutter(QPainter& painter, int width) const {
    painter.setFont(codeFont(12));
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF place = blockBoundingGeometry(line).translated(contentOffset());
        if (place.top() > viewport()->height()) {
            break;
        }
        const int number = line.blockNumber() + 1;
        painter.setPen(number == faultLine_ ? theme().current : theme().muted);
        painter.drawText(QRectF(0, place.top(), width - theme().px(8), QFontMetricsF(codeFont(14)).height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
    }
}

} // namespace searchlab
