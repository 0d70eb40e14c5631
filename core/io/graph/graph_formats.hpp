#pragma once

#include "core/io/graph/graph_draft.hpp"
#include "core/io/sheet.hpp"

// One reader for each format of docs/files.md. All throw an InputError that names the line.
namespace searchlab {

inline constexpr qsizetype mostGraphRows = mostNodes + mostEdges + 1000;

bool looksLikeDot(QStringView text);
void readDot(QStringView text, GraphDraft& draft);

/// GraphML or AIspace.
void readXmlGraph(const QString& text, GraphDraft& draft);

bool looksLikeCs188(const QString& text);
void readCs188(QStringView text, GraphDraft& draft);

/// Returns false, having read nothing, if the sheet is no adjacency matrix.
bool readMatrix(const Sheet& sheet, bool isDirected, GraphDraft& draft);

/// The same for rows that each hold a node and its neighbours.
bool readAdjacencyLists(const Sheet& sheet, bool isDirected, GraphDraft& draft);

/// Lists of edges and of nodes, with or without headers.
void readLists(const Sheet& sheet, bool isDirected, GraphDraft& draft);

/// Replaces the draft's estimates with those in a table of names and numbers.
void readEstimates(const Sheet& sheet, GraphDraft& draft);

} // namespace searchlab
