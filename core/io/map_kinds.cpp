#include "core/io/graph/graph_draft.hpp"
#include "core/io/grid/grid_file.hpp"
#include "core/io/grid/scenario.hpp"
#include "core/io/json.hpp"
#include "core/io/problem_kinds.hpp"
#include "core/problems/graph/graph_edit.hpp"
#include "core/problems/graph/romania.hpp"
#include "core/problems/grid/grid_generators.hpp"
#include "core/text/names.hpp"
#include "core/text/text_file.hpp"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace searchlab {
namespace {

ProblemPtr readRomania(const QString& subject, const Options& options, Warnings& /*warnings*/) {
    if (!subject.isEmpty()) {
        throw InputError(
            tr("romania takes its cities as --from and --to, so “%1” is one word too many.").arg(subject));
    }
    std::vector<int> goals;
    for (const QString& name : options.has("to") ? options.values("to") : QStringList{R"(Bucharest)"}) {
        goals.push_back(RomaniaProblem::cityNamed(name));
    }
    const int from = RomaniaProblem::cityNamed(options.value("from", R"(Arad)"));
    return std::make_shared<RomaniaProblem>(from, std::move(goals));
}

ProblemPtr readGraphFile(const QString& path, const Options& options, Warnings& warnings) {
    if (path.isEmpty()) {
        throw InputError(tr("graph needs a FILE, such as a list of edges with one a line."));
    }
    return readGraph(readTextFile(path), options, warnings, path);
}

ProblemPtr readGridFile(const QString& subject, const Options& options, Warnings& warnings) {
    static const QRegularExpression recipe(R"(^(open|maze|city)(?: (\d{1,9})x(\d{1,9}))?(?: (\d{1,18}))?$)");
    if (subject.isEmpty()) {
        throw InputError(tr("grid needs a FILE, or a recipe such as: maze 41x25 7"));
    }
    if (const auto match = recipe.match(subject); match.hasMatch() && !QFileInfo(subject).isFile()) {
        const QSize size = match.hasCaptured(2) ? QSize(match.captured(2).toInt(), match.captured(3).toInt())
                                                : usualGridSize;
        const auto landscape = static_cast<Landscape>(landscapeNames().indexOf(match.captured(1)));
        return withGridOptions(
            *generateGrid(landscape, size, match.hasCaptured(4) ? match.captured(4).toULongLong() : 1),
            options);
    }
    const QString text = readTextFile(subject);
    if (looksLikeScenario(text)) {
        return readingAt(subject, [&] { return openScenario(text, subject, options, warnings); });
    }
    return readGrid(text, options, warnings, subject);
}

double numberField(const QJsonObject& object, const QString& name, double least, double most = largestCost) {
    const double number = object[name].toDouble(std::nan(""));
    if (std::isnan(number) || number < least || number > most) {
        throw InputError(
            tr("“%1” must be a number from %2 to %3.").arg(name, formatCost(least), formatCost(most)));
    }
    return number;
}

QString nameField(const QJsonValue& value) {
    return value.toVariant().toString().simplified();
}

Graph::Place placeFromJson(const QJsonObject& node) {
    Graph::Place place{nameField(node["name"]), {}, {}, nameField(node["id"])};
    if (place.name.isEmpty() || place.name.size() > longestName) {
        throw InputError(tr("“name” must have 1 to %1 characters.").arg(longestName));
    }
    if (node.contains("x") || node.contains("y")) {
        place.position = {numberField(node, "x", -largestCost), numberField(node, "y", -largestCost)};
    }
    if (node.contains("latitude") || node.contains("longitude")) {
        if (node.contains("x")) {
            throw InputError(tr("Give either “x” and “y”, or “latitude” and “longitude”."));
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
        readEach("nodes", tr("node %1"), mostNodes,
                 {"name", "id", "x", "y", "latitude", "longitude", "estimate"},
                 [this](const QJsonObject& node) { addNode(node); });
        if (places_.empty()) {
            throw InputError(tr("“nodes” must be a list of at least one node."));
        }
        readEach("edges", tr("edge %1"), mostEdges, {"from", "to", "cost", "one-way"},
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
    void readEach(const QString& name, const QString& place, int most, const QStringList& fields,
                  const auto& read) const {
        const QJsonValue list = problem_[name];
        if ((!list.isArray() && !list.isUndefined()) || list.toArray().size() > most) {
            throw InputError(tr("“%1” must be a list of at most %2.").arg(name, formatCount(most)));
        }
        int number = 0;
        for (const auto& item : list.toArray()) {
            readingAt(place.arg(++number), [&] { read(checkedObject(item, fields)); });
        }
    }

    void addNode(const QJsonObject& node) {
        const Graph::Place& place = places_.emplace_back(placeFromJson(node));
        if (indices_.contains(place.name)) {
            throw InputError(tr("A second node is called %1.").arg(inQuotes(place.name)));
        }
        indices_.insert(place.name, static_cast<int>(places_.size()) - 1);
        if (place.location.has_value() != places_[0].location.has_value()) {
            throw InputError(tr("Give “latitude” and “longitude” for every node, or for none."));
        }
        if (std::exchange(isPlaced_, node.contains("x")) != node.contains("x") && places_.size() > 1) {
            throw InputError(tr("Give “x” and “y” for every node, or for none."));
        }
    }

    void addEdge(const QJsonObject& edge) {
        if (edge.contains("one-way") && !edge["one-way"].isBool()) {
            throw InputError(tr("“one-way” must be true or false."));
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
        throw InputError(
            name.isEmpty()
                ? tr("A node's name is missing.")
                : tr("There is no node %1. Did you mean %2?").arg(inQuotes(name), nearestName(name, names)));
    }

    const QJsonObject& problem_;
    std::vector<Graph::Place> places_;
    std::vector<Graph::Edge> edges_;
    QHash<QString, int> indices_;
    bool isPlaced_ = false;
};

ProblemPtr graphFromJson(const QJsonValue& value, const ProblemKind& /*kind*/) {
    return GraphFromJson(checkedObject(value, {"kind", "from", "to", "nodes", "edges"})).read();
}

ProblemPtr gridFromJson(const QJsonValue& value, const ProblemKind& /*kind*/) {
    const Options options = optionsOf(value, {"kind", "from", "to", "moves", "rows"});
    if (!options.has("from") || !options.has("to")) {
        throw InputError(tr("A grid needs “from” and “to”, each as \"X,Y\"."));
    }
    const auto grid = readingAt("rows", [&] { return gridFromRows(options.values("rows")); });
    return withGridOptions(GridProblem(grid, 0, 0, false), options);
}

JsonFields routeFields(const GraphProblem& problem) {
    QStringList goals;
    for (const int goal : problem.goals()) {
        goals << jsonString(problem.graph().places()[goal].name);
    }
    return {{"kind", jsonString(problem.kind())},
            {"from", jsonString(problem.text(problem.start()))},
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

QString romaniaAsJson(const Problem& problem) {
    return jsonLine(routeFields(dynamic_cast<const GraphProblem&>(problem)));
}

QString graphAsJson(const Problem& problem) {
    const auto& route = dynamic_cast<const GraphProblem&>(problem);
    return jsonObject(routeFields(route) + graphFields(route.graph()));
}

QString gridAsJson(const Problem& problem) {
    const auto& drive = dynamic_cast<const GridProblem&>(problem);
    return jsonObject({{"kind", jsonString(drive.kind())},
                       {"from", jsonString(drive.grid().text(drive.from()))},
                       {"to", jsonString(drive.grid().text(drive.to()))},
                       {"moves", drive.hasDiagonals() ? "8" : "4"},
                       {"rows", jsonList(jsonStrings(gridRows(drive.grid())))}});
}

std::vector<ProblemPtr> scenarioStarts(const QString& text, const Problem& problem) {
    std::vector<ProblemPtr> starts;
    for (const Query& query : readScenario(dynamic_cast<const GridProblem&>(problem), text)) {
        starts.push_back(query.problem);
    }
    return starts;
}

/// With the book's estimates as its table.
QString romaniaAsText(const Problem& problem, GraphFormat format) {
    return writeGraph(*GraphEdit::of(dynamic_cast<const GraphProblem&>(problem)).problem(), format);
}

QString graphAsText(const Problem& problem, GraphFormat format) {
    return writeGraph(dynamic_cast<const GraphProblem&>(problem), format);
}

QString gridAsText(const Problem& problem, GraphFormat /*format*/) {
    return writeGrid(dynamic_cast<const GridProblem&>(problem));
}

} // namespace

ProblemKind romaniaKind() {
    return {"romania",
            tr("Romania"),
            R"([--from CITY] [--to CITY])",
            "",
            {"from", "to"},
            readRomania,
            {plainFromJson, romaniaAsJson, nullptr, romaniaAsText},
            {"csv", "dot", "graphml"}};
}

ProblemKind graphKind() {
    return {"graph",
            tr("Your graph"),
            R"(FILE [--from NODE] [--to NODE]... [--estimates FILE] [--directed])",
            "",
            {"from", "to", "estimates", "directed"},
            readGraphFile,
            {graphFromJson, graphAsJson, nullptr, graphAsText},
            {"csv", "dot", "graphml"}};
}

ProblemKind gridKind() {
    return {"grid",
            tr("Grid"),
            R"(FILE [--from X,Y] [--to X,Y] [--moves 4|8])",
            R"(city 33x19 2)",
            {"from", "to", "moves"},
            readGridFile,
            {gridFromJson, gridAsJson, scenarioStarts, gridAsText},
            {"txt"}};
}

} // namespace searchlab
