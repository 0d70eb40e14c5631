#include "ui/problems/map/route_controls.hpp"

#include "core/problems/graph/graph_problem.hpp"
#include "core/text/tr.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

QWidget* makeRouteControls(Document& document) {
    auto* from = new Chooser(tr("From"));
    auto* to = new Chooser(tr("To"));
    QWidget* controls = group(row({captionLabel(tr("From")), from, captionLabel(tr("To")), to}));
    const auto route = [&document]() -> const GraphProblem& {
        return dynamic_cast<const GraphProblem&>(*document.problem());
    };

    from->onChoice([&document, route](int place) {
        document.setProblem(route().withEnds(place, route().goals()), tr("change of start"));
    });
    to->onChoice([&document, route](int place) {
        document.setProblem(route().withEnds(route().from(), {place}), tr("change of goal"));
    });
    document.watch(controls, [from, to, route] {
        const QStringList names = route().graph().names();
        const std::vector<int>& goals = route().goals();
        from->setChoices(names, route().from());
        to->setChoices(names, goals.size() == 1 ? goals.front() : -1);
        to->setPlaceholderText(trn("%n goal", "%n goals", goals.size()));
    });
    return controls;
}

} // namespace searchlab
