#include "ui/problems/graph/graph_editor.hpp"
#include "ui/problems/map/map_kit.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {

ProblemKit graphKit() {
    ProblemKit kit = mapKit("graph");
    kit.firstScene = [](const QString&) { return readLessonFile(":/graphs/first.searchlab").scenes.front(); };
    kit.makeStage = [](Document& document, Player& player) -> SearchView* {
        auto* editor = new GraphEditor(document);
        return new MapStage(editor, makeGraphTools(*editor), &player);
    };
    return kit;
}

} // namespace searchlab
