#include "core/io/lesson/course.hpp"

#include "core/io/json.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/text/text_file.hpp"

#include <QJsonArray>

namespace searchlab {
namespace {

QStringList namesInTeachingOrder() {
    QStringList names;
    for (const CourseClass& each : courseClasses()) {
        names << each.lessons;
    }
    return names;
}

} // namespace

const std::vector<CourseClass>& courseClasses() {
    static const std::vector<CourseClass> classes = [] {
        std::vector<CourseClass> read;
        for (const auto& each : parseJson(readTextFile(":/course.json")).value("classes").toArray()) {
            const Options fields = optionsOf(each, {"title", "lessons"});
            read.push_back({fields.value("title"), fields.values("lessons")});
        }
        return read;
    }();
    return classes;
}

Lesson builtInLesson(const QString& name) {
    Lesson lesson = readLessonFile(":/lessons/" + name + ".json");
    lesson.builtInName = name;
    for (Scene& scene : lesson.scenes) {
        allowScripts(scene); // they are part of the program
    }
    return lesson;
}

std::vector<Lesson> builtInLessons() {
    std::vector<Lesson> lessons;
    std::ranges::transform(namesInTeachingOrder(), std::back_inserter(lessons), builtInLesson);
    return lessons;
}

std::optional<Lesson> lessonBeside(const Lesson& lesson, int direction) {
    const QStringList names = namesInTeachingOrder();
    const qsizetype index = names.indexOf(lesson.builtInName);
    const QString name = index < 0 ? QString() : names.value(index + direction);
    return name.isEmpty() ? std::nullopt : std::optional(builtInLesson(name));
}

} // namespace searchlab
