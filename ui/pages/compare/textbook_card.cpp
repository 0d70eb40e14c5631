#include "ui/pages/compare/textbook_card.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/profile.hpp"
#include "ui/widgets/text_table.hpp"

namespace searchlab {
namespace {

constexpr int textbookColumns = 4;

/// What the textbook promises of each run, and what it has counted so far.
Table textbookTable(const std::vector<RunReport>& reports, const std::vector<Snapshot>& snapshots) {
    const QStringList headings = profileHeadings();
    Table table{{{tr("run"), false, "run"},
                 {headings[0], false, "complete"},
                 {headings[1], false, "optimal"},
                 {headings[2], false, "time"},
                 {headings[3], false, "space"},
                 {tr("generated"), true, "generated"},
                 {tr("max frontier"), true, R"(max frontier)"},
                 {tr("answer"), false, "answer"}}};

    for (const Snapshot& snapshot : snapshots) {
        const Profile profile = profileOf(snapshot.rules.algorithm);
        const RunReport& report = reports[table.rows.size()];
        table.rows << QStringList{report.title,       profile.complete,
                                  profile.optimal,    profile.time,
                                  profile.space,      formatCount(snapshot.counters.generated),
                                  report.maxFrontier, report.verdict};
    }
    return table;
}

} // namespace

TextbookCard::TextbookCard()
    : table_(new TextTable(tr("Textbook results"), 14, 23)), footnote_(captionLabel(profileLegend())) {
    setLayout(column({{table_, 1}, footnote_}));
    footnote_->setWordWrap(true);
    table_->setToolTip(footnote_->text());
}

void TextbookCard::present(const std::vector<RunReport>& reports, const std::vector<Snapshot>& snapshots) {
    table_->setTable(textbookTable(reports, snapshots), [this, reports](int row, int column) {
        if (column == std::ssize(table().columns) - 1) {
            return CellLook{reports[row].colour, QFont::DemiBold};
        }
        return column > 0 && column <= textbookColumns ? CellLook{&Theme::accent} : CellLook{};
    });
    fitFootnote();
}

const Table& TextbookCard::table() const {
    return table_->table();
}

int TextbookCard::leastHeight() const {
    return table_->wholeHeight() + theme().px(14);
}

int TextbookCard::wantedHeight(int width) const {
    return leastHeight() + footnote_->heightForWidth(width - theme().px(22)) + theme().px(6);
}

void TextbookCard::resizeEvent(QResizeEvent* /*event*/) {
    fitFootnote();
}

void TextbookCard::fitFootnote() {
    footnote_->setVisible(height() >= wantedHeight(width()));
}

} // namespace searchlab
