#include "ui/shell/assess/class_view.hpp"

#include "core/text/format.hpp"
#include "core/text/names.hpp"
#include "core/text/tr.hpp"
#include "ui/shell/assess/finding_view.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/text_table.hpp"

#include <QHeaderView>
#include <QLabel>

namespace searchlab {
namespace {

/// The student, the book's own cells, and the first mistake.
QStringList cellsOnScreen(const GradeRow& row) {
    const auto first = std::ranges::find_if(row.findings, [&](const Finding& finding) {
        return !finding.mistake.isEmpty() && finding.needsPerson == row.needsPerson();
    });
    return QStringList{row.student} + row.cells +
           QStringList{first == row.findings.end() ? QString() : first->mistake};
}

std::vector<Table::Column> columnsOnScreen(const Gradebook& book) {
    std::vector<Table::Column> columns = book.columns;
    columns.insert(columns.begin(), {tr("student")});
    columns.push_back({tr("first mistake")});
    return columns;
}

} // namespace

ClassView::ClassView()
    : sorter_(new Chooser(tr("Sort by"))), students_(new TextTable(tr("Class"), 14, 25)),
      mistakes_(new TextTable(tr("Commonest mistakes"), 14, 24)), finding_(new FindingView) {
    for (TextTable* table : {students_, mistakes_}) {
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        table->setFocusPolicy(Qt::StrongFocus);
    }
    auto* everyone =
        new Card(column({row({titleLabel(tr("The class")), stretch(), captionLabel(tr("Sort by")), sorter_}),
                         {students_, 1}}));
    fill(this, row({{column({{everyone, 7}, {new Card(column({{mistakes_, 1}})), 3}}), 6}, {finding_, 5}}));
    students_->horizontalHeader()->setSectionsClickable(true);
    connect(students_->horizontalHeader(), &QHeaderView::sectionClicked, this, &ClassView::sortBy);
    sorter_->onChoice([this](int column) { sortBy(column); });
    connect(students_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { openRow(index.row()); });
    connect(students_, &QTableView::clicked, this,
            [this](const QModelIndex& index) { openRow(index.row()); });
    connect(mistakes_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { filterBy(index.row()); });
}

void ClassView::setBook(Gradebook book) {
    shown_.clear();
    opened_ = nullptr;
    book_ = std::move(book);
    tallies_ = book_.mistakes();
    tallies_.insert(tallies_.begin(), {{}, book_.rows.size()});
    Table table{{{tr("Commonest mistakes; click one to see who made it")}, {tr("students"), true}}};
    for (const Gradebook::Tally& tally : tallies_) {
        table.rows << QStringList{tally.mistake.isEmpty() ? tr("Everyone") : tally.mistake,
                                  formatCount(tally.students)};
    }
    mistakes_->setTable(std::move(table), [this](int row, int /*column*/) {
        const bool isChosen = row < std::ssize(tallies_) && tallies_[row].mistake == mistake_;
        return isChosen ? CellLook{&Theme::ink, QFont::DemiBold, &Theme::well} : CellLook{};
    });
    sortColumn_ = 0;
    isDescending_ = false;
    filterBy(0);
}

void ClassView::filterBy(int row) {
    if (row < 0 || row >= std::ssize(tallies_)) {
        return;
    }
    mistake_ = tallies_[row].mistake;
    arrange();
    opened_ = nullptr;
    finding_->setStudent(nullptr);
    openRow(0);
    students_->scrollToTop();
    mistakes_->viewport()->update();
}

void ClassView::sortBy(int column) {
    isDescending_ = std::exchange(sortColumn_, column) == column && !isDescending_;
    arrange();
    students_->scrollToTop();
}

void ClassView::arrange() {
    shown_.clear();
    for (const GradeRow& row : book_.rows) {
        if (mistake_.isEmpty() || std::ranges::count(row.findings, mistake_, &Finding::mistake) > 0) {
            shown_.push_back(&row);
        }
    }
    Table table{columnsOnScreen(book_)};
    const auto precedes = [&](const GradeRow* a, const GradeRow* b) {
        const QString one = cellsOnScreen(*a)[sortColumn_];
        const QString other = cellsOnScreen(*b)[sortColumn_];
        if (table.columns[sortColumn_].isNumeric) { // a score that waits for a person comes first
            return std::pair(!one.isEmpty(), one.toDouble()) < std::pair(!other.isEmpty(), other.toDouble());
        }
        return one.isEmpty() != other.isEmpty() ? other.isEmpty()
                                                : foldedNamePrecedes(foldedName(one), foldedName(other));
    };
    std::ranges::stable_sort(shown_, [&](const GradeRow* a, const GradeRow* b) {
        return isDescending_ ? precedes(b, a) : precedes(a, b);
    });
    QStringList titles;
    std::ranges::transform(table.columns, std::back_inserter(titles), &Table::Column::title);
    sorter_->setChoices(titles, sortColumn_);
    table.columns[sortColumn_].title += isDescending_ ? " ▾" : " ▴";
    for (const GradeRow* row : shown_) {
        table.rows << cellsOnScreen(*row);
    }
    students_->setTable(std::move(table), [this](int row, int /*column*/) {
        const GradeRow* student = row < std::ssize(shown_) ? shown_[row] : nullptr;
        const bool isOpen = student == opened_;
        return CellLook{student != nullptr && student->needsPerson() ? &Theme::current : &Theme::ink,
                        isOpen ? QFont::DemiBold : QFont::Normal, isOpen ? &Theme::well : nullptr};
    });
}

void ClassView::openRow(int row) {
    if (row >= 0 && row < std::ssize(shown_) && std::exchange(opened_, shown_[row]) != shown_[row]) {
        finding_->setStudent(opened_, mistake_);
        students_->viewport()->update();
    }
}

} // namespace searchlab
