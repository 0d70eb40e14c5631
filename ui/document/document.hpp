#pragma once

#include "core/engine/limits.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/history.hpp"
#include "ui/document/script_shelf.hpp"

#include <QObject>

#include <map>

namespace searchlab {

/// A property for a text field that is no part of the document, such as an answer. Saving leaves it alone.
inline constexpr const char* outsideDocument = "outsideDocument";

/// What is open: a lesson, which may be just one problem with its runs. A gesture becomes one of the
/// edits here, every edit can be undone, and views only read.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Lesson lesson, const Limits& limits);

    const Lesson& lesson() const { return content_.lesson; }
    std::size_t sceneIndex() const { return content_.scene; }
    const Scene& scene() const { return lesson().scenes[sceneIndex()]; }
    const ProblemPtr& problem() const { return scene().problem; }
    /// Those that Compare shows: at least two.
    const std::vector<RunSpec>& runs() const { return scene().runs; }
    /// Which of them the other pages show.
    std::size_t chosenRun() const { return scene().chosenRun; }
    const RunSpec& run() const { return runs()[chosenRun()]; }
    const Limits& limits() const { return limits_; }
    Page page() const { return page_; }
    /// Which working copy this is: opening begins a new one, and edits keep it.
    std::uint64_t copyId() const { return content_.copyId; }
    /// Whether it is on show, or Undo, Redo or a tab can bring it back.
    bool remembers(std::uint64_t copyId) const;
    /// With the page and the step that are on screen in its scene, unless a clicker led there.
    Lesson lessonOnShow() const { return onShow().lesson; }

    // Edits. `name` is what the Edit menu offers to undo.
    void open(Lesson lesson, std::size_t scene = 0);
    void showScene(std::size_t index);
    /// Keeps the problem and the runs, and drops the guidance and the other scenes.
    void leaveLesson();
    /// Goes back to the last problem of that kind, or else to `fresh()`. In a lesson, that changes the scene.
    void switchKind(const QString& kind, const std::function<Scene()>& fresh);
    void setProblem(ProblemPtr problem, const QString& name);
    void setRun(std::size_t index, const RunSpec& run);
    void setRuns(std::vector<RunSpec> runs, const QString& name);
    void editScene(const QString& name, const std::function<void(Scene&)>& change);
    /// Puts another scene's problem and runs in place of this one's.
    void takeProblemOf(const Scene& other, const QString& name);
    /// For an edit that makes the lesson the user's own. `change` may also turn to another scene.
    void editLesson(const QString& name, const std::function<void(Lesson&, std::size_t& scene)>& change);

    void undo();
    void redo();
    const History& history() const { return history_; }

    // These only change what is looked at, and are not undone.
    void setPage(Page page);
    void chooseRun(std::size_t index);
    void setView(Choice choice, int option);
    /// While presenting, pages hide their controls, and a scene stays as it was prepared.
    void setPresenting(bool isOn);
    bool isPresenting() const { return isPresenting_; }
    void setLimits(const Limits& limits);
    /// The user has agreed to the code in the lesson.
    void allowScripts();
    /// The timeline is not the document's, so it has to be asked for the step on screen.
    void setStepSource(std::function<std::uint64_t()> step) { step_ = std::move(step); }

    ScriptShelf& scripts() { return scripts_; }
    /// A problem in Python is loaded in the background, whenever its scene is shown with new text.
    bool isLoading() const { return loading_.isBusy(); }

    /// Calls `refresh` now and after every change, for as long as `owner` lives.
    void watch(const QObject* owner, const std::function<void()>& refresh) const;

    /// Takes a widget out of the window. It hears of no more changes, and is deleted once it is safe.
    void retire(QWidget* widget) const;

signals:
    void changed();
    /// Just before another working copy takes its place.
    void aboutToSwitchCopy();
    /// After `changed`, when a scene has been opened and should be shown at its own step.
    void sceneOpened();

private:
    Revision completed(Revision content);
    void updateScripts(Revision& content);
    void loadProblem();
    Revision onShow() const;
    void rememberProblem(const Revision& next);
    void push(Revision content, Page page, const QString& name);
    void show(Revision content, Page page);
    void restore(History::Edit edit);

    std::uint64_t lastCopyId_ = 0;
    ScriptShelf scripts_;
    Revision content_;
    std::map<QString, Revision> lastOfKind_; ///< bare problems only
    std::map<QString, Scene> lastInLesson_;
    Limits limits_;
    Page page_;
    History history_;
    BackgroundWork loading_;
    ProblemPtr beingLoaded_;
    std::function<std::uint64_t()> step_;
    bool isPresenting_ = false;
    std::optional<std::uint64_t> stepAfterPresenting_; ///< where the clicker left this scene
};

} // namespace searchlab
