#include "ui/problems/map/map_kit.hpp"

#include "core/text/tr.hpp"
#include "ui/problems/map/audit_map.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/map/map_tikz.hpp"
#include "ui/problems/map/route_controls.hpp"
#include "ui/problems/map/route_picker.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {

ProblemKit mapKit(const QString& kind) {
    return {.kind = kind,
            .isUnderMore = false,
            .untitledName = tr("the graph"),
            .makeControls = makeRouteControls,
            .makePicture = [](bool isMiniature) -> SearchView* { return new MapView(isMiniature); },
            .showsWholeSearch = true,
            .mostStepsListed = 12,
            .makeAuditView = makeMapAudit,
            .figureSize = {880, 520},
            .tikzPicture = mapTikz};
}

ProblemKit romaniaKit() {
    ProblemKit kit = mapKit("romania");
    kit.makeStage = [](Document& document, Player& player) -> SearchView* {
        return new MapStage(new RoutePicker(document), nullptr, &player);
    };
    return kit;
}

} // namespace searchlab
