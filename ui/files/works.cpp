#include "ui/files/works.hpp"

#include "core/problems/graph/graph_problem.hpp"
#include "core/problems/grid/grid_problem.hpp"

#include <QFileInfo>

namespace searchlab {
namespace {

/// The graph or grid itself, apart from the two ends.
const void* drawingOf(const Problem& problem) {
    if (const auto* drive = dynamic_cast<const GridProblem*>(&problem)) {
        return &drive->grid();
    }
    return problem.kind() == "graph" ? &dynamic_cast<const GraphProblem&>(problem).graph() : nullptr;
}

bool holdsNewWork(const Scene& scene, const Scene& before) {
    return scene.title != before.title || scene.notes != before.notes ||
           drawingOf(*scene.problem) != drawingOf(*before.problem);
}

QString absolute(const QString& path) {
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

} // namespace

bool Work::isUnsaved() const {
    if (revision == keptRevision) {
        return false;
    }
    return !keptRevision || !path.isEmpty() || lesson.title != asOpened.title ||
           !std::ranges::equal(lesson.scenes, asOpened.scenes, std::not_fn(holdsNewWork));
}

QString Work::name() const {
    if (!path.isEmpty()) {
        return QFileInfo(path).fileName();
    }
    const QString kind = lesson.scenes.front().problem->kind();
    return !lesson.title.isEmpty()             ? "“" + lesson.title + "”"
           : kind == "graph" || kind == "grid" ? "the " + kind
                                               : "the lesson";
}

Works::Works(Document& document) : document_(document) {
    document.watch(this, [this] {
        const Document::Stamp stamp = document_.stamp();
        Work& work =
            all_.try_emplace(
                    stamp.work,
                    Work{{}, document_.lesson(), absolute(document_.lesson().path), 0, stamp.revision})
                .first->second;
        work.lesson = document_.lesson();
        work.revision = stamp.revision;
        emit changed();
    });
}

std::vector<Work*> Works::unsaved() {
    std::vector<Work*> found;
    for (auto& [id, work] : all_) {
        if (work.isUnsaved()) {
            found.push_back(&work);
        }
    }
    return found;
}

} // namespace searchlab
