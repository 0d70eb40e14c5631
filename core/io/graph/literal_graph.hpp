#pragma once

#include "core/io/graph/graph_draft.hpp"
#include "core/io/literal/source.hpp"

// The graph in a Python or JSON text. A fault throws an InputError that names the line.
namespace searchlab {

/// With the estimates, positions, start and goals that stand beside it.
void readLiteralGraph(const Source& source, bool isDirected, GraphDraft& draft);
/// Only the estimates, for a graph that the draft holds already.
void readLiteralEstimates(const Source& source, GraphDraft& draft);

} // namespace searchlab
