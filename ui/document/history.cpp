#include "ui/document/history.hpp"

#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"

#include <set>

namespace searchlab {
namespace {

/// Less the drawings in `counted`, which gains the others.
std::size_t bytesOf(const Lesson& lesson, std::set<const void*>& counted) {
    constexpr std::size_t bytesOfScene = 8192; // generous for a board and six runs
    std::size_t bytes = 0;
    for (const Scene& scene : lesson.scenes) {
        const Drawing drawing = drawingOf(*scene.problem);
        bytes += bytesOfScene + sizeof(QChar) * scene.notes.size();
        bytes += counted.insert(drawing.address).second ? drawing.bytes : 0;
    }
    return bytes;
}

} // namespace

Drawing drawingOf(const Problem& problem) {
    if (const auto* drive = dynamic_cast<const GridProblem*>(&problem)) {
        return {&drive->grid(), drive->grid().costs().size()};
    }
    if (problem.kind() != "graph") {
        return {};
    }
    // A place has its names and a list of arcs for each order, and an edge is in each list both ways.
    constexpr std::size_t bytesOfPlace = 400;
    constexpr std::size_t bytesOfEdge = 240;
    const Graph& graph = dynamic_cast<const GraphProblem&>(problem).graph();
    return {&graph, graph.places().size() * bytesOfPlace + graph.edges().size() * bytesOfEdge};
}

void History::push(Edit before) {
    future_.clear();
    past_.push_back(std::move(before));
    std::set<const void*> counted;
    std::size_t bytes = bytesOf(past_.back().revision.lesson, counted);
    const auto firstOver = std::find_if(past_.rbegin() + 1, past_.rend(), [&](const Edit& edit) {
        bytes += bytesOf(edit.revision.lesson, counted);
        return bytes > budget_;
    });
    past_.erase(past_.begin(), firstOver.base());
}

History::Edit History::exchange(std::deque<Edit>& from, std::deque<Edit>& to, Revision shown, Page page) {
    to.push_back({from.back().name, std::move(shown), from.back().page ? std::optional(page) : std::nullopt});
    Edit taken = std::move(from.back());
    from.pop_back();
    return taken;
}

} // namespace searchlab
