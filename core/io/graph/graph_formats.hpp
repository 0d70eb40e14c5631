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

bool looksLikeProlog(const QString& text);
void readProlog(QStringView text, bool isDirected, GraphDraft& draft);
void readPrologEstimates(QStringView text, GraphDraft& draft);

/// An edge list or a multiline adjacency list, with a dict of attributes on each edge.
bool looksLikeNetworkx(const QString& text);
void readNetworkx(QStringView text, bool isDirected, GraphDraft& draft);

/// Names formats such as GML and Pajek's, and returns for any other text.
void refuseForeignFormat(const QString& text);

/// Returns false, having read nothing, if the sheet is no adjacency matrix.
bool readMatrix(const Sheet& sheet, bool isDirected, GraphDraft& draft);

/// The same for rows that each hold a node and its neighbours.
bool readAdjacencyLists(const Sheet& sheet, bool isDirected, GraphDraft& draft);

/// The same where neighbours need no costs, as in "S: A B".
bool readNeighbourLists(QStringView text, bool isDirected, GraphDraft& draft);

/// Lists of edges and of nodes, with or without headers.
void readLists(const Sheet& sheet, bool isDirected, GraphDraft& draft);

/// Replaces the draft's estimates with those in a table, a literal or facts. Returns the labels of a table
/// that has both ids and labels, by node; such a table need have no estimates.
QHash<int, QString> readEstimates(const QString& text, GraphDraft& draft);

} // namespace searchlab
