#include "ui/python/script_actions.hpp"

#include "core/python/script_file.hpp"
#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"
#include "ui/document/failure.hpp"
#include "ui/widgets/callout.hpp"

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

void openScript(Document& document, const FileToOpen& file) {
    useScript(document, {file.name, textOfFile(file.bytes(), file.place()), {}, file.path, true});
    if (likelyFunctions(document.run().script->source).size() > 1) {
        showCode(document); // where the functions are listed to choose from
    }
}

void askForScript(Document& document, QWidget* anchor) {
    askForFile(*anchor, {tr("Open a heuristic"), {{tr("Python"), "py"}, {tr("All files")}}},
               [&document, anchor](const FileToOpen& file) {
                   if (const QString failure = failureOf([&] { openScript(document, file); });
                       !failure.isEmpty()) {
                       Callout::say(anchor, failure);
                   }
               });
}

} // namespace searchlab
