#include "ui/problems/board/goal_panel.hpp"

#include "core/io/problem_reader.hpp"
#include "core/problems/tiles/tile_rules.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/board/board_editor.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

constexpr int shortestSide = 2;

class GoalPanel : public QWidget {
public:
    explicit GoalPanel(Document& document) : document_(document) {
        editor_->setIsBare(true);
        fill(this, column({titleLabel(tr("Goal")),
                           {row({{editor_, 1}, column({rows_, columns_, variant_, stretch()})}), 1}}));
        connect(editor_, &BoardEditor::edited, this, [this](const State& cells, const QString& name) {
            document_.setProblem(board()->withBoards(board()->start(), cells), name);
        });
        rows_->onChoice([this](int /*index*/) { resizeBoard(rows_); });
        columns_->onChoice([this](int /*index*/) { resizeBoard(columns_); });
        variant_->onChoice([this](int index) { chooseVariant(index); });
        document.watch(this, [this] { refresh(); });
    }

private:
    BoardProblemPtr board() const { return asBoard(document_.problem()); }
    const TwiddleProblem* twiddle() const {
        return dynamic_cast<const TwiddleProblem*>(document_.problem().get());
    }

    void refresh() {
        const int longest = twiddle() != nullptr ? 4 : 10;
        QStringList rows;
        QStringList columns;
        for (int side = shortestSide; side <= longest; ++side) {
            rows << trn("%n row", "%n rows", side);
            columns << trn("%n column", "%n columns", side);
        }
        editor_->setBoard(board(), board()->goal().cells, true);
        rows_->setChoices(rows, board()->shape().rows - shortestSide);
        columns_->setChoices(columns, board()->shape().columns - shortestSide);
        const bool isEditable = !document_.isPresenting();
        editor_->setEnabled(isEditable);
        for (Chooser* chooser : {rows_, columns_, variant_}) {
            chooser->setVisible(isEditable);
        }
        Callout::dismiss(rows_);
        Callout::dismiss(columns_);
        if (twiddle() != nullptr) {
            variant_->setAccessibleName(tr("Turns"));
            variant_->setChoices({tr("Both ways"), tr("Clockwise"), tr("Anticlockwise")},
                                 static_cast<int>(twiddle()->turns()));
        } else {
            variant_->setPlaceholderText(tr("Own goal"));
            variant_->setChoices({tr("Blank last"), tr("Blank first"), tr("Spiral")},
                                 tileGoalNames().indexOf(goalNameOf(*board())));
        }
    }

    void resizeBoard(QWidget* field) {
        const Shape shape{rows_->currentIndex() + shortestSide, columns_->currentIndex() + shortestSide};
        try {
            if (shape != board()->shape()) {
                document_.setProblem(withTypedStart(*board(), shape.text()), tr("change of size"));
            }
        } catch (const InputError& error) {
            refresh();
            Callout::say(field, error.message(), Callout::Tone::Fault, Qt::RightEdge);
        }
    }

    void chooseVariant(int index) {
        const BoardProblemPtr old = board();
        if (twiddle() != nullptr) {
            document_.setProblem(std::make_shared<TwiddleProblem>(old->shape(), old->start(),
                                                                  old->goal().cells,
                                                                  static_cast<Turns>(index)),
                                 tr("change of turns"));
        } else {
            document_.setProblem(
                old->withBoards(old->start(), namedTileGoal(tileGoalNames()[index], old->shape())),
                tr("change of goal"));
        }
    }

    Document& document_;
    BoardEditor* editor_ = new BoardEditor(tr("Goal board"));
    Chooser* rows_ = new Chooser(tr("Rows"));
    Chooser* columns_ = new Chooser(tr("Columns"));
    Chooser* variant_ = new Chooser(tr("Named goal"));
};

} // namespace

QWidget* makeGoalPanel(Document& document) {
    return new GoalPanel(document);
}

} // namespace searchlab
