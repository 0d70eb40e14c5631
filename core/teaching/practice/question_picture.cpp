#include "core/teaching/practice/question_picture.hpp"

#include "core/playback/partway.hpp"

namespace searchlab {

std::shared_ptr<const Snapshot> withoutAnswers(Snapshot snapshot) {
    snapshot.frontier = std::vector<NodeView>(); // unlike clear(), this gives the memory back
    snapshot.successors = std::vector<Successor>();
    snapshot.working.reset();
    snapshot.startH.reset();
    snapshot.outcome.reset();
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

Snapshot withoutF(Snapshot snapshot) {
    if (snapshot.rules.priority >= Priority::F) {
        // Pictures write only g for a search that goes by it.
        snapshot.rules.priority = Priority::G;
        snapshot.rules.weight = 0;
        for (NodeView& node : snapshot.tree) {
            node.isBackedUp = false;
        }
        snapshot.series.clear();
        for (const NodeView& node : snapshot.expanded) {
            snapshot.series.push_back({.step = 1, .f = node.g}); // a grid is shaded over this range
        }
    }
    return snapshot;
}

Snapshot beforeSuccessors(Snapshot snapshot, const Problem& problem) {
    snapshot.frontier.clear(); // or undoing each successor would search it
    return rewoundTo(std::move(snapshot), 0, problem);
}

} // namespace searchlab
