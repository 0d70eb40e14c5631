#include "core/io/graph/graph_file.hpp"

#include "core/io/columns.hpp"
#include "core/io/graph/graph_formats.hpp"
#include "core/io/graph/literal_graph.hpp"
#include "core/io/graph/stated_ends.hpp"
#include "core/text/text_file.hpp"

namespace searchlab {
namespace {

/// Returns false, having read nothing, for a format that may leave the edges' direction open.
bool readDirectedFormat(const QString& text, GraphDraft& draft) {
    if (QStringView(text).trimmed().startsWith('<')) {
        readXmlGraph(text, draft);
    } else if (looksLikeDot(text)) {
        readDot(text, draft);
    } else if (looksLikeCs188(text)) {
        readCs188(text, draft);
    } else {
        return false;
    }
    return true;
}

void readRows(const QString& text, bool isDirected, GraphDraft& draft) {
    refuseForeignFormat(text);
    const StatedEnds ends(text);
    const Sheet sheet(ends.rest(), mostGraphRows);
    const bool hasHeader = openingHeader(text).has_value();
    if (!readMatrix(sheet, isDirected, draft) && !readAdjacencyLists(sheet, isDirected, draft) &&
        (hasHeader || !readNeighbourLists(ends.rest(), isDirected, draft))) {
        readLists(sheet, isDirected, draft);
    }
    ends.addTo(draft);
}

void readAnyFormat(const QString& text, bool isDirected, GraphDraft& draft) {
    if (readDirectedFormat(text, draft)) {
        if (isDirected) {
            draft.warnings().add(
                tr("This format says which way each edge goes, so “directed” changes nothing."));
        }
    } else if (looksLikeProlog(text)) {
        readProlog(text, isDirected, draft);
    } else if (looksLikeNetworkx(text)) {
        readNetworkx(text, isDirected, draft);
    } else if (looksLikeSource(text)) {
        readLiteralGraph(Source(text), isDirected, draft);
    } else {
        readRows(text, isDirected, draft);
    }
}

/// Unless that would give two places one name.
void relabel(std::vector<Graph::Place>& places, const QHash<int, QString>& labels) {
    QHash<QString, int> uses;
    for (int node = 0; node < std::ssize(places) && !labels.isEmpty(); ++node) {
        ++uses[places[node].name];
        uses[labels.value(node)] += labels.value(node) != places[node].name ? 1 : 0;
    }
    for (int node = 0; node < std::ssize(places); ++node) {
        const QString label = labels.value(node, places[node].name);
        if (label != places[node].name && uses.value(label) == 1) {
            const QString old = std::exchange(places[node].name, label);
            places[node].id = places[node].id.isEmpty() ? old : places[node].id;
        }
    }
}

} // namespace

bool namesGraphFormat(const QString& text) {
    return QStringView(text).trimmed().startsWith('<') || looksLikeDot(text) || looksLikeCs188(text) ||
           looksLikeProlog(text) || looksLikeNetworkx(text);
}

GraphProblemPtr readGraph(const QString& text, const Options& options, Warnings& warnings,
                          const QString& source) {
    GraphDraft draft(warnings);
    warnings.from(source, [&] {
        readAnyFormat(text, options.has("directed"), draft);
        if (draft.size() == 0) {
            throw InputError(tr("There is no graph here. List one edge a line, as in: Arad, Sibiu, 140"));
        }
    });
    if (options.has("estimates")) {
        const QString table = readTextFile(options.value("estimates"));
        warnings.from(options.value("estimates"), [&] { readEstimates(table, draft); });
    }
    return draft.finish(options.has("from") ? std::optional(options.value("from")) : std::nullopt,
                        options.values("to"));
}

GraphProblemPtr withEstimates(const GraphProblem& problem, const QString& table, Warnings& warnings) {
    GraphDraft draft(warnings);
    std::vector<Graph::Place> places = problem.graph().places();
    for (const Graph::Place& place : places) {
        const int node = draft.node(place.name, 0);
        if (place.estimate) {
            draft.setEstimate(node, *place.estimate, 0);
        }
    }
    relabel(places, readEstimates(table, draft));
    draft.warnOfGaps();
    for (int node = 0; node < draft.size(); ++node) {
        places[node].estimate = draft.place(node).estimate;
    }
    const auto graph =
        std::make_shared<Graph>(std::move(places), problem.graph().edges(), problem.graph().positions());
    return std::make_shared<GraphProblem>(graph, problem.from(), problem.goals());
}

} // namespace searchlab
