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

/// Gives the text that Graphviz draws, with a line for each line, cell or field of a record. A long label is
/// cut short, and is drawn only once however many nodes have it as their default.
class LabelDrawer {
public:
    QString draw(const Attribute& label, const DotNames& names, bool isRecord);

private:
    struct Drawn {
        QString written; ///< keeps the address in use
        QString text;
    };

    QHash<std::pair<const QChar*, bool>, Drawn> longLabels_; ///< by address, and whether it is a record's
};

} // namespace searchlab
