#include "ui/problems/board/board_controls.hpp"

#include "core/analysis/scramble.hpp"
#include "core/io/problem_reader.hpp"
#include "core/text/input_error.hpp"
#include "ui/document/background_work.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>

namespace searchlab {
namespace {

/// A bad board stays in the field to be corrected, while the last good one stays everywhere else.
class BoardField : public QLineEdit {
public:
    explicit BoardField(Document& document) : document_(document) {
        setAccessibleName("Board");
        setToolTip("Type or paste a board, such as 724 506 831, or a size, such as 4x4");
        connect(this, &QLineEdit::editingFinished, this, [this] { commit(); });
        document.watch(this, [this] { revert(); });
    }

    QSize sizeHint() const override { return {theme().px(175), QLineEdit::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {theme().px(120), sizeHint().height()}; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            revert();
            clearFocus();
            return;
        }
        QLineEdit::keyPressEvent(event);
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isModified()) {
            event->accept();
            clearFocus(); // so that the arrow keys step again
        }
    }

private:
    void revert() {
        setText(document_.problem()->text(document_.problem()->start()));
        setCursorPosition(0);
        Callout::dismiss(this);
    }

    void commit() {
        const BoardProblemPtr board = asBoard(document_.problem());
        if (!board || text() == board->text(board->start())) {
            setModified(false);
            Callout::dismiss(this);
            return;
        }
        try {
            document_.setProblem(withTypedStart(*board, text()), "typing");
        } catch (const InputError& error) {
            setModified(true);
            Callout::say(this, error.message());
        }
    }

    Document& document_;
};

class ScrambleButton : public Button {
public:
    explicit ScrambleButton(Document& document) : Button("Scramble"), document_(document) {
        setMenu(new QMenu(this));
        menu()->addAction("At random", this, [this] {
            scramble([](const BoardProblem& board, Random& random, const Task&) {
                return randomBoard(board, random);
            });
        });
        depths_ = menu()->addMenu("To an exact solution length");
        connect(&scrambling_, &BackgroundWork::failed, this,
                [this](const QString& message) { Callout::say(this, message); });
        connect(&scrambling_, &BackgroundWork::progressed, this,
                [this](const QString& activity) { Callout::say(this, activity + "…", Callout::Tone::Note); });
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
            [this](const ProblemPtr& scrambled) { document_.setProblem(scrambled, "scramble"); });
    }

    void findDeepest() {
        depths_->clear();
        depths_->addAction("Counting the boards…")->setEnabled(false);
        counting_.start([board = asBoard(document_.problem())](
                            const Task& task) { return deepestScramble(*board, task); },
                        [this](int deepest) { offerDepths(deepest); });
    }

    void offerDepths(int deepest) {
        depths_->clear();
        depths_->addAction(QString("Up to %1 on this board").arg(deepest))->setEnabled(false);
        for (int depth = 1; depth <= deepest; ++depth) {
            depths_->addAction(depth == 1 ? "1 move" : QString("%1 moves").arg(depth), this, [this, depth] {
                scramble([depth](const BoardProblem& board, Random& random, const Task& task) {
                    return boardAtDepth(board, depth, random, task);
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
    return group(row({captionLabel("Board"), new BoardField(document), new ScrambleButton(document)}));
}

} // namespace searchlab
