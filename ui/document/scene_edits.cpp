#include "ui/document/scene_edits.hpp"

#include "core/analysis/audit/survey.hpp"
#include "core/engine/vocabulary.hpp"
#include "core/io/lesson/course.hpp"
#include "core/io/lesson/stops.hpp"
#include "core/python/script_problem.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

auto sceneAt(Lesson& lesson, std::size_t index) {
    return lesson.scenes.begin() + static_cast<std::ptrdiff_t>(index);
}

Scene sceneOnShow(const Document& document) {
    return document.lessonOnShow().scenes[document.sceneIndex()];
}

Scene withoutWords(Scene scene) {
    scene.title.clear();
    scene.notes.clear();
    scene.speakerNotes.clear();
    scene.stops.clear();
    return scene;
}

void insertCopy(Document& document, Scene copy, const QString& name) {
    const auto renamed = [&](Script script, ScriptRole role) {
        if (script.path.isEmpty()) { // under one name, both would change together
            script.name = document.scripts().freeName(shelfKindOf(role, *copy.problem), script.name);
        }
        return script;
    };
    for (RunSpec& run : copy.runs) {
        run.script = run.script ? std::optional(renamed(*run.script, ScriptRole::Heuristic)) : std::nullopt;
        run.search = run.search ? std::optional(renamed(*run.search, ScriptRole::Search)) : std::nullopt;
    }
    if (const auto scripted = asScripted(copy.problem)) {
        copy.problem = std::make_shared<ScriptProblem>(renamed(scripted->script(), ScriptRole::Problem),
                                                       scripted->route());
    }
    document.editLesson(name, [&](Lesson& lesson, std::size_t& scene) {
        lesson.scenes.insert(sceneAt(lesson, ++scene), copy);
    });
}

} // namespace

void newLesson(Document& document) {
    document.open({tr("New lesson"), {withoutWords(sceneOnShow(document))}});
}

void addScene(Document& document) {
    Scene next = withoutWords(sceneOnShow(document));
    next.step = 0;
    insertCopy(document, next, tr("new scene"));
}

void duplicateScene(Document& document) {
    insertCopy(document, sceneOnShow(document), tr("copy of a scene"));
}

void insertScenes(Document& document, const std::vector<Scene>& scenes) {
    document.editLesson(tr("copying in"), [&](Lesson& lesson, std::size_t& scene) {
        lesson.scenes.insert(sceneAt(lesson, ++scene), scenes.begin(), scenes.end());
    });
}

void removeScene(Document& document) {
    if (document.lesson().scenes.size() > 1) {
        document.editLesson(tr("removal of a scene"), [](Lesson& lesson, std::size_t& scene) {
            lesson.scenes.erase(sceneAt(lesson, scene));
            scene = std::min(scene, lesson.scenes.size() - 1);
        });
    }
}

void moveScene(Document& document, std::size_t from, std::size_t to) {
    if (from != to && std::max(from, to) < document.lesson().scenes.size()) {
        if (from != document.sceneIndex()) { // the document knows the scene on show by its place
            document.showScene(from);
        }
        document.editLesson(tr("move of a scene"), [=](Lesson& lesson, std::size_t& scene) {
            const Scene moved = lesson.scenes[from];
            lesson.scenes.erase(sceneAt(lesson, from));
            lesson.scenes.insert(sceneAt(lesson, to), moved);
            scene = to;
        });
    }
}

void renameScene(Document& document, std::size_t index, const QString& title) {
    if (title != document.lesson().scenes.at(index).title) {
        document.editLesson(tr("renaming"),
                            [&](Lesson& lesson, std::size_t&) { lesson.scenes[index].title = title; });
    }
}

bool turnScene(Document& document, int direction) {
    const std::size_t scene = document.sceneIndex() + direction;
    if (scene < document.lesson().scenes.size()) {
        document.showScene(scene);
        return true;
    }
    const std::optional<Lesson> beside = lessonBeside(document.lesson(), direction);
    if (beside) {
        document.open(*beside, direction > 0 ? 0 : beside->scenes.size() - 1);
    }
    return beside.has_value();
}

void toggleStop(Document& document, std::uint64_t step) {
    document.editLesson(tr("change of stops"), [step](Lesson& lesson, std::size_t& scene) {
        Stops& stops = lesson.scenes[scene].stops;
        if (stops.empty()) {
            stops = {0, unlimited};
        } else if (std::erase(stops, step) > 0) {
            return;
        }
        stops = parseStops(writeStops(stops) + ',' + writeStops({step}));
    });
}

QString nameOfScene(const Scene& scene) {
    if (!scene.title.isEmpty()) {
        return scene.title;
    }
    if (scene.page == Page::Code) {
        return tr("Your code");
    }
    if (scene.page == Page::Heuristics) {
        const RunSpec audited = auditedRun(scene.runs[scene.chosenRun], *scene.problem);
        return tr("Audit of %1").arg(heuristicOf(audited, *scene.problem).title);
    }
    return scene.page == Page::Compare ? distinguishRuns(scene.runs, *scene.problem).join(" · ")
                                       : describeRun(scene.runs[scene.chosenRun], *scene.problem);
}

} // namespace searchlab
