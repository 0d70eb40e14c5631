#pragma once

#include "core/engine/limits.hpp"
#include "core/io/lesson.hpp"
#include "ui/document/script_shelf.hpp"

#include <QObject>
#include <QUndoStack>

#include <map>

namespace searchlab {

/// What is open: a lesson, which may be just one problem with its runs. A gesture becomes one of the
/// edits here, every edit can be undone, and views only read.
class Document : public QObject {
    Q_OBJECT

public:
    /// Tells one state of one work from every other. Opening begins a new work, and an edit a new revision.
    struct Stamp {
        std::uint64_t work = 0;
        std::uint64_t revision = 0;
    };

    Document(Lesson lesson, const Limits& limits);

    const Lesson& lesson() const { return content_.lesson; }
    std::size_t sceneIndex() const { return content_.scene; }
    const Scene& scene() const { return lesson().scenes[sceneIndex()]; }
    const ProblemPtr& problem() const { return scene().problem; }
    /// Those that Compare shows: at least two.
    const std::vector<RunSpec>& runs() const { return scene().runs; }
    /// Which of them the other pages show.
    std::size_t chosenRun() const { return content_.chosenRun; }
    const RunSpec& run() const { return runs()[chosenRun()]; }
    const Limits& limits() const { return limits_; }
    Page page() const { return page_; }
    Stamp stamp() const { return content_.stamp; }

    // Edits. `name` is what the Edit menu offers to undo.
    void open(Lesson lesson);
    void showScene(std::size_t index);
    /// Keeps the problem and the runs, and drops the guidance and the other scenes.
    void leaveLesson();
    /// Goes back to what was last open of that kind of problem, or else opens `fresh()`.
    void switchKind(const QString& kind, const std::function<Scene()>& fresh);
    void setProblem(ProblemPtr problem, const QString& name);
    void setRun(std::size_t index, const RunSpec& run);
    void setRuns(std::vector<RunSpec> runs, const QString& name);
    void editScene(const QString& name, const std::function<void(Scene&)>& change);
    /// `change` may also turn to another scene.
    void editLesson(const QString& name, const std::function<void(Lesson&, std::size_t& scene)>& change);

    // These only change what is looked at, and are not undone.
    void setPage(Page page);
    void chooseRun(std::size_t index);
    void setLimits(const Limits& limits);
    /// The user has agreed to the code in the lesson.
    void allowScripts();

    ScriptShelf& scripts() { return scripts_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Calls `refresh` now and after every change, for as long as `owner` lives.
    void watch(const QObject* owner, const std::function<void()>& refresh) const;

    /// Takes a widget out of the window. It hears of no more changes, and is deleted once it is safe.
    void retire(QWidget* widget) const;

signals:
    void changed();
    /// After `changed`, when a scene has been opened and should be shown at its own step.
    void sceneOpened();

private:
    struct Content {
        Lesson lesson;
        std::size_t scene = 0;
        std::size_t chosenRun = 0;
        Stamp stamp; ///< all 0 until it is completed
    };
    class Edit;

    Content completed(Content content);
    void updateScripts(Content& content);
    void push(Content content, Page page, const QString& name);
    void become(const Content& content, Page page);

    std::uint64_t lastStamp_ = 0;
    ScriptShelf scripts_;
    Content content_;
    std::map<QString, Content> lastOfKind_;
    Limits limits_;
    Page page_;
    QUndoStack undoStack_;
};

} // namespace searchlab
