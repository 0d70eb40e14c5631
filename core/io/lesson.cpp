#include "core/io/lesson.hpp"

#include "core/io/problem_reader.hpp"
#include "core/io/text_file.hpp"
#include "core/text/input_error.hpp"
#include "core/text/names.hpp"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace searchlab {
namespace {

/// The object's plain values as options. A misspelt field is an error, since it would change the lesson.
Options optionsOf(const QJsonValue& value, const QStringList& knownFields) {
    if (!value.isObject()) {
        throw InputError("This should be an object, in { }.");
    }
    Options options;
    const QJsonObject object = value.toObject();
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QString& name = knownFields[indexOfName(field.key(), knownFields, "field")];
        for (const auto& item : field->isArray() ? field->toArray() : QJsonArray{*field}) {
            options.add(name, item.toVariant().toString());
        }
    }
    return options;
}

ProblemPtr problemOf(const QJsonValue& value) {
    const ProblemKind& kind = problemKindNamed(value["kind"].toString());
    const Options options = optionsOf(value, QStringList{"kind", "board"} + kind.options);
    return readProblem(kind.name, options.values("board").join('\n'), options);
}

Scene sceneOf(const QJsonValue& value) {
    const Options options = optionsOf(value, {"title", "notes", "page", "problem", "runs", "step"});
    Scene scene{options.value("title"), options.values("notes").join(' ')};
    scene.page = static_cast<Page>(indexOfName(options.value("page", "explore"), pageNames(), "page"));
    scene.step = options.value("step") == "end" ? unlimited : options.wholeNumber("step", 0);
    scene.problem = readingAt("problem", [&] { return problemOf(value["problem"]); });
    for (const auto& run : value["runs"].toArray()) {
        scene.runs.push_back(readingAt(QString("run %1").arg(scene.runs.size() + 1), [&] {
            RunSpec read = readRun(optionsOf(run, runOptionNames()));
            checkRun(read, *scene.problem);
            return read;
        }));
    }
    if (scene.runs.empty() || scene.runs.size() > mostRuns) {
        throw InputError(QString("“runs” must be a list of 1 to %1 runs.").arg(mostRuns));
    }
    return scene;
}

QJsonObject parseJson(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error != QJsonParseError::NoError) {
        throw InputError(QString("Line %1 is not valid JSON: %2.")
                             .arg(bytes.left(fault.offset).count('\n') + 1)
                             .arg(fault.errorString()));
    }
    return document.object();
}

} // namespace

QStringList pageNames() {
    return {"explore", "compare"};
}

Lesson parseLesson(const QString& text) {
    const QJsonObject root = parseJson(text);
    const int version = root["version"].toInt();
    if (root["format"] != "searchlab-lesson" || version < 1) {
        throw InputError(
            "This is not a Search Lab lesson: it needs “format”: “searchlab-lesson” and a “version”.");
    }
    if (version > lessonFormatVersion) {
        throw InputError(QString("This lesson has format version %1, from a newer Search Lab. This one reads "
                                 "up to version %2.")
                             .arg(version)
                             .arg(lessonFormatVersion));
    }
    Lesson lesson{optionsOf(root, {"format", "version", "title", "scenes"}).value("title")};
    for (const auto& scene : root["scenes"].toArray()) {
        lesson.scenes.push_back(
            readingAt(QString("Scene %1").arg(lesson.scenes.size() + 1), [&] { return sceneOf(scene); }));
    }
    if (lesson.scenes.empty()) {
        throw InputError("“scenes” must be a list of at least one scene.");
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
    }
    return lessons;
}

} // namespace searchlab
