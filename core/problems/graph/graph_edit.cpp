#include "core/problems/graph/graph_edit.hpp"

#include "core/problems/graph/layout.hpp"
#include "core/text/input_error.hpp"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace searchlab {

GraphEdit GraphEdit::blank() {
    return {{{"S", {0, 0}}, {"G", {4 * layoutSpacing, 0}}}, {}, 0, {1}};
}

GraphEdit GraphEdit::of(const GraphProblem& problem) {
    GraphEdit edit{problem.graph().places(), problem.graph().edges(), problem.from(), problem.goals()};
    if (problem.kind() == "romania") {
        const HeuristicPtr straightLine = problem.heuristicNamed({}).make(problem, {});
        for (int place = 0; place < problem.graph().size(); ++place) {
            edit.places[place].estimate = std::floor(straightLine->estimate(State{place}));
        }
    }
    return edit;
}

std::shared_ptr<const GraphProblem> GraphEdit::problem(Graph::Positions positions) const {
    std::vector<Graph::Place> located = places;
    if (std::ranges::any_of(places, [](const Graph::Place& place) { return place.location.has_value(); })) {
        for (Graph::Place& place : located) {
            if (!place.location || !isProjectedTo(*place.location, place.position)) {
                place.location = unproject(place.position);
            }
        }
    }
    return std::make_shared<GraphProblem>(std::make_shared<Graph>(std::move(located), edges, positions), from,
                                          goals);
}

int GraphEdit::addPlace(QPointF position) {
    QSet<QString> taken;
    for (const Graph::Place& place : places) {
        taken.insert(place.name.toUpper());
    }
    QString name = "A";
    for (int count = 1; taken.contains(name); ++count) {
        name = count < 26 ? QString(QChar('A' + count)) : 'N' + QString::number(count - 25);
    }
    places.push_back({name, position});
    return static_cast<int>(places.size()) - 1;
}

void GraphEdit::removePlace(int place) {
    if (places.size() == 1) {
        throw InputError(tr("A search needs a start, so the last node stays."));
    }
    const auto renumber = [place](int& other) { other -= other > place ? 1 : 0; };
    places.erase(places.begin() + place);
    std::erase_if(edges, [&](const Graph::Edge& edge) { return edge.from == place || edge.to == place; });
    std::erase(goals, place);
    for (Graph::Edge& edge : edges) {
        renumber(edge.from);
        renumber(edge.to);
    }
    std::ranges::for_each(goals, renumber);
    from = from == place ? 0 : from;
    renumber(from);
}

void GraphEdit::rename(int place, const QString& name) {
    const QString tidy = name.simplified();
    if (tidy.isEmpty()) {
        throw InputError(tr("A node needs a name."));
    }
    if (std::ranges::any_of(tidy, [](QChar letter) { return letter.category() == QChar::Other_Control; })) {
        throw InputError(tr("A name cannot hold a control character."));
    }
    if (tidy != places[place].name && std::ranges::count(places, tidy, &Graph::Place::name) > 0) {
        throw InputError(tr("Another node is called %1.").arg(tidy));
    }
    places[place].name = tidy;
}

void GraphEdit::toggleGoal(int place) {
    if (std::erase(goals, place) == 0) {
        goals.push_back(place);
    }
}

} // namespace searchlab
