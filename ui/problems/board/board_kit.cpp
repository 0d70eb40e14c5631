#include "core/text/tr.hpp"
#include "ui/problems/board/board_clipboard.hpp"
#include "ui/problems/board/board_controls.hpp"
#include "ui/problems/board/board_ends.hpp"
#include "ui/problems/board/board_stage.hpp"
#include "ui/problems/board/board_view.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {
namespace {

StatePicture boardPicture(const ProblemPtr& problem) {
    const Shape shape = asBoard(problem)->shape();
    return {.paint = [shape](QPainter& painter, const QRectF& frame,
                             StateView cells) { paintSmallBoard(painter, frame, shape, cells); },
            .size = QSizeF(shape.columns, shape.rows) * 21,
            .fitsTrees = shape.cells() <= 25,
            .ground = &Theme::road,
            .leastShare = shape.cells() <= 9 ? 18.0 / 21 : 1};
}

TikzNode boardTabular(const Problem& problem, StateView cells) {
    const Shape& shape = dynamic_cast<const BoardProblem&>(problem).shape();
    QString text = "\\setlength{\\tabcolsep}{2pt}\\begin{tabular}{" + QString(shape.columns, 'c') + '}';
    for (int cell = 0; cell < shape.cells(); ++cell) {
        text += cell == 0 ? "" : shape.columnOf(cell) == 0 ? "\\\\" : "&";
        text += cells[cell] == blankTile ? "" : QString::number(cells[cell]);
    }
    return {text + "\\end{tabular}", 3 * shape.columns, shape.rows};
}

TikzPicture boardTikz(const Moment& moment) {
    const auto& problem = dynamic_cast<const BoardProblem&>(*moment.problem);
    const Shape& shape = problem.shape();
    const State cells = moment.state();
    // Not translated
    QString text;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cells[cell] != blankTile) {
            text += QString("\\node[unreached, %1rounded corners, minimum size=11mm, font=\\Large\\sffamily] "
                            "at (%2,%3) {%4};\n")
                        .arg(problem.goal().home(cells[cell]) == cell ? "fill=slgoal!15, " : "")
                        .arg(shape.columnOf(cell))
                        .arg(shape.rowOf(cell))
                        .arg(cells[cell]);
        }
    }
    text += "\\draw[gray, rounded corners] (-0.55,-0.55) rectangle " +
            tikzPoint({shape.columns - 0.45, shape.rows - 0.45}) + ";\n";
    return {"x=12mm, y=-12mm", text};
}

ProblemKit boardKit(const QString& kind) {
    return {.kind = kind,
            .isUnderMore = false,
            .makeControls = makeBoardControls,
            .makeEndsEditor = makeBoardEnds,
            .copy = copyBoard,
            .paste = pasteBoard,
            .statePicture = boardPicture,
            .makeStateWidget = [](const QString& name) -> StateWidget* { return new BoardView(name); },
            .makeStage = makeBoardStage,
            .makePicture =
                [](bool isMiniature) {
                    return makeStateOfStep(new BoardView(tr("Board of this step")), isMiniature);
                },
            .mostStepsListed = 36,
            .tikzPicture = boardTikz,
            .tikzNode = boardTabular};
}

} // namespace

ProblemKit tilesKit() {
    ProblemKit kit = boardKit("tiles");
    kit.makeSizeControls = [](Document& document) {
        return makeShapeChooser(document, {{2, 3}, {2, 4}, {3, 3}, {2, 5}, {3, 4}, {4, 4}, {5, 5}});
    };
    return kit;
}

ProblemKit twiddleKit() {
    ProblemKit kit = boardKit("twiddle");
    kit.makeSizeControls = [](Document& document) {
        return makeShapeChooser(document, {{2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}});
    };
    return kit;
}

} // namespace searchlab
