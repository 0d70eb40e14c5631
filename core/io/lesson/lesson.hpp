#pragma once

#include "core/io/experiment_plan.hpp"
#include "core/io/lesson/parts.hpp"
#include "core/io/lesson/view_choices.hpp"

#include <QStringList>

// Lesson files, as docs/lessons.md describes them.
namespace searchlab {

enum class Page { Explore, Compare, Heuristics, Practice, Code };

/// "explore", "compare" and so on, in the order of the enum.
QStringList pageNames();

/// One thing to show: a problem with its runs, and what to say about them.
struct Scene {
    QString title;
    QString notes; ///< for the class, in Markdown
    Page page = Page::Explore;
    ProblemPtr problem;
    std::vector<RunSpec> runs; ///< Explore shows the first
    std::uint64_t step = 0;    ///< `unlimited` for the end
    /// If set, Compare shows many boards by depth instead of the one.
    std::optional<ExperimentPlan> experiment;
    QString speakerNotes; ///< never on the projector; in Markdown
    /// The steps at which a clicker halts, rising; if there are none, it takes the usual ones.
    std::vector<std::uint64_t> stops;
    ViewChoices view;
    std::vector<QuestionPart>
        parts; ///< of the scene as an exam question; if there are none, it has the usual ones

    // What the window adds, and a file does not hold.
    std::size_t chosenRun = 0;    ///< the one that pages other than Compare show
    bool hasSuggestedRun = false; ///< the second run is only there so that Compare has two
};

struct Lesson {
    QString title;
    std::vector<Scene> scenes; ///< at least one
    QStringList warnings;      ///< from reading the problem out of a file of another kind
    QString path;              ///< of the lesson file that the user named, if any
    QString builtInName; ///< if it is part of the course, and its scenes and words are still the course's

    /// One problem with nothing said about it, which the window shows without an outline.
    bool isBareProblem() const;
};

inline constexpr int lessonFormatVersion = 2;
inline constexpr std::size_t mostRuns = 6;

/// Throws an InputError that names the place of the fault.
Lesson parseLesson(const QString& text);
Lesson readLessonFile(const QString& path);

/// Text that parses back to a lesson that shows the same, in the lowest format version that can hold it.
QString writeLesson(const Lesson& lesson);
/// Either the whole lesson is saved, or the old file stays. Throws an InputError.
void saveLessonFile(const QString& path, const Lesson& lesson);

} // namespace searchlab
