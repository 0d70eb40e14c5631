#pragma once

#include "core/io/graph/attributes.hpp"

namespace searchlab {

/// What the escapes \G, \N, \T and \H stand for.
struct DotNames {
    QString graph;
    QString node;
    QString tail;
    QString head;
};

/// The text that Graphviz draws, with a line for each line, cell or field of a record.
QString drawnLabel(const Attribute& label, const DotNames& names, bool isRecord = false);

} // namespace searchlab
