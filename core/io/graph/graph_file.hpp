#pragma once

#include "core/io/options.hpp"
#include "core/io/reading.hpp"
#include "core/problems/graph/graph_problem.hpp"

namespace searchlab {

using GraphProblemPtr = std::shared_ptr<const GraphProblem>;

/// Whether the text is in a format that holds only graphs, as rows of cells and literals are not.
bool namesGraphFormat(const QString& text);

/// Reads a graph in any format, told by its content, with the options from, to, estimates and directed.
/// Errors and warnings about the text begin with `source`, if there is one. Throws an InputError.
GraphProblemPtr readGraph(const QString& text, const Options& options, Warnings& warnings,
                          const QString& source = {});

/// The problem with the estimates of a table in place of its own. Throws an InputError.
GraphProblemPtr withEstimates(const GraphProblem& problem, const QString& table, Warnings& warnings);

enum class GraphFormat { Csv, Dot, GraphMl };

/// By its ending: .csv, .dot or .gv, .graphml. Empty for any other.
std::optional<GraphFormat> graphFormatOf(const QString& path);

/// Text that reads back as the same problem.
QString writeGraph(const GraphProblem& problem, GraphFormat format);

} // namespace searchlab
