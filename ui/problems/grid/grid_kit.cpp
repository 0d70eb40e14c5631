#include "core/text/tr.hpp"
#include "ui/problems/grid/audit_grid.hpp"
#include "ui/problems/grid/grid_controls.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {
namespace {

SearchView* makeGridStage(Document& document, Player& /*player*/) {
    auto* editor = new GridEditor(document);
    return new MapStage(editor, makeGridTools(document, *editor));
}

TikzPicture gridTikz(const Moment& moment) {
    const auto& problem = dynamic_cast<const GridProblem&>(*moment.problem);
    const TikzMarks marks(moment, problem.placeCount());
    const Grid& grid = problem.grid();
    QString text;
    for (int cell = 0; cell < grid.size(); ++cell) {
        const QString style = grid.isWall(cell)
                                  ? "fill=black!75"
                                  : marks.styleAt(cell) + (marks.isMeeting(cell) ? "" : ", draw=gray!50");
        const QString label = cell == problem.from() ? "S"
                              : cell == problem.to() ? "G"
                              : grid.cost(cell) > 1  ? QString::number(grid.cost(cell))
                                                     : "";
        text += QString("\\node[%1, inner sep=0pt, minimum size=5mm] at %2 {%3};\n")
                    .arg(style, tikzPoint(grid.point(cell)), label);
    }
    const QString number = R"(\node[font=\tiny, text=black!70] at %1 {%2};)" + QString('\n');
    for (int column = 0; column < grid.width(); ++column) {
        text += number.arg(tikzPoint(QPointF(column, -0.9)), QString::number(column));
    }
    for (int row = 0; row < grid.height(); ++row) {
        text += number.arg(tikzPoint(QPointF(-1, row)), QString::number(row));
    }
    const auto drawRoute = [&](const std::vector<int>& cells, const QString& style) {
        QStringList corners;
        for (const int cell : cells) {
            corners << tikzPoint(grid.point(cell));
        }
        text += "\\draw[" + style + ", opacity=0.7] " + corners.join(" -- ") + ";\n";
    };
    if (const std::vector<int> best = marks.bestRoute(); !best.empty()) {
        drawRoute(best, R"(solution, dashed)");
    }
    drawRoute(marks.route(), marks.routeStyle());
    return {"x=5mm, y=-5mm", text};
}

} // namespace

ProblemKit gridKit() {
    return {.kind = "grid",
            .isUnderMore = false,
            .untitledName = tr("the grid"),
            .makeControls = makeGridControls,
            .makeStage = makeGridStage,
            .makePicture = [](bool isMiniature) -> SearchView* { return new GridView(isMiniature); },
            .showsWholeSearch = true,
            .makeAuditView = makeGridAudit,
            .figureSize = {880, 520},
            .tikzPicture = gridTikz};
}

} // namespace searchlab
