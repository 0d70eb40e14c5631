#include "core/engine/vocabulary.hpp"
#include "core/io/json.hpp"
#include "core/io/lesson/experiment_json.hpp"
#include "core/io/lesson/lesson.hpp"
#include "core/io/lesson/markdown.hpp"
#include "core/io/lesson/stops.hpp"
#include "core/io/problem_reader.hpp"
#include "core/io/python_kind.hpp"
#include "core/io/reading.hpp"
#include "core/python/script_problem.hpp"
#include "core/text/format.hpp"
#include "core/text/output.hpp"

namespace searchlab {
namespace {

QString optionalString(const QString& text) {
    return text.isEmpty() ? QString() : jsonString(text);
}

template <class Value>
QString optionalSetting(const std::optional<Value>& setting) {
    return setting ? jsonString(nameOf(*setting)) : QString();
}

/// Long notes are broken at spaces, which reading puts back.
QString notesAsJson(const QString& notes) {
    constexpr qsizetype lineLength = 90;
    const QStringList lines = wrapped(notes, lineLength);
    return lines.size() == 1 ? optionalString(notes) : jsonList(jsonStrings(lines));
}

QString runAsJson(const RunSpec& run) {
    const JsonFields fields{{"algorithm", jsonString(nameOf(run.algorithm))},
                            {"heuristic", optionalString(run.heuristic)},
                            {"weight", run.weight == 1 ? "" : exactNumber(run.weight)},
                            {"limit", run.limit ? exactNumber(*run.limit) : ""},
                            {"width", run.width ? QString::number(*run.width) : ""},
                            {"rules", run.preset == Preset::Aima ? "" : jsonString(nameOf(run.preset))},
                            {"goal-test", optionalSetting(run.goalTest)},
                            {"ties", optionalSetting(run.ties)},
                            {"order", optionalSetting(run.order)},
                            {"duplicates", optionalSetting(run.duplicates)}};
    if (!run.script && !run.search) {
        return jsonLine(fields);
    }
    return jsonObject(fields + JsonFields{{"script", run.script ? scriptAsJson(*run.script) : ""},
                                          {"search", run.search ? scriptAsJson(*run.search) : ""}});
}

/// Outside Compare a file shows its first run, and needs none that nobody asked for.
Scene asStored(Scene scene) {
    if (scene.page != Page::Compare) {
        const auto chosen = scene.runs.begin() + static_cast<std::ptrdiff_t>(scene.chosenRun);
        std::rotate(scene.runs.begin(), chosen, chosen + 1);
        if (scene.hasSuggestedRun && scene.chosenRun == 0) {
            scene.runs.pop_back();
        }
    }
    return scene;
}

QString viewAsJson(const ViewChoices& view) {
    JsonFields fields;
    for (const QString& name : choiceNames()) {
        const auto choice = static_cast<Choice>(choiceNames().indexOf(name));
        if (const std::optional<int> option = view.at(choice)) {
            fields.append({name, jsonString(optionNamesOf(choice)[*option])});
        }
    }
    return fields.isEmpty() ? QString() : jsonLine(fields);
}

bool fitsVersionOne(const Scene& scene) {
    const auto isNewer = [](const RunSpec& run) {
        return run.search || (run.script && !(run.script->form + run.script->blank).isEmpty());
    };
    return std::ranges::none_of(scene.runs, isNewer) && scene.page != Page::Code &&
           !asScripted(scene.problem) && scene.speakerNotes.isEmpty() && scene.stops.empty() &&
           scene.parts.empty() && scene.view == ViewChoices() && plainTextOfMarkdown(scene.notes);
}

QString sceneAsJson(const Scene& scene, int version) {
    QStringList runs;
    for (const RunSpec& run : scene.runs) {
        runs << runAsJson(run);
    }
    return jsonObject({{"title", optionalString(scene.title)},
                       {"notes", notesAsJson(version == 1 ? *plainTextOfMarkdown(scene.notes) : scene.notes)},
                       {"speaker-notes", notesAsJson(scene.speakerNotes)},
                       {"page", jsonString(pageNames()[static_cast<int>(scene.page)])},
                       {"step", scene.step == unlimited ? "\"end\"" : QString::number(scene.step)},
                       {"stops", optionalString(writeStops(scene.stops))},
                       {"view", viewAsJson(scene.view)},
                       {"runs", jsonList(runs)},
                       {"question", partsAsJson(scene.parts)},
                       {"experiment", experimentAsJson(scene)},
                       {"problem", problemAsJson(*scene.problem)}});
}

} // namespace

QString writeLesson(const Lesson& lesson) {
    const int version = std::ranges::all_of(lesson.scenes, fitsVersionOne) ? 1 : lessonFormatVersion;
    QStringList scenes;
    for (const Scene& scene : lesson.scenes) {
        scenes << sceneAsJson(asStored(scene), version);
    }
    return jsonObject({{"format", jsonString("searchlab-lesson")},
                       {"version", QString::number(version)},
                       {"title", optionalString(lesson.title)},
                       {"scenes", jsonList(scenes)}}) +
           '\n';
}

void saveLessonFile(const QString& path, const Lesson& lesson) {
    writeTextFile(path, writeLesson(lesson));
}

} // namespace searchlab
