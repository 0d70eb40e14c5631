#include "core/io/lesson/lesson.hpp"

#include "core/io/json.hpp"
#include "core/io/lesson/experiment_json.hpp"
#include "core/io/lesson/markdown.hpp"
#include "core/io/lesson/stops.hpp"
#include "core/io/problem_reader.hpp"
#include "core/io/python_kind.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/text_file.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

RunSpec runOf(const QJsonValue& value) {
    const QJsonObject object = checkedObject(value, runOptionNames() << "script" << "search");
    RunSpec run = readRun(optionsOf(object, object.keys()));
    if (object.contains("script")) {
        run.script = readingAt("script", [&] { return scriptFromJson(object["script"]); });
    }
    if (object.contains("search")) {
        run.search = readingAt("search", [&] { return scriptFromJson(object["search"]); });
    }
    return run;
}

ViewChoices viewOf(const QJsonValue& value) {
    const Options options = optionsOf(value, choiceNames());
    ViewChoices view;
    for (const QString& name : options.names()) {
        const auto choice = static_cast<Choice>(choiceNames().indexOf(name));
        view.set(choice, readingAt(name, [&] {
                     return indexOfName(options.value(name), optionNamesOf(choice),
                                        tr("There is no choice “%1”."));
                 }));
    }
    return view;
}

Scene sceneOf(const QJsonValue& written, int version) {
    const QJsonObject value =
        checkedObject(written, {"title", "notes", "speaker-notes", "page", "problem", "runs", "step", "stops",
                                "view", "experiment", "question"});
    const Options options = optionsOf(value, value.keys());
    const QString notes = options.values("notes").join(' ');
    Scene scene{options.value("title"), version == 1 ? markdownOfPlainText(notes) : notes};
    scene.speakerNotes = options.values("speaker-notes").join(' ');
    scene.stops = readingAt("stops", [&] { return parseStops(options.values("stops").join(',')); });
    if (value.contains("view")) {
        scene.view = readingAt("view", [&] { return viewOf(value["view"]); });
    }
    if (value.contains("question")) {
        scene.parts = readingAt("question", [&] { return partsFromJson(value["question"]); });
    }
    scene.page = static_cast<Page>(
        indexOfName(options.value("page", "explore"), pageNames(), tr("There is no page “%1”.")));
    scene.step = options.value("step") == "end"
                     ? unlimited
                     : options.wholeNumber("step", scene.stops.empty() ? 0 : scene.stops.front());
    scene.problem = readingAt("problem", [&] { return problemFromJson(value["problem"]); });
    for (const auto& run : value["runs"].toArray()) {
        scene.runs.push_back(readingAt(tr("run %1").arg(scene.runs.size() + 1), [&] {
            RunSpec read = runOf(run);
            checkRun(read, *scene.problem);
            return read;
        }));
    }
    if (scene.runs.empty() || scene.runs.size() > mostRuns) {
        throw InputError(tr("“runs” must be a list of 1 to %1 runs.").arg(mostRuns));
    }
    if (!value["experiment"].isUndefined()) {
        scene.experiment =
            readingAt("experiment", [&] { return experimentFromJson(value["experiment"], scene); });
    }
    return scene;
}

} // namespace

QStringList pageNames() {
    return {"explore", "compare", "heuristics", "practice", "code"};
}

Lesson parseLesson(const QString& text) {
    const QJsonObject root = parseJson(text);
    const int version = root["version"].toInt();
    if (root["format"] != "searchlab-lesson" || version < 1) {
        throw InputError(
            tr("This is not a Search Lab lesson: it needs “format”: “searchlab-lesson” and a “version”."));
    }
    if (version > lessonFormatVersion) {
        throw InputError(tr("This lesson has format version %1, from a newer Search Lab. This one reads "
                            "up to version %2.")
                             .arg(version)
                             .arg(lessonFormatVersion));
    }
    Lesson lesson{optionsOf(root, {"format", "version", "title", "scenes"}).value("title")};
    for (const auto& scene : root["scenes"].toArray()) {
        lesson.scenes.push_back(
            readingAt(tr("Scene %1").arg(lesson.scenes.size() + 1), [&] { return sceneOf(scene, version); }));
    }
    if (lesson.scenes.empty()) {
        throw InputError(tr("“scenes” must be a list of at least one scene."));
    }
    return lesson;
}

Lesson readLessonFile(const QString& path) {
    const QString text = readTextFile(path);
    return readingAt(path, [&] { return parseLesson(text); });
}

bool Lesson::isBareProblem() const {
    const Scene& first = scenes.front();
    return scenes.size() == 1 && (title + first.title + first.notes + first.speakerNotes).isEmpty() &&
           first.stops.empty();
}

} // namespace searchlab
