#include "ui/views/tree/tree_layout.hpp"

#include <unordered_map>

namespace searchlab {
namespace {

/// How far a subtree reaches to the left and right on each level, from its root.
using Outline = std::vector<std::pair<double, double>>;

/// Sets `next` as close beside `row` as their outlines allow, and returns its offset.
double setBeside(Outline& row, const Outline& next) {
    double offset = 0;
    for (std::size_t level = 0; level < std::min(row.size(), next.size()); ++level) {
        offset = std::max(offset, row[level].second - next[level].first);
    }
    for (std::size_t level = 0; level < next.size(); ++level) {
        if (level == row.size()) {
            row.emplace_back(next[level].first + offset, 0);
        }
        row[level].second = next[level].second + offset;
    }
    return offset;
}

/// An outline that is as far right on all those levels as this one is on any.
Outline wallBeside(const Outline& outline, std::size_t levels, double lane) {
    if (outline.empty()) {
        return {};
    }
    Outline wall(levels, {0, std::ranges::max(outline, {}, &Outline::value_type::second).second + lane});
    return wall;
}

} // namespace

// Reingold and Tilford's rule: lay out each subtree alone, push siblings together, centre their parent.
TreeLayout::TreeLayout(const std::vector<NodeView>& nodes, const std::vector<Reach>& reaches, double lane)
    : spots(nodes.size()) {
    std::unordered_map<std::uint64_t, int> indexOfId;
    std::vector<std::vector<int>> children(nodes.size());
    for (const NodeView& node : nodes) {
        const int index = static_cast<int>(parents.size());
        const auto parent = indexOfId.find(node.parent);
        parents.push_back(parent == indexOfId.end() ? -1 : parent->second);
        if (parents.back() >= 0) {
            children[parents.back()].push_back(index);
        }
        indexOfId.emplace(node.id, index);
    }

    std::vector<Outline> outlines(nodes.size());
    for (std::size_t index = nodes.size(); index-- > 0;) {
        Outline below;
        double last = 0;
        for (const int child : children[index]) {
            last = setBeside(below, std::exchange(outlines[child], {}));
            spots[child].setX(last);
        }
        for (const int child : children[index]) {
            spots[child] += QPointF(-last / 2, 1);
        }
        const Reach reach = reaches.empty() ? Reach{} : reaches[index];
        outlines[index] = {{-reach.left, reach.right}};
        for (const auto& [left, right] : below) {
            outlines[index].emplace_back(left - last / 2, right - last / 2);
        }
    }
    Outline forest;
    for (const Side side : {Side::Forward, Side::Backward}) {
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (parents[index] < 0 && nodes[index].side == side) {
                spots[index].setX(setBeside(forest, outlines[index]));
            }
        }
        // The two sides keep clear of each other on every level.
        forest = wallBeside(forest, nodes.size(), lane);
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        spots[index] += parents[index] < 0 ? QPointF() : spots[parents[index]];
    }
}

} // namespace searchlab
