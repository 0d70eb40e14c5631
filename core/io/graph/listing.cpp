#include "core/io/graph/listing.hpp"

#include "core/search/cost.hpp"

#include <QSet>

#include <algorithm>

namespace searchlab {
namespace {

/// Adds one-way edges so that each node's stay in order. An edge and its mirror image go in as one, once both
/// are next in their lists.
class MirrorMerger {
public:
    MirrorMerger(const Listing& listing, std::vector<Graph::Edge> arcs, GraphDraft& draft)
        : listing_(listing), arcs_(std::move(arcs)), draft_(draft), mirrors_(arcs_.size(), -1),
          pending_(draft.size()), isWaiting_(draft.size()) {
        QHash<std::pair<int, int>, int> unmatched;
        for (int index = static_cast<int>(arcs_.size()) - 1; index >= 0; --index) {
            const Graph::Edge& arc = arcs_[index];
            pending_[arc.from].push_back(index);
            const auto back = unmatched.find({arc.to, arc.from});
            if (back != unmatched.end() && arc.from != arc.to && arcs_[*back].cost == arc.cost) {
                mirrors_[index] = *back;
                mirrors_[*back] = index;
                unmatched.erase(back);
            } else {
                unmatched.insert({arc.from, arc.to}, index);
            }
        }
    }

    void addAll() {
        for (int index = 0; index < std::ssize(arcs_); ++index) {
            const std::vector<int>& list = pending_[arcs_[index].from];
            while (!list.empty() && list.back() <= index) {
                addNextOf(arcs_[index].from);
            }
        }
    }

private:
    /// First come the edges that stand before its mirror image.
    void addNextOf(int node) {
        std::vector<int> waiting{node};
        while (!waiting.empty()) {
            const int from = waiting.back();
            const int index = pending_[from].back();
            const int to = arcs_[index].to;
            isWaiting_[from] = true;
            if (mirrors_[index] >= 0 && pending_[to].back() != mirrors_[index]) {
                if (!isWaiting_[to]) {
                    waiting.push_back(to);
                    continue;
                }
                // The lists wait for each other in a circle, so these two stay apart.
                mirrors_[mirrors_[index]] = -1;
                mirrors_[index] = -1;
            }
            add(index);
            // A mirror image may have been what the node below waited to add.
            const bool servesBoth = mirrors_[index] >= 0 && isWaiting_[to];
            do {
                isWaiting_[waiting.back()] = false;
                waiting.pop_back();
            } while (servesBoth && isWaiting_[to]);
        }
    }

    void add(int index) {
        const Graph::Edge& arc = arcs_[index];
        const Listing::Edge& listed = listing_.edges[index];
        draft_.addEdge(arc.from, arc.to, listed.cost, mirrors_[index] < 0, listed.line);
        pending_[arc.from].pop_back();
        if (mirrors_[index] >= 0) {
            pending_[arc.to].pop_back();
        }
    }

    const Listing& listing_;
    std::vector<Graph::Edge> arcs_;
    GraphDraft& draft_;
    std::vector<int> mirrors_;              ///< by arc, or -1
    std::vector<std::vector<int>> pending_; ///< by node: its arcs, the next one last
    std::vector<bool> isWaiting_;
};

void addListedNode(const Listing::Node& listed, GraphDraft& draft) {
    const int node = draft.node(listed.key, listed.line);
    draft.setLabel(node, listed.label, listed.line);
    draft.setRole(node, listed.role, listed.line);
    if (listed.estimate) {
        draft.setEstimate(node, *listed.estimate, listed.line);
    }
    if (listed.location) {
        draft.setLocation(node, *listed.location, listed.line);
    }
    if (listed.position) {
        draft.setPosition(node, *listed.position, listed.line);
    }
}

} // namespace

void Listing::addEdge(Edge edge) {
    if (edges.size() == 2 * mostEdges) {
        throw tooManyEdges(edge.line);
    }
    if (edge.cost != infinity) {
        edges.push_back(std::move(edge));
    }
}

void Listing::doubt(qint64 line, const QString& sentence) {
    constexpr qsizetype mostDoubts = 20;
    if (doubts.size() < mostDoubts &&
        std::ranges::none_of(doubts, [&](const auto& known) { return known.second == sentence; })) {
        doubts.emplace_back(line, sentence);
    }
}

bool Listing::hasCosts() const {
    return std::ranges::any_of(edges, [](const Edge& edge) { return edge.cost.has_value(); });
}

bool Listing::isLinked() const {
    QSet<QString> heads;
    for (const Node& node : nodes) {
        heads.insert(node.key);
    }
    for (const Edge& edge : edges) {
        heads.insert(edge.from);
    }
    return std::ranges::any_of(
        edges, [&](const Edge& edge) { return edge.to != edge.from && heads.contains(edge.to); });
}

void addListing(const Listing& listing, bool isDirected, GraphDraft& draft) {
    for (const auto& [line, sentence] : listing.doubts) {
        draft.warnings().add(atLine(line, sentence));
    }
    draft.setReferenceSystem(listing.referenceSystem);
    for (const Listing::Node& node : listing.nodes) {
        addListedNode(node, draft);
    }
    std::vector<Graph::Edge> arcs;
    for (const Listing::Edge& edge : listing.edges) {
        const int from = draft.node(edge.from, edge.line);
        arcs.push_back({from, draft.node(edge.to, edge.line), edge.cost.value_or(1)});
    }
    const auto isOneWay = [&](const Listing::Edge& edge) { return edge.isOneWay.value_or(isDirected); };
    if (std::ranges::all_of(listing.edges, isOneWay)) {
        MirrorMerger(listing, std::move(arcs), draft).addAll();
        return;
    }
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const Listing::Edge& edge = listing.edges[index];
        draft.addEdge(arcs[index].from, arcs[index].to, edge.cost, isOneWay(edge), edge.line);
    }
    draft.mergeReturnEdges();
}

void warnOfDirection(bool isDirected, GraphDraft& draft) {
    const auto& edges = draft.edges();
    if (!isDirected) {
        draft.warnings().add(tr("Nothing says which way the edges go, so they are read as two-way."));
        return;
    }
    QSet<std::pair<int, int>> ways;
    for (const Graph::Edge& edge : edges) {
        ways.insert({edge.from, edge.to});
    }
    const auto lone = std::ranges::find_if(
        edges, [&](const Graph::Edge& edge) { return edge.oneWay && !ways.contains({edge.to, edge.from}); });
    if (lone != edges.end()) {
        draft.warnings().add(tr("Edges lead only the way they are listed: from %1 to %2, say, but not back.")
                                 .arg(draft.place(lone->from).name, draft.place(lone->to).name));
    }
}

} // namespace searchlab
