#include "ui/problems/map/map_kit.hpp"

#include "core/io/any_file.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/map/audit_map.hpp"
#include "ui/problems/map/map_stage.hpp"
#include "ui/problems/map/map_tikz.hpp"
#include "ui/problems/map/route_controls.hpp"
#include "ui/problems/map/route_picker.hpp"
#include "ui/problems/own_kits.hpp"

namespace searchlab {

ProblemKit mapKit(const QString& kind, const QString& title) {
    return {
        .kind = kind,
        .title = title,
        .isUnderMore = false,
        .untitledName = tr("the graph"),
        .makeControls = makeRouteControls,
        .copy = [](const Problem& problem, const State&, const QWidget*) { return problemAsText(problem); },
        .paste = [](const Problem&, const QString&, const QWidget*) { return ProblemPtr(); },
        .makePicture = [](bool isMiniature) -> SearchView* { return new MapView(isMiniature); },
        .showsWholeSearch = true,
        .mostStepsListed = 12,
        .makeAuditView = makeMapAudit,
        .figureSize = {880, 520},
        .tikzPicture = mapTikz};
}

ProblemKit romaniaKit() {
    ProblemKit kit = mapKit("romania", tr("Romania"));
    kit.makeStage = [](Document& document, Player&) -> SearchView* {
        return new MapStage(new RoutePicker(document));
    };
    return kit;
}

} // namespace searchlab
