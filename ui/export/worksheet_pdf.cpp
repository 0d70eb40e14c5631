#include "ui/export/worksheet_pdf.hpp"

#include "ui/board/board_view.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/export/sheet.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

Figure startAndGoal(const BoardProblemPtr& problem) {
    const auto titled = [&](const QString& title, const State& cells) {
        auto* board = new BoardView(title);
        board->setIsGoal(true); // no tints, which would give h away
        board->setBoard(problem, cells);
        QLabel* label = titleLabel(title);
        label->setAlignment(Qt::AlignCenter);
        return column({label, {board, 1}});
    };
    const std::shared_ptr<QWidget> pair(
        group(row({titled("Start", problem->start()), titled("Goal", problem->goal().cells)})));
    return figureOfWidget(pair, {460, 200});
}

void addQuestion(Sheet& sheet, const Exercise& exercise, const QString& title) {
    constexpr double rowHeight = 27;
    sheet.startPage();
    sheet.addText(title, 21, QFont::DemiBold);
    sheet.addText("Name:  " + QString(48, '_'));
    sheet.addGap(4);
    sheet.addText(exercise.task, 14, QFont::Medium);
    for (const QString& rule : exercise.rules) {
        sheet.addText("•  " + rule, 12);
    }
    const BoardProblemPtr board = asBoard(exercise.problem);
    sheet.addGap(4);
    sheet.addFigure(board ? startAndGoal(board) : problemFigure({exercise.problem}), 350);
    sheet.addGap(6);
    sheet.addText(exercise.estimates, 12);
    sheet.addGap(6);

    // The rows fill the page, so that their number does not give the answer away.
    const double height = board ? 1.6 * rowHeight : rowHeight;
    const qsizetype needed = exercise.trace.table.rows.size();
    const auto fitting = static_cast<qsizetype>((sheet.heightLeft() - 70) / height);
    Table empty{exercise.trace.table.columns};
    while (empty.rows.size() < (exercise.trace.isCutShort ? needed
                                : fitting >= needed       ? fitting
                                                          : needed / 5 * 5 + 5)) {
        empty.rows << QStringList{QString::number(empty.rows.size())};
    }
    sheet.addTable(empty, height, &exercise.trace.table);
    if (!exercise.trace.isCutShort) {
        sheet.addText("Path:  " + QString(80, '_') + "   Cost:  " + QString(10, '_'));
    }
}

/// A quarter turn, for a tree that is too wide to be read upright.
Figure onItsSide(const Figure& figure) {
    return {figure.size.transposed(), [figure](QPainter& painter) {
                painter.translate(0, figure.size.width());
                painter.rotate(-90);
                figure.paint(painter);
            }};
}

void addKey(Sheet& sheet, const Exercise& exercise, const QString& title) {
    constexpr double leastLegibleScale = 0.55;
    sheet.startPage();
    sheet.addText("Key: " + title, 21, QFont::DemiBold);
    sheet.addText(exercise.task, 12);
    sheet.addText(exercise.trace.heading, 12);
    sheet.addGap(4);
    sheet.addTable(exercise.trace.table);
    sheet.addText(exercise.path.isEmpty() ? "" : "Path: " + exercise.path, 14, QFont::DemiBold);
    sheet.addText(exercise.trace.ending);
    if (exercise.lastStep->tree.empty()) {
        return;
    }
    const Figure tree = treeFigure({exercise.problem, exercise.lastStep});
    const bool isTooWide =
        leastLegibleScale * tree.size.width() > sheet.width() && tree.size.width() > tree.size.height();
    if (isTooWide || leastLegibleScale * tree.size.height() > sheet.heightLeft() - 40) {
        sheet.startPage();
    }
    sheet.addGap(8);
    sheet.addText("Search tree", 14, QFont::DemiBold);
    sheet.addFigure(isTooWide ? onItsSide(tree) : tree, sheet.heightLeft() - 1);
}

} // namespace

QByteArray worksheetPdf(const std::vector<Exercise>& exercises) {
    const ThemeOverride onPaper(paperTheme());
    Sheet sheet;
    for (const auto add : {addQuestion, addKey}) {
        for (std::size_t index = 0; index < exercises.size(); ++index) {
            add(sheet, exercises[index],
                exercises.size() == 1 ? "Search by hand"
                                      : QString("Search by hand, variant %1").arg(index + 1));
        }
    }
    return sheet.toPdf();
}

} // namespace searchlab
