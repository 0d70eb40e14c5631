#include "ui/problems/problem_kit.hpp"

#include "core/io/problem_reader.hpp"
#include "ui/problems/board/board_controls.hpp"
#include "ui/problems/board/board_stage.hpp"
#include "ui/problems/graph/graph_editor.hpp"
#include "ui/problems/grid/grid_controls.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/map/route_controls.hpp"
#include "ui/problems/map/route_picker.hpp"

namespace searchlab {
namespace {

std::function<Scene()> sceneWithAStar(const QString& kind, const QString& subject) {
    return [=] { return Scene{.problem = readProblem(kind, subject), .runs = {RunSpec{}}}; };
}

ProblemKit boardKit(const QString& kind, const QString& title, const QString& board) {
    return {
        kind, title, sceneWithAStar(kind, board), makeBoardControls, makeBoardStage, [](bool isMiniature) {
            return makeBoardPicture(!isMiniature);
        }};
}

} // namespace

const std::vector<ProblemKit>& problemKits() {
    static const std::vector<ProblemKit> kits{
        {"romania", "Romania", sceneWithAStar("romania", {}), makeRouteControls,
         [](Document& document, Player&) { return new MapStage(new RoutePicker(document)); },
         [](bool isMiniature) { return new MapView(isMiniature); }},
        boardKit("tiles", "Sliding tiles", "152403786"),
        boardKit("twiddle", "Twiddle", "423761589"),
        {"grid", "Grid", sceneWithAStar("grid", "city 33x19 2"), makeGridControls,
         [](Document& document, Player&) {
             auto* editor = new GridEditor(document);
             return new MapStage(editor, makeGridTools(document, *editor));
         },
         [](bool isMiniature) { return new GridView(isMiniature); }},
        {"graph", "Your graph", [] { return readLessonFile(":/graphs/first.searchlab").scenes.front(); },
         makeRouteControls,
         [](Document& document, Player&) {
             auto* editor = new GraphEditor(document);
             return new MapStage(editor, makeGraphTools(*editor));
         },
         [](bool isMiniature) { return new MapView(isMiniature); }},
    };
    return kits;
}

const ProblemKit& kitOf(const Problem& problem) {
    const auto kit = std::ranges::find(problemKits(), problem.kind(), &ProblemKit::kind);
    if (kit == problemKits().end()) {
        throw std::logic_error("The window has no kit for this kind of problem");
    }
    return *kit;
}

} // namespace searchlab
