#include "core/io/graph/graph_file.hpp"

#include "core/io/graph/graph_formats.hpp"
#include "core/io/text_file.hpp"

namespace searchlab {
namespace {

void readAnyFormat(const QString& text, bool isDirected, GraphDraft& draft) {
    const QStringView start = QStringView(text).trimmed();
    if (start.startsWith('<')) {
        readXmlGraph(text, draft);
    } else if (looksLikeDot(text)) {
        readDot(text, draft);
    } else if (looksLikeCs188(text)) {
        readCs188(text, draft);
    } else if (start.startsWith('{') || start.startsWith(u"graph [") || start.startsWith(u"graph\n[")) {
        throw InputError("Graphs in JSON or GML are not read. Save it as an edge list, DOT or GraphML.");
    } else {
        const Sheet sheet(text, mostGraphRows);
        if (!readMatrix(sheet, isDirected, draft) && !readAdjacencyLists(sheet, isDirected, draft)) {
            readLists(sheet, isDirected, draft);
        }
        return;
    }
    if (isDirected) {
        draft.warnings().add("This format says which way each edge goes, so “directed” changes nothing.");
    }
}

} // namespace

GraphProblemPtr readGraph(const QString& text, const Options& options, Warnings& warnings,
                          const QString& source) {
    GraphDraft draft(warnings);
    warnings.from(source, [&] {
        readAnyFormat(text, options.has("directed"), draft);
        if (draft.size() == 0) {
            throw InputError("There is no graph here. List one edge a line, as in: Arad, Sibiu, 140");
        }
    });
    if (options.has("estimates")) {
        const QString table = readTextFile(options.value("estimates"));
        warnings.from(options.value("estimates"), [&] { readEstimates(Sheet(table, mostGraphRows), draft); });
    }
    return draft.finish(options.has("from") ? std::optional(options.value("from")) : std::nullopt,
                        options.values("to"));
}

GraphProblemPtr withEstimates(const GraphProblem& problem, const QString& table, Warnings& warnings) {
    GraphDraft draft(warnings);
    std::vector<Graph::Place> places = problem.graph().places();
    for (const Graph::Place& place : places) {
        draft.node(place.name, 0);
    }
    readEstimates(Sheet(table, mostGraphRows), draft);
    draft.warnOfGaps();
    for (int node = 0; node < draft.size(); ++node) {
        places[node].estimate = draft.place(node).estimate;
    }
    const auto graph =
        std::make_shared<Graph>(std::move(places), problem.graph().edges(), problem.graph().positions());
    return std::make_shared<GraphProblem>(graph, problem.from(), problem.goals());
}

} // namespace searchlab
