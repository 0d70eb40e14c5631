#include "ui/problems/board/board_controls.hpp"

#include "core/io/problem_reader.hpp"
#include "core/search/random.hpp"
#include "core/text/tr.hpp"
#include "ui/document/background_work.hpp"
#include "ui/problems/typed_field.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"

#include <QMenu>
#include <QRandomGenerator>

namespace searchlab {
namespace {

class ScrambleButton : public Button {
public:
    explicit ScrambleButton(Document& document) : Button(tr("Scramble")), document_(document) {
        setMenu(new QMenu(this));
        menu()->addAction(tr("At random"), this, [this] {
            scramble([](const BoardProblem& board, Random& random, const Task&) {
                return board.randomState(random);
            });
        });
        depths_ = menu()->addMenu(tr("To an exact solution length"));
        connect(&scrambling_, &BackgroundWork::failed, this,
                [this](const QString& message) { Callout::say(this, message); });
        connect(&scrambling_, &BackgroundWork::progressed, this, [this](const QString& activity) {
            Callout::say(this, tr("%1…").arg(activity), Callout::Tone::Note);
        });
        connect(menu(), &QMenu::aboutToShow, this, [this] { findDeepest(); });
        document.watch(this, [this] {
            scrambling_.cancel();
            Callout::dismiss(this);
        });
    }

private:
    void scramble(const std::function<State(const BoardProblem&, Random&, const Task&)>& draw) {
        scrambling_.start(
            [draw, board = asBoard(document_.problem()),
             seed = QRandomGenerator::global()->generate64()](const Task& task) {
                Random random(seed);
                return board->withStart(draw(*board, random, task));
            },
            [this](const ProblemPtr& scrambled) { document_.setProblem(scrambled, tr("scramble")); });
    }

    void findDeepest() {
        depths_->clear();
        depths_->addAction(tr("Counting the boards…"))->setEnabled(false);
        counting_.start(
            [board = document_.problem()](const Task& task) { return board->deepestScramble(task); },
            [this](int deepest) { offerDepths(deepest); });
    }

    void offerDepths(int deepest) {
        depths_->clear();
        depths_->addAction(tr("Up to %1 on this board").arg(deepest))->setEnabled(false);
        for (int depth = 1; depth <= deepest; ++depth) {
            depths_->addAction(trn("%n move", "%n moves", depth), this, [this, depth] {
                scramble([depth](const BoardProblem& board, Random& random, const Task& task) {
                    return board.scramble(depth, random, task);
                });
            });
        }
    }

    Document& document_;
    QMenu* depths_ = nullptr;
    BackgroundWork scrambling_;
    BackgroundWork counting_;
};

} // namespace

QWidget* makeBoardControls(Document& document) {
    auto* field = new TypedField(tr("Board"), {120, 175}, [&document](const QString& text) {
        const BoardProblemPtr board = asBoard(document.problem());
        if (text != board->text(board->start())) {
            document.setProblem(withTypedStart(*board, text), tr("typing"));
        }
    });
    field->setToolTip(tr("Type or paste a board, such as 724 506 831, or a size, such as 4x4"));
    document.watch(field, [&document, field] {
        field->setValue(document.problem()->text(document.problem()->start()));
    });
    return group(row({captionLabel(tr("Board")), field, new ScrambleButton(document)}));
}

QWidget* makeShapeChooser(Document& document, const std::vector<Shape>& usual) {
    auto* chooser = new Chooser(tr("Size"));
    chooser->onChoice([&document, usual](int index) {
        const BoardProblemPtr board = asBoard(document.problem());
        if (index < std::ssize(usual) && usual[index] != board->shape()) {
            document.setProblem(withTypedStart(*board, usual[index].text()), tr("change of size"));
        }
    });
    document.watch(chooser, [&document, usual, chooser] {
        const auto titleOf = [](const Shape& shape) { return shape.text().replace("x", " × "); };
        const QString own = titleOf(asBoard(document.problem())->shape());
        QStringList titles;
        std::ranges::transform(usual, std::back_inserter(titles), titleOf);
        titles << own;
        titles.removeDuplicates();
        chooser->setChoices(titles, titles.indexOf(own));
    });
    return group(row({captionLabel(tr("Size")), chooser}));
}

} // namespace searchlab
