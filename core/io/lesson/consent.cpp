#include "core/io/lesson/consent.hpp"

#include "core/python/script_problem.hpp"

namespace searchlab {

std::vector<Script> scriptsAwaitingConsent(std::span<const Scene> scenes) {
    std::vector<Script> scripts;
    const auto consider = [&](const std::optional<Script>& script) {
        if (script && !script->isAllowed &&
            std::ranges::count(scripts, script->source, &Script::source) == 0) {
            scripts.push_back(*script);
        }
    };
    for (const Scene& scene : scenes) {
        if (const auto scripted = asScripted(scene.problem)) {
            consider(scripted->script());
        }
        for (const RunSpec& run : scene.runs) {
            consider(run.script);
            consider(run.search);
        }
    }
    return scripts;
}

void allowScripts(Scene& scene) {
    if (const auto scripted = asScripted(scene.problem); scripted && !scripted->script().isAllowed) {
        Script script = scripted->script();
        script.isAllowed = true;
        scene.problem = std::make_shared<ScriptProblem>(script, scripted->route());
    }
    for (RunSpec& run : scene.runs) {
        for (std::optional<Script>* script : {&run.script, &run.search}) {
            if (*script) {
                (*script)->isAllowed = true;
            }
        }
    }
}

void loadProblem(Scene& scene, const Task& task) {
    if (const auto scripted = asScripted(scene.problem);
        scripted && scripted->awaitsLoading() && scripted->script().isAllowed) {
        scene.problem = scripted->loaded(task);
    }
}

} // namespace searchlab
