#include "ui/export/exam_pdf.hpp"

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
    paper.addFigure(isTooWide ? onItsSide(tree) : tree,
                    std::min(paper.heightLeft() - 1, isTooWide ? infinity : 420));
}

double rowHeightOf(const Exam& exam) {
    return exam.drawn->traits().namesStates ? 28 : 44;
}

/// A short table stays on one page with the words that lead up to it.
double heightToKeep(std::span<const Block> rest, const Exam& exam) {
    const auto table = std::ranges::find_if(rest.first(std::min<std::size_t>(rest.size(), 3)),
                                            [](const Block& block) { return !block.table.rows.isEmpty(); });
    const std::size_t lines = table - rest.begin();
    return lines == 3 || table == rest.end()
               ? 0
               : 50.0 * static_cast<double>(lines) + 36 +
                     rowHeightOf(exam) * std::min<double>(table->table.rows.size(), 10);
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
            paper.addFigure(figure, 420);
            paper.addGap(6);
            break;
        case Block::Kind::Table: paper.addTable(block.table); break;
        case Block::Kind::Form: paper.addTable(block.table, rowHeightOf(exam), &block.filled); break;
        case Block::Kind::Tree: addTree(paper, block, exam); break;
        }
    }
    return paper;
}

} // namespace searchlab
