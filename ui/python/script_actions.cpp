#include "ui/python/script_actions.hpp"

#include "core/python/script_file.hpp"
#include "core/text/input_error.hpp"
#include "ui/widgets/callout.hpp"

#include <QFileDialog>

namespace searchlab {

void useScript(Document& document, const Script& script) {
    RunSpec run = document.run();
    run.heuristic.clear();
    run.script = script;
    document.setRun(document.chosenRun(), run);
}

void showCode(Document& document) {
    document.setPage(Page::Heuristics);
    emit document.scripts().editorWanted();
}

void writeOwnScript(Document& document) {
    if (!document.run().script) {
        Script script = starterScript(*document.problem());
        for (const ScriptShelf::Entry* entry : document.scripts().unsaved()) {
            script = entry->kind == document.problem()->kind() ? entry->script : script;
        }
        useScript(document, script);
    }
    showCode(document);
}

void openScript(Document& document, const QString& path) {
    useScript(document, readScript(path));
    if (likelyFunctions(document.run().script->source).size() > 1) {
        showCode(document); // where the functions are listed to choose from
    }
}

void askForScript(Document& document, QWidget* anchor) {
    const QString path = QFileDialog::getOpenFileName(anchor->window(), "Open a heuristic", {},
                                                      "Python (*.py);;All files (*)");
    try {
        if (!path.isEmpty()) {
            openScript(document, path);
        }
    } catch (const InputError& error) {
        Callout::say(anchor, error.message());
    }
}

} // namespace searchlab
