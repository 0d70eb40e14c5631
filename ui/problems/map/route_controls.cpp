#include "ui/problems/map/route_controls.hpp"

#include "core/problems/graph/graph_problem.hpp"
#include "core/text/format.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

QWidget* makeRouteControls(Document& document) {
    auto* from = new Chooser("From");
    auto* to = new Chooser("To");
    QWidget* controls = group(row({captionLabel("From"), from, captionLabel("To"), to}));
    const auto route = [&document]() -> const GraphProblem& {
        return dynamic_cast<const GraphProblem&>(*document.problem());
    };

    from->onChoice([&document, route](int place) {
        document.setProblem(route().withEnds(place, route().goals()), "change of start");
    });
    to->onChoice([&document, route](int place) {
        document.setProblem(route().withEnds(route().from(), {place}), "change of goal");
    });
    document.watch(controls, [from, to, route] {
        const QStringList names = route().graph().names();
        const std::vector<int>& goals = route().goals();
        from->setChoices(names, route().from());
        to->setChoices(names, goals.size() == 1 ? goals.front() : -1);
        to->setPlaceholderText(countOf(goals.size(), "goal"));
    });
    return controls;
}

} // namespace searchlab
