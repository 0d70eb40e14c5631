#pragma once

#include "core/io/graph/graph_draft.hpp"

namespace searchlab {

/// Makes the node the start or a goal. Only warns of a name that is no node.
void offerEnd(const QString& name, bool isStart, qint64 line, GraphDraft& draft);

/// Lines such as "start: S" and "goal_states: G H" beside a list, and the rows of a node and its estimate
/// that course files put below them.
class StatedEnds {
public:
    explicit StatedEnds(const QString& text);

    /// The text with those lines left empty.
    const QString& rest() const { return rest_; }
    /// Once the draft holds the edges. Throws an InputError.
    void addTo(GraphDraft& draft) const;

private:
    struct Entry {
        QString name;
        QString value;
        qint64 line;
    };

    void takeEstimates(QStringList& lines);

    QString rest_;
    std::vector<Entry> ends_;
    std::vector<Entry> estimates_;
};

} // namespace searchlab
