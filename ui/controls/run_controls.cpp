#include "ui/controls/run_controls.hpp"

#include "core/text/tr.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {

RunHandle RunHandle::chosen(Document& document) {
    return {&document, [&document] { return document.chosenRun(); }};
}

RunHandle RunHandle::at(Document& document, std::size_t index) {
    return {&document, [index] { return index; }};
}

RunSpec RunHandle::run() const {
    RunSpec used = document->runs()[safeIndex()];
    if (document->page() == Page::Practice) {
        used.search.reset();
    }
    return used;
}

void RunHandle::change(const std::function<void(RunSpec&)>& edit) const {
    RunSpec changed = run();
    edit(changed);
    document->setRun(safeIndex(), changed);
}

QWidget* makeRunControls(Document& document) {
    const RunHandle handle = RunHandle::chosen(document);
    return group(row({makeAlgorithmChooser(handle, false),
                      captionLabel(tr("Heuristic")),
                      makeHeuristicChooser(handle),
                      makeParameterFields(handle),
                      {makeRulesButton(handle), 1}}));
}

} // namespace searchlab
