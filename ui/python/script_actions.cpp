#include "ui/python/script_actions.hpp"

#include "core/python/script_problem.hpp"
#include "core/text/text_file.hpp"
#include "core/text/tr.hpp"
#include "ui/document/failure.hpp"
#include "ui/widgets/callout.hpp"

namespace searchlab {

std::optional<Script> scriptInUse(const Document& document, ScriptRole role) {
    if (role == ScriptRole::Problem) {
        const auto scripted = asScripted(document.problem());
        return scripted ? std::optional(scripted->script()) : std::nullopt;
    }
    return role == ScriptRole::Search ? document.run().search : document.run().script;
}

void useScript(Document& document, const Script& script, ScriptRole role) {
    RunSpec run = document.run();
    if (role == ScriptRole::Problem) {
        document.editScene(tr("change of problem"), [&](Scene& scene) {
            const bool isOtherKind = !asScripted(scene.problem);
            scene.problem = std::make_shared<ScriptProblem>(script);
            scene.step = 0;
            for (RunSpec& each : scene.runs) {
                each.script = isOtherKind ? std::nullopt : each.script;
            }
        });
        return;
    }
    if (role == ScriptRole::Search) {
        const bool isKnown = run.search && run.search->title() == script.title();
        const Algorithm usual = canBeTraced(run.algorithm) ? run.algorithm : Algorithm::AStar;
        useSearchAs(document, script, isKnown ? usual : likelyAlgorithm(script).value_or(usual));
        return;
    }
    run.heuristic.clear();
    run.script = script;
    document.setRun(document.chosenRun(), run);
}

void useSearchAs(Document& document, const Script& search, Algorithm algorithm) {
    RunSpec run = withAlgorithm(document.run(), algorithm);
    run.search = search;
    document.setRun(document.chosenRun(), run);
}

Script suggestedScript(Document& document, ScriptRole role) {
    Script script = starterScript(*document.problem(), role);
    for (const ScriptShelf::Entry* entry : document.scripts().unsaved()) {
        script = entry->kind == shelfKindOf(role, *document.problem()) ? entry->script : script;
    }
    return script;
}

void showCode(Document& document, ScriptRole role) {
    if (role != ScriptRole::Heuristic || document.page() == Page::Code) {
        document.setView(Choice::Code, static_cast<int>(role));
        document.setPage(Page::Code);
    } else {
        document.setPage(Page::Heuristics);
        emit document.scripts().editorWanted();
    }
}

void writeOwnScript(Document& document) {
    if (!document.run().script) {
        useScript(document, suggestedScript(document, ScriptRole::Heuristic));
    }
    showCode(document);
}

void openScript(Document& document, const FileToOpen& file, ScriptRole role) {
    Script script{file.name, textOfFile(file.bytes(), file.place()), {}, file.path, true};
    if (file.path.isEmpty()) { // with no file behind it, it is unsaved from the start
        script.name =
            document.scripts().restore(shelfKindOf(role, *document.problem()), script.name, script.source);
    }
    useScript(document, script, role);
    // There the functions are listed to choose from.
    if (role != ScriptRole::Heuristic || document.page() == Page::Code ||
        likelyFunctions(script.source).size() > 1) {
        showCode(document, role);
    }
}

void askForScript(Document& document, QWidget* anchor, ScriptRole role) {
    askForFile(*anchor,
               {role == ScriptRole::Heuristic ? tr("Open a heuristic") : tr("Open your code"),
                {{tr("Python"), "py"}, {tr("All files")}}},
               [&document, anchor, role](const FileToOpen& file) {
                   if (const QString failure = failureOf([&] { openScript(document, file, role); });
                       !failure.isEmpty()) {
                       Callout::say(anchor, failure);
                   }
               });
}

} // namespace searchlab
