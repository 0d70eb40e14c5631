#include "ui/shell/help_menu.hpp"

#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QDialog>
#include <QMenu>
#include <QTextBrowser>
#include <QTextTable>

namespace searchlab {
namespace {

/// The manual's page of keys is compiled in, so the two cannot differ.
void showKeys(QWidget& window) {
    auto* page = new QTextBrowser;
    page->setAccessibleName(tr("Keys"));
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(theme().px(14));
    page->setMarkdown(readTextFile(":/shortcuts.md"));
    for (QTextFrame* frame : page->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(theme().px(2));
            format.setTopMargin(theme().px(10));
            format.setColumnWidthConstraints({QTextLength(QTextLength::PercentageLength, 38),
                                              QTextLength(QTextLength::PercentageLength, 62)});
            table->setFormat(format);
            for (int column = 0; column < table->columns(); ++column) {
                QTextBlockFormat left;
                left.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
                table->cellAt(0, column).firstCursorPosition().mergeBlockFormat(left);
            }
        }
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys"));
    fill(dialog, row({page}));
    dialog->resize(theme().px(760), window.height() * 9 / 10);
    dialog->show();
}

} // namespace

void fillHelpMenu(QMenu& menu, QWidget& window) {
    menu.addAction(tr("Keys"), Qt::Key_F1, &window, [&window] { showKeys(window); });
    menu.addAction(tr("About Search Lab"), &window, [&window] {
        ask(window,
            tr("Search Lab %1\n\nThe map of Romania is from Russell and Norvig’s “Artificial Intelligence: A "
               "Modern Approach”.\nBuilt with Qt and Qt Charts, under GPLv3.")
                .arg(SEARCHLAB_VERSION),
            {{tr("OK")}});
    });
}

} // namespace searchlab
