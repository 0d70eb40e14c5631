#pragma once

#include "core/io/lesson/lesson.hpp"

// The built-in lessons, in the order in which they are taught.
namespace searchlab {

struct CourseClass {
    QString title;
    QStringList lessons; ///< their names
};

const std::vector<CourseClass>& courseClasses();

Lesson builtInLesson(const QString& name);
std::vector<Lesson> builtInLessons();

/// The built-in lesson after this one (1) or before it (-1), if this is one and has such a neighbour.
std::optional<Lesson> lessonBeside(const Lesson& lesson, int direction);

} // namespace searchlab
