#include "core/io/problem_json.hpp"

#include "core/io/graph/graph_draft.hpp"
#include "core/io/grid/grid_file.hpp"
#include "core/io/json.hpp"
#include "core/io/problem_reader.hpp"
#include "core/problems/twiddle/twiddle_problem.hpp"
#include "core/text/format.hpp"
#include "core/text/names.hpp"

#include <QJsonArray>

#include <cmath>

namespace searchlab {
namespace {

double numberField(const QJsonObject& object, const QString& name, double least, double most = largestCost) {
    const double number = object[name].toDouble(std::nan(""));
    if (std::isnan(number) || number < least || number > most) {
        throw InputError(
            QString("“%1” must be a number from %2 to %3.").arg(name, formatCost(least), formatCost(most)));
    }
    return number;
}

QString nameField(const QJsonValue& value) {
    return value.toVariant().toString().simplified();
}

Graph::Place placeFromJson(const QJsonObject& node) {
    Graph::Place place{nameField(node["name"]), {}, {}, nameField(node["id"])};
    if (place.name.isEmpty() || place.name.size() > longestName) {
        throw InputError(QString("“name” must have 1 to %1 characters.").arg(longestName));
    }
    if (node.contains("x") || node.contains("y")) {
        place.position = {numberField(node, "x", -largestCost), numberField(node, "y", -largestCost)};
    }
    if (node.contains("latitude") || node.contains("longitude")) {
        if (node.contains("x")) {
            throw InputError("Give either “x” and “y”, or “latitude” and “longitude”.");
        }
        place.location = {numberField(node, "latitude", -90, 90), numberField(node, "longitude", -180, 360)};
    }
    if (node.contains("estimate")) {
        place.estimate = node["estimate"] == "inf" ? infinity : numberField(node, "estimate", 0);
    }
    return place;
}

class GraphFromJson {
public:
    explicit GraphFromJson(const QJsonObject& problem) : problem_(problem) {}

    ProblemPtr read() {
        readEach("node", mostNodes, {"name", "id", "x", "y", "latitude", "longitude", "estimate"},
                 [this](const QJsonObject& node) { addNode(node); });
        if (places_.empty()) {
            throw InputError("“nodes” must be a list of at least one node.");
        }
        readEach("edge", mostEdges, {"from", "to", "cost", "one-way"},
                 [this](const QJsonObject& edge) { addEdge(edge); });
        const int from = readingAt("from", [this] { return indexOf(problem_["from"]); });
        std::vector<int> goals;
        for (const auto& goal :
             problem_["to"].isArray() ? problem_["to"].toArray() : QJsonArray{problem_["to"]}) {
            goals.push_back(readingAt("to", [&] { return indexOf(goal); }));
        }
        const auto positions =
            isPlaced_ || places_[0].location ? Graph::Positions::Given : Graph::Positions::LaidOut;
        return std::make_shared<GraphProblem>(
            std::make_shared<Graph>(std::move(places_), std::move(edges_), positions), from, goals);
    }

private:
    void readEach(const QString& noun, int most, const QStringList& fields, const auto& read) const {
        const QJsonValue list = problem_[noun + 's'];
        if ((!list.isArray() && !list.isUndefined()) || list.toArray().size() > most) {
            throw InputError(QString("“%1s” must be a list of at most %2.").arg(noun, formatCount(most)));
        }
        int number = 0;
        for (const auto& item : list.toArray()) {
            readingAt(noun + ' ' + QString::number(++number), [&] { read(checkedObject(item, fields)); });
        }
    }

    void addNode(const QJsonObject& node) {
        const Graph::Place& place = places_.emplace_back(placeFromJson(node));
        if (indices_.contains(place.name)) {
            throw InputError("A second node is called " + inQuotes(place.name) + '.');
        }
        indices_.insert(place.name, static_cast<int>(places_.size()) - 1);
        if (place.location.has_value() != places_[0].location.has_value()) {
            throw InputError("Give “latitude” and “longitude” for every node, or for none.");
        }
        if (std::exchange(isPlaced_, node.contains("x")) != node.contains("x") && places_.size() > 1) {
            throw InputError("Give “x” and “y” for every node, or for none.");
        }
    }

    void addEdge(const QJsonObject& edge) {
        if (edge.contains("one-way") && !edge["one-way"].isBool()) {
            throw InputError("“one-way” must be true or false.");
        }
        edges_.push_back({indexOf(edge["from"]), indexOf(edge["to"]),
                          edge.contains("cost") ? numberField(edge, "cost", 0) : 1,
                          edge["one-way"].toBool()});
    }

    int indexOf(const QJsonValue& value) const {
        const QString name = nameField(value);
        if (const auto found = indices_.find(name); found != indices_.end()) {
            return *found;
        }
        QStringList names = indices_.keys();
        names.sort();
        throw InputError(name.isEmpty() ? QString("A node's name is missing.")
                                        : "There is no node " + inQuotes(name) + ". Did you mean " +
                                              nearestName(name, names) + '?');
    }

    const QJsonObject& problem_;
    std::vector<Graph::Place> places_;
    std::vector<Graph::Edge> edges_;
    QHash<QString, int> indices_;
    bool isPlaced_ = false;
};

ProblemPtr gridFromJson(const Options& options) {
    if (!options.has("from") || !options.has("to")) {
        throw InputError("A grid needs “from” and “to”, each as \"X,Y\".");
    }
    const auto grid = readingAt("rows", [&] { return gridFromRows(options.values("rows")); });
    return withGridOptions(GridProblem(grid, 0, 0, false), options);
}

JsonFields routeFields(const GraphProblem& problem) {
    QStringList goals;
    for (const int goal : problem.goals()) {
        goals << jsonString(problem.graph().places()[goal].name);
    }
    return {{"from", jsonString(problem.text(problem.start()))},
            {"to", goals.size() == 1 ? goals[0] : '[' + goals.join(", ") + ']'}};
}

JsonFields graphFields(const Graph& graph) {
    const bool isPlaced = graph.positions() == Graph::Positions::Given && !graph.isGeographic();
    const QStringList names = jsonStrings(graph.names());
    QStringList nodes;
    for (const Graph::Place& place : graph.places()) {
        const QString estimate = !place.estimate               ? ""
                                 : std::isinf(*place.estimate) ? "\"inf\""
                                                               : exactNumber(*place.estimate);
        nodes << jsonLine({{"name", names[nodes.size()]},
                           {"id", place.id.isEmpty() ? "" : jsonString(place.id)},
                           {"x", isPlaced ? exactNumber(place.position.x()) : ""},
                           {"y", isPlaced ? exactNumber(place.position.y()) : ""},
                           {"latitude", place.location ? exactNumber(place.location->latitude) : ""},
                           {"longitude", place.location ? exactNumber(place.location->longitude) : ""},
                           {"estimate", estimate}});
    }
    QStringList edges;
    for (const Graph::Edge& edge : graph.edges()) {
        edges << jsonLine({{"from", names[edge.from]},
                           {"to", names[edge.to]},
                           {"cost", exactNumber(edge.cost)},
                           {"one-way", edge.oneWay ? "true" : ""}});
    }
    return {{"nodes", jsonList(nodes)}, {"edges", jsonList(edges)}};
}

JsonFields gridFields(const GridProblem& problem) {
    return {{"from", jsonString(problem.grid().text(problem.from()))},
            {"to", jsonString(problem.grid().text(problem.to()))},
            {"moves", problem.hasDiagonals() ? "8" : "4"},
            {"rows", jsonList(jsonStrings(gridRows(problem.grid())))}};
}

QString boardAsJson(const State& cells, const Shape& shape) {
    QString text;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        text += (cell == 0 ? "" : cell % shape.columns == 0 ? " / " : " ") + QString::number(cells[cell]);
    }
    return jsonString(text);
}

JsonFields boardFields(const BoardProblem& problem) {
    const auto* twiddle = dynamic_cast<const TwiddleProblem*>(&problem);
    const QString goalName = twiddle == nullptr ? goalNameOf(problem) : QString();
    return {
        {"board", boardAsJson(problem.start(), problem.shape())},
        {"goal",
         goalName.isEmpty() ? boardAsJson(problem.goal().cells, problem.shape()) : jsonString(goalName)},
        {"turns", twiddle == nullptr ? "" : jsonString(turnsNames()[static_cast<int>(twiddle->turns())])}};
}

} // namespace

ProblemPtr problemFromJson(const QJsonValue& value) {
    const ProblemKind& kind = problemKindNamed(value["kind"].toString());
    if (kind.name == "graph") {
        return GraphFromJson(checkedObject(value, {"kind", "from", "to", "nodes", "edges"})).read();
    }
    if (kind.name == "grid") {
        return gridFromJson(optionsOf(value, {"kind", "from", "to", "moves", "rows"}));
    }
    // Text with a line break is never taken for the name of a file.
    const auto typed = [](const QStringList& lines) {
        return lines.isEmpty() ? QString() : lines.join('\n') + '\n';
    };
    Options options = optionsOf(value, QStringList{"kind", "board"} + kind.options);
    if (options.has("goal")) {
        options.add("goal", typed(options.values("goal")));
    }
    return readProblem(kind.name, typed(options.values("board")), options);
}

QString problemAsJson(const Problem& problem) {
    JsonFields fields{{"kind", jsonString(problem.kind())}};
    if (const auto* route = dynamic_cast<const GraphProblem*>(&problem)) {
        fields += routeFields(*route);
        return problem.kind() == "graph" ? jsonObject(fields + graphFields(route->graph()))
                                         : jsonLine(fields);
    }
    if (const auto* drive = dynamic_cast<const GridProblem*>(&problem)) {
        return jsonObject(fields + gridFields(*drive));
    }
    return jsonLine(fields + boardFields(dynamic_cast<const BoardProblem&>(problem)));
}

} // namespace searchlab
