#include "ui/export/worksheet_pdf.hpp"

#include "core/text/tr.hpp"
#include "ui/export/paper.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/state_widget.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

Figure startAndGoal(const ProblemPtr& problem) {
    const auto titled = [&](const QString& title, const State& state) {
        StateWidget* picture = kitOf(*problem).makeStateWidget(title);
        picture->setIsBare(true);
        picture->setState(problem, state, false);
        QLabel* label = titleLabel(title);
        label->setAlignment(Qt::AlignCenter);
        return column({label, {picture, 1}});
    };
    // A problem that names its states has its goal in the task, in words.
    const bool isPair = !problem->traits().namesStates;
    QBoxLayout* pictures = row({titled(tr("Start"), problem->start())});
    if (isPair) {
        pictures->addLayout(titled(tr("Goal"), problem->goalStates().front()));
    }
    return figureOfWidget(std::shared_ptr<QWidget>(group(pictures)),
                          isPair ? QSize(460, 200) : QSize(300, 150));
}

void addQuestion(Paper& paper, const Exercise& exercise, const QString& title) {
    constexpr double rowHeight = 27;
    paper.addText(title, 21, QFont::DemiBold);
    paper.addText(tr("Name:  %1").arg(QString(48, '_')));
    paper.addGap(4);
    paper.addText(exercise.task, 14, QFont::Medium);
    for (const QString& rule : exercise.rules) {
        paper.addText("•  " + rule, 12);
    }
    const bool isOneState = !kitOf(*exercise.problem).showsWholeSearch;
    paper.addGap(4);
    paper.addFigure(isOneState ? startAndGoal(exercise.problem) : problemFigure({exercise.problem}), 350);
    paper.addGap(6);
    paper.addText(exercise.estimates, 12);
    paper.addGap(6);

    // The rows fill the page, so that their number does not give the answer away.
    const double height = !exercise.problem->traits().namesStates ? 1.6 * rowHeight : rowHeight;
    const qsizetype needed = exercise.trace.table.rows.size();
    const auto fitting = static_cast<qsizetype>((paper.heightLeft() - 70) / height);
    Table empty{exercise.trace.table.columns};
    while (empty.rows.size() < (exercise.trace.isCutShort ? needed
                                : fitting >= needed       ? fitting
                                                          : needed / 5 * 5 + 5)) {
        empty.rows << QStringList{QString::number(empty.rows.size())};
    }
    paper.addTable(empty, height, &exercise.trace.table);
    if (!exercise.trace.isCutShort) {
        paper.addText(tr("Path:  %1   Cost:  %2").arg(QString(80, '_'), QString(10, '_')));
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

void addKey(Paper& paper, const Exercise& exercise, const QString& title) {
    constexpr double leastLegibleScale = 0.55;
    paper.addText(tr("Key: %1").arg(title), 21, QFont::DemiBold);
    paper.addText(exercise.task, 12);
    paper.addText(exercise.trace.heading, 12);
    paper.addGap(4);
    paper.addTable(exercise.trace.table);
    paper.addText(exercise.path.isEmpty() ? "" : tr("Path: %1").arg(exercise.path), 14, QFont::DemiBold);
    paper.addText(exercise.trace.ending);
    if (exercise.lastStep->tree.empty()) {
        return;
    }
    const Figure tree = treeFigure({exercise.problem, exercise.lastStep});
    const bool isTooWide =
        leastLegibleScale * tree.size.width() > paper.width() && tree.size.width() > tree.size.height();
    if (isTooWide || leastLegibleScale * tree.size.height() > paper.heightLeft() - 40) {
        paper.startPage();
    }
    paper.addGap(8);
    paper.addText(tr("Search tree"), 14, QFont::DemiBold);
    paper.addFigure(isTooWide ? onItsSide(tree) : tree, paper.heightLeft() - 1);
}

} // namespace

Export worksheetPdf(const std::vector<Exercise>& exercises) {
    const std::size_t count = exercises.size();
    return pdfInParts(Paper::a4, 2 * count, [exercises, count](PdfFile& pdf, std::size_t part) {
        const std::size_t variant = part % count;
        Paper paper;
        (part < count ? addQuestion : addKey)(paper, exercises[variant],
                                              count == 1 ? tr("Search by hand")
                                                         : tr("Search by hand, variant %1").arg(variant + 1));
        paper.printTo(pdf);
    });
}

} // namespace searchlab
