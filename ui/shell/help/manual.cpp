#include "ui/shell/help/manual.hpp"

#include "core/io/lesson/markdown.hpp"
#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"
#include "core/wording/glossary.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/markdown.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace searchlab {
namespace {

constexpr double widestPicture = 700;

/// The other pages are reached by their links.
std::vector<std::pair<QString, QString>> manualContents() {
    return {{"guide.md", tr("Guide")},
            {glossaryPage, tr("Glossary")},
            {"shortcuts.md", tr("Keys")},
            {"compare.md", tr("Compare")},
            {"heuristics.md", tr("Heuristics")},
            {"your-code.md", tr("Your code")},
            {"python.md", tr("Heuristics in Python")},
            {"python-searches.md", tr("Searches in Python")},
            {"python-problems.md", tr("Problems in Python")},
            {"practice.md", tr("Practice")},
            {"assessment.md", tr("Exams and marking")},
            {"search-rules.md", tr("Search rules")},
            {"problems.md", tr("Problems")},
            {"editors.md", tr("Editors")},
            {"files.md", tr("Files")},
            {"lectures.md", tr("Lectures")},
            {"teaching.md", tr("A plan for teaching")},
            {"exports.md", tr("Exports")},
            {"saving.md", tr("Saving")},
            {"links.md", tr("Links")},
            {"browser.md", tr("In a browser")},
            {"command-line.md", tr("Command line")}};
}

QString glossaryAsMarkdown() {
    QString text = "# " + tr("Glossary") + "\n\n" +
                   tr("Point at one of these words anywhere in the window to read this there.");
    for (const GlossaryEntry& entry : glossary()) {
        text +=
            "\n\n**" + QString(entry.term).replace('*', "\\*") + ":** " + markdownOfPlainText(entry.meaning);
    }
    return text;
}

/// Qt takes these gaps from a font's size in points, which ours do not have.
void spaceParagraphs(QTextDocument& document) {
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isClose =
            cursor.currentTable() != nullptr || format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setTopMargin(theme().px(format.headingLevel() > 0 ? 18 : isClose ? 0 : 8));
        cursor.setBlockFormat(format);
    }
}

void styleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(theme().px(4));
            format.setTopMargin(theme().px(10));
            format.setBottomMargin(theme().px(6));
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            table->setFormat(format);
            for (int column = 0; column < table->columns(); ++column) {
                QTextBlockFormat left;
                left.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
                table->cellAt(0, column).firstCursorPosition().mergeBlockFormat(left);
            }
        }
    }
}

class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        setFrameShape(NoFrame);
        setOpenLinks(false);
        document()->setDocumentMargin(theme().px(14));
    }

    void open(const QString& page, const QString& section) {
        setMarkdown(page == glossaryPage ? glossaryAsMarkdown() : readTextFile(":/docs/" + page));
        spaceParagraphs(*document());
        styleTables(*document());
        moveCursor(QTextCursor::Start);
        static const QRegularExpression unspoken("[^a-z0-9 -]");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(unspoken).replace(' ', '-') == section) {
                document()->size(); // finishes the layout
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            }
        }
    }

    QVariant loadResource(int /*type*/, const QUrl& name) override {
        QImage picture = QImage(":/docs/" + name.path())
                             .scaledToWidth(qRound(theme().px(widestPicture) * devicePixelRatioF()),
                                            Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

class Manual : public QDialog {
public:
    explicit Manual(QWidget& window) : QDialog(&window) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Manual"));
        setLayout(row({contents_, {text_, 1}}));
        resize(QSize(theme().px(980), window.height() * 9 / 10).boundedTo(window.size()));
        contents_->setAccessibleName(tr("Contents"));
        contents_->setFrameShape(QFrame::NoFrame);
        contents_->setFixedWidth(theme().px(170));
        contents_->setSpacing(theme().px(3));
        for (const auto& [page, title] : manualContents()) {
            (new QListWidgetItem(title, contents_))->setData(Qt::UserRole, page);
        }
        text_->setFocus();
        connect(contents_, &QListWidget::currentItemChanged, this,
                [this](const QListWidgetItem* item) { turnTo(item->data(Qt::UserRole).toString()); });
        connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QString page = link.path().isEmpty() ? page_ : link.path();
            if (link.isRelative() && (page == glossaryPage || QFile::exists(":/docs/" + page))) {
                turnTo(page, link.fragment());
            } else {
                offerToOpen(*this, link);
            }
        });
    }

    void turnTo(const QString& page, const QString& section = {}) {
        const auto contents = manualContents();
        const auto entry = std::ranges::find(contents, page, &std::pair<QString, QString>::first);
        const QSignalBlocker blocker(contents_);
        contents_->setCurrentRow(static_cast<int>(entry - contents.begin()));
        page_ = page;
        text_->setAccessibleName(entry == contents.end() ? windowTitle() : entry->second);
        text_->open(page, section);
    }

private:
    QListWidget* contents_ = new QListWidget;
    ManualPage* text_ = new ManualPage;
    QString page_;
};

} // namespace

void showManual(QWidget& window, const QString& page) {
    auto* manual = new Manual(window);
    manual->turnTo(page);
    manual->show();
}

} // namespace searchlab
