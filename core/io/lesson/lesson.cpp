#include "core/io/lesson/lesson.hpp"

#include "core/io/json.hpp"
#include "core/io/lesson/experiment_json.hpp"
#include "core/io/problem_reader.hpp"
#include "core/python/script_file.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"
#include "core/text/text_file.hpp"

#include <QDir>
#include <QJsonArray>

namespace searchlab {
namespace {

Script scriptOf(const QJsonValue& value) {
    const Options options = optionsOf(value, {"name", "function", "source"});
    if (!options.has("source")) {
        throw InputError(tr("“source” is missing."));
    }
    return {QFileInfo(options.value("name", "heuristic.py")).fileName(), options.values("source").join('\n'),
            options.value("function")};
}

RunSpec runOf(const QJsonValue& value) {
    const QJsonObject object = checkedObject(value, runOptionNames() << "script");
    RunSpec run = readRun(optionsOf(object, object.keys()));
    if (object.contains("script")) {
        run.script = readingAt("script", [&] { return scriptOf(object["script"]); });
    }
    return run;
}

Scene sceneOf(const QJsonValue& value) {
    const Options options =
        optionsOf(value, {"title", "notes", "page", "problem", "runs", "step", "experiment"});
    Scene scene{options.value("title"), options.values("notes").join(' ')};
    scene.page = static_cast<Page>(
        indexOfName(options.value("page", "explore"), pageNames(), tr("There is no page “%1”.")));
    scene.step = options.value("step") == "end" ? unlimited : options.wholeNumber("step", 0);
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
    return {"explore", "compare", "heuristics", "practice"};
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
            readingAt(tr("Scene %1").arg(lesson.scenes.size() + 1), [&] { return sceneOf(scene); }));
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

std::vector<Lesson> builtInLessons() {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        lessons.push_back(readLessonFile(file.filePath()));
        for (Scene& scene : lessons.back().scenes) {
            allowScripts(scene.runs); // they are part of the program
        }
    }
    return lessons;
}

} // namespace searchlab
