#include "ui/export/exam_pdf.hpp"

#include "core/text/tr.hpp"
#include "ui/export/paper.hpp"
#include "ui/export/search_figures.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/problems/state_widget.hpp"
#include "ui/widgets/layouts.hpp"

#include <cmath>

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

/// A quarter turn, for a tree that is too wide to be read upright.
Figure onItsSide(const Figure& figure) {
    return {figure.size.transposed(), [figure](QPainter& painter) {
                painter.translate(0, figure.size.width());
                painter.rotate(-90);
                figure.paint(painter);
            }};
}

void addTree(Paper& paper, const Block& block, const Exam& exam) {
    constexpr double leastLegibleScale = 0.55;
    const Figure tree = treeFigure({exam.question.problem, exam.searches[block.run].lastStep});
    const bool isTooWide =
        leastLegibleScale * tree.size.width() > paper.width() && tree.size.width() > tree.size.height();
    if (isTooWide || leastLegibleScale * tree.size.height() > paper.heightLeft() - 40) {
        paper.startPage();
    }
    paper.addGap(8);
    paper.addText(block.text, 13, QFont::DemiBold);
    paper.addFigure(
        isTooWide ? onItsSide(tree) : tree,
        std::min(paper.heightLeft() - 1, isTooWide ? infinity : std::max(420.0, 0.7 * tree.size.height())));
}

constexpr double headingRow = 25;

double rowHeightOf(const Block& form, const Exam& exam) {
    return std::max(27 * form.lines, exam.drawn->traits().namesStates ? 0 : 43);
}

/// A short table stays on one page with the words that lead up to it.
double heightToKeep(std::span<const Block> rest, const Exam& exam) {
    double words = 0;
    for (const Block& block : rest.first(std::min<std::size_t>(rest.size(), 3))) {
        if (!block.table.rows.isEmpty()) {
            const bool isForm = block.kind == Block::Kind::Form;
            const double rows = std::min<double>((isForm ? block.filled : block.table).rows.size(), 10);
            return words + headingRow + (isForm ? rowHeightOf(block, exam) : headingRow) * rows;
        }
        words += 12 + 18 * std::ceil(static_cast<double>(block.text.size()) / 95);
    }
    return 0;
}

/// Rows to spare do not begin another page.
void addForm(Paper& paper, const Block& form, const Exam& exam) {
    const auto fitting = static_cast<qsizetype>((paper.heightLeft() - headingRow) / rowHeightOf(form, exam));
    Table table = form.table;
    if (fitting >= form.filled.rows.size()) {
        table.rows = table.rows.mid(0, fitting);
    }
    paper.addTable(table, rowHeightOf(form, exam), &form.filled);
}

} // namespace

Figure figureOfProblem(const ProblemPtr& problem) {
    if (!kitOf(*problem).showsWholeSearch) {
        return startAndGoal(problem);
    }
    constexpr int fewPlaces = 12;
    return problemFigure({problem}, problem->placeCount() <= fewPlaces ? QSize(690, 300) : QSize());
}

Paper paperOf(const Exam& exam, Copy copy, const Figure& figure, const QString& student) {
    const std::vector<Block> blocks = blocksOf(exam, copy, student);
    Paper paper;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        const bool leadsUp = block.kind == Block::Kind::Lead ||
                             (block.kind == Block::Kind::Text && blocks[index - 1].kind != Block::Kind::Lead);
        if (leadsUp && heightToKeep(std::span(blocks).subspan(index), exam) > paper.heightLeft()) {
            paper.startPage();
        }
        switch (block.kind) {
        case Block::Kind::Title: paper.addText(block.text, 21, QFont::DemiBold); break;
        case Block::Kind::Lead:
            paper.addGap(6);
            paper.addText(block.text, 13, QFont::DemiBold);
            break;
        case Block::Kind::Text: paper.addText(block.text); break;
        case Block::Kind::Rule: paper.addBullet(block.text, 12); break;
        case Block::Kind::Figure:
            paper.addFigure(figure, 380);
            paper.addGap(6);
            break;
        case Block::Kind::Table: paper.addTable(block.table); break;
        case Block::Kind::Form: addForm(paper, block, exam); break;
        case Block::Kind::Tree: addTree(paper, block, exam); break;
        }
    }
    return paper;
}

} // namespace searchlab
