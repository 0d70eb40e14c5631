#include "ui/widgets/markdown.hpp"

#include "core/text/tr.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QUrl>

namespace searchlab {
namespace {

void replacePicturesByNames(QTextDocument& document) {
    std::vector<std::pair<int, QTextCharFormat>> pictures;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            for (int index = 0; range.format.isImageFormat() && index < range.length; ++index) {
                pictures.emplace_back(block.position() + range.start + index, range.format);
            }
        }
    }
    std::ranges::reverse(pictures);
    for (const auto& [position, format] : pictures) {
        const QString name = format.stringProperty(QTextFormat::ImageAltText);
        QTextCursor cursor(&document);
        cursor.setPosition(position);
        cursor.deleteChar();
        cursor.insertText(tr("[picture: %1]").arg(name.isEmpty() ? format.toImageFormat().name() : name), {});
    }
}

/// For Markdown's own line break, Qt begins a new paragraph, which in a list is a new item.
QString withLineEndsMarked(const QString& markdown) {
    static const QRegularExpression mustEndThere(R"(^\s*(```|~~~|\[.+\]:|[-=*_ ]*$))");
    static const QRegularExpression trailingSpace(R"(([ \t]*|(?<!\\)\\)$)");
    QStringList lines = markdown.split('\n');
    for (QString& line : lines) {
        if (!line.contains(mustEndThere)) {
            line = line.left(line.indexOf(trailingSpace)) + ' ' + QChar::LineSeparator;
        }
    }
    return lines.join('\n');
}

/// A mark within a paragraph stays as its line break, and one at its end goes.
void breakMarkedLines(QTextDocument& document) {
    static const QRegularExpression mark(R"( ?\x{2028} ?)");
    for (QTextCursor found = document.find(mark); !found.isNull(); found = document.find(mark, found)) {
        found.removeSelectedText();
        if (!found.atBlockEnd()) {
            found.insertText(QString(QChar::LineSeparator));
        }
    }
}

} // namespace

void setNotesOf(QTextDocument& document, const QString& markdown) {
    // Read apart from any view: Qt loads a picture as soon as it lays one out.
    QTextDocument read;
    read.setDefaultFont(document.defaultFont());
    read.setMarkdown(withLineEndsMarked(markdown),
                     {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    replacePicturesByNames(read);
    breakMarkedLines(read);
    document.clear();
    QTextCursor cursor(&document);
    cursor.insertFragment(QTextDocumentFragment(&read));
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(block == document.begin() ? 0 : theme().px(block.textList() != nullptr ? 2 : 6));
        format.setBottomMargin(0);
        format.setNonBreakableLines(false);
        QTextCursor whole(block);
        whole.setBlockFormat(format);
        if (format.headingLevel() > 0) { // Qt 6.4 forgets the heading at its first emphasis
            QTextCharFormat heading;
            heading.setFontWeight(QFont::Bold);
            heading.setProperty(QTextFormat::FontSizeAdjustment, format.headingLevel() < 3 ? 1 : 0);
            whole.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            whole.mergeCharFormat(heading);
        }
    }
    document.setIndentWidth(theme().px(20));
}

void offerToOpen(QWidget& owner, const QUrl& link) {
    const QString address = link.toString(QUrl::FullyEncoded).left(300);
    if (link.scheme() == "https" || link.scheme() == "http") {
        ask(owner, tr("Open this address in your browser?\n\n%1").arg(address),
            {{tr("Cancel")}, {tr("&Open"), [link] { QDesktopServices::openUrl(link); }}}, 0);
    } else {
        ask(owner, tr("Only web addresses are opened, and this link leads to %1").arg(address), {{tr("OK")}});
    }
}

} // namespace searchlab
