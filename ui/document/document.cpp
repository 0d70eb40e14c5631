#include "ui/document/document.hpp"

#include "core/analysis/lineup.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/python/script_problem.hpp"

#include <QWidget>

namespace searchlab {
namespace {

void forEachAllowedScript(Lesson& lesson, const std::function<void(const QString& kind, Script&)>& visit) {
    for (Scene& scene : lesson.scenes) {
        for (RunSpec& run : scene.runs) {
            if (run.script && run.script->isAllowed) {
                visit(shelfKindOf(ScriptRole::Heuristic, *scene.problem), *run.script);
            }
            if (run.search && run.search->isAllowed) {
                visit(shelfKindOf(ScriptRole::Search, *scene.problem), *run.search);
            }
        }
        if (const auto scripted = asScripted(scene.problem); scripted && scripted->script().isAllowed) {
            Script script = scripted->script();
            visit(shelfKindOf(ScriptRole::Problem, *scene.problem), script);
            if (script != scripted->script()) {
                const bool isSameSpace = script.source == scripted->script().source;
                scene.problem = std::make_shared<ScriptProblem>(script, isSameSpace ? scripted->route()
                                                                                    : std::vector<int>());
            }
        }
    }
}

/// Whatever edit led here, the scene can then be shown on every page, and saved.
void complete(Scene& scene) {
    for (RunSpec& run : scene.runs) {
        run = fittedTo(run, *scene.problem);
    }
    if (scene.runs.size() < 2) {
        scene.runs.push_back(contrastingRun(scene.runs, *scene.problem));
        scene.hasSuggestedRun = true;
    }
    scene.chosenRun = std::min(scene.chosenRun, scene.runs.size() - 1);
    if (!scene.problem->traits().hasExperiments) {
        scene.experiment.reset();
    }
}

} // namespace

Document::Document(Lesson lesson, const Limits& limits)
    : content_(completed({std::move(lesson)})), limits_(limits), page_(scene().page) {
    connect(&scripts_, &ScriptShelf::changed, this, [this] { show(content_, page_); });
    loadProblem();
}

Revision Document::completed(Revision content) {
    if (content.copyId == 0) {
        content.copyId = ++lastCopyId_;
    }
    std::ranges::for_each(content.lesson.scenes, complete);
    forEachAllowedScript(
        content.lesson, [this](const QString& kind, Script& script) { script = scripts_.add(kind, script); });
    for (const RunSpec& run : content.lesson.scenes[content.scene].runs) {
        if (run.search && run.search->isAllowed) {
            scripts_.noteSearch(*run.search, run.algorithm);
        }
    }
    return content;
}

void Document::updateScripts(Revision& content) {
    forEachAllowedScript(content.lesson, [this](const QString& kind, Script& script) {
        script = scripts_.latest(kind, script);
    });
}

Revision Document::onShow() const {
    Revision content = content_;
    Scene& shown = content.lesson.scenes[content.scene];
    const std::uint64_t step = step_ ? step_() : shown.step;
    if (!isPresenting_ || lesson().isBareProblem()) {
        shown.page = page_;
        shown.step = step == stepAfterPresenting_ ? shown.step : step;
    }
    return content;
}

void Document::rememberProblem(const Revision& next) {
    if (lesson().isBareProblem()) {
        lastOfKind_.insert_or_assign(problem()->kind(), content_);
    }
    lastInLesson_.insert_or_assign(problem()->kind(), scene());
    if (next.copyId != copyId()) {
        lastInLesson_.clear();
    }
    if (!next.lesson.isBareProblem()) { // going back to what it grew from would drop its scenes and words
        std::erase_if(lastOfKind_, [&next](const auto& last) { return last.second.copyId == next.copyId; });
    }
}

bool Document::remembers(std::uint64_t copyId) const {
    const auto isOfCopy = [copyId](const History::Edit& edit) { return edit.revision.copyId == copyId; };
    return copyId == content_.copyId || std::ranges::any_of(history_.past(), isOfCopy) ||
           std::ranges::any_of(history_.future(), isOfCopy) ||
           std::ranges::any_of(lastOfKind_,
                               [copyId](const auto& last) { return last.second.copyId == copyId; });
}

void Document::allowScripts() {
    Revision content = content_;
    for (Scene& scene : content.lesson.scenes) {
        searchlab::allowScripts(scene);
    }
    show(completed(content), page_);
    emit sceneOpened();
}

void Document::push(Revision content, Page page, const QString& name) {
    content = completed(std::move(content));
    history_.push({name, onShow(), page != page_ ? std::optional(page_) : std::nullopt});
    show(std::move(content), page);
}

void Document::show(Revision content, Page page) {
    if (page != Page::Heuristics &&
        page != Page::Code) { // away from the editor, nothing would show that the code has changed
        scripts_.adoptDrafts();
    }
    updateScripts(content);
    if (content.copyId != copyId()) {
        emit aboutToSwitchCopy();
    }
    rememberProblem(content);
    if (content.copyId != copyId() || content.scene != sceneIndex()) {
        stepAfterPresenting_.reset();
    }
    content_ = std::move(content);
    page_ = page;
    loadProblem();
    emit changed();
}

void Document::loadProblem() {
    const auto scripted = asScripted(problem());
    if (!scripted || !scripted->awaitsLoading() || !scripted->script().isAllowed) {
        loading_.cancel();
        return;
    }
    if (std::exchange(beingLoaded_, scripted) == scripted && loading_.isBusy()) {
        return;
    }
    loading_.start([scripted](const Task& task) { return scripted->loaded(task); },
                   [this](const ProblemPtr& loaded) {
                       Scene& shown = content_.lesson.scenes[content_.scene];
                       shown.problem = loaded;
                       history_.unloadProblems();
                       complete(shown);
                       emit changed();
                       emit sceneOpened();
                   });
}

void Document::undo() {
    if (!history_.past().empty()) {
        restore(history_.undo(onShow(), page_));
    }
}

void Document::redo() {
    if (!history_.future().empty()) {
        restore(history_.redo(onShow(), page_));
    }
}

void Document::restore(History::Edit edit) {
    const bool isAnotherScene = edit.revision.copyId != copyId() || edit.revision.scene != sceneIndex() ||
                                edit.revision.lesson.scenes.size() != lesson().scenes.size();
    const Scene& restored = edit.revision.lesson.scenes[edit.revision.scene];
    const Page page = isAnotherScene ? restored.page : page_;
    // Its search starts over, and would lose the step that the scene was prepared at.
    const bool restarts =
        !edit.revision.lesson.isBareProblem() && (restored.problem != problem() || restored.runs != runs());
    show(std::move(edit.revision), edit.page.value_or(lesson().isBareProblem() ? page_ : page));
    if (isAnotherScene || restarts) {
        emit sceneOpened();
    }
}

void Document::open(Lesson lesson, std::size_t scene) {
    const Page page = lesson.scenes[scene].page;
    push({std::move(lesson), scene}, page, tr("open"));
    emit sceneOpened();
}

void Document::showScene(std::size_t index) {
    Revision content = onShow();
    content.scene = index;
    const Page page = content.lesson.scenes[index].page;
    push(std::move(content), page, tr("change of scene"));
    emit sceneOpened();
}

void Document::leaveLesson() {
    Scene bare = scene();
    bare.title.clear();
    bare.notes.clear();
    bare.speakerNotes.clear();
    bare.stops.clear();
    push({{{}, {bare}}}, page_, tr("close lesson"));
}

void Document::switchKind(const QString& kind, const std::function<Scene()>& fresh) {
    if (kind == problem()->kind()) {
        return;
    }
    const auto last = lastOfKind_.find(kind);
    const bool isInLesson = !lesson().isBareProblem();
    Revision content = isInLesson && lastInLesson_.contains(kind) ? Revision{{{}, {lastInLesson_.at(kind)}}}
                       : last != lastOfKind_.end()                ? last->second
                                                                  : Revision{{{}, {fresh()}}};
    if (isInLesson && !lastInLesson_.contains(kind) && page_ != Page::Code) {
        // Code that was tried outside the lesson is not meant for the class.
        for (RunSpec& run : content.lesson.scenes.front().runs) {
            run.script.reset();
            run.search.reset();
        }
    }
    if (last != lastOfKind_.end() || lastInLesson_.contains(kind)) {
        updateScripts(content);
    }
    if (page_ == Page::Code) { // the student goes on with the same tab, and the same search
        Scene& next = content.lesson.scenes.front();
        next.view.set(Choice::Code, scene().view.at(Choice::Code));
        if (run().search) {
            next.runs[next.chosenRun] = withAlgorithm(next.runs[next.chosenRun], run().algorithm);
            next.runs[next.chosenRun].search = run().search;
        }
    }
    if (isInLesson) {
        takeProblemOf(content.lesson.scenes.front(), tr("change of problem"));
    } else {
        push(std::move(content), page_, tr("change of problem"));
    }
}

void Document::takeProblemOf(const Scene& other, const QString& name) {
    editScene(name, [&other](Scene& scene) {
        scene.problem = other.problem;
        scene.runs = other.runs;
        scene.experiment = other.experiment;
        scene.chosenRun = other.chosenRun;
        scene.hasSuggestedRun = other.hasSuggestedRun;
        scene.view.set(Choice::Stage, other.view.at(Choice::Stage)); // a tree would hide the new problem
    });
}

void Document::editScene(const QString& name, const std::function<void(Scene&)>& change) {
    Revision content = onShow();
    change(content.lesson.scenes[content.scene]);
    push(std::move(content), page_, name);
}

void Document::editLesson(const QString& name, const std::function<void(Lesson&, std::size_t&)>& change) {
    Revision content = onShow();
    content.lesson.builtInName.clear();
    change(content.lesson, content.scene);
    const bool isAnotherScene =
        content.scene != sceneIndex() || content.lesson.scenes.size() != lesson().scenes.size();
    const Page page = isAnotherScene ? content.lesson.scenes[content.scene].page : page_;
    push(std::move(content), page, name);
    if (isAnotherScene) {
        emit sceneOpened();
    }
}

void Document::setProblem(ProblemPtr problem, const QString& name) {
    editScene(name, [&](Scene& scene) { scene.problem = std::move(problem); });
}

void Document::setRun(std::size_t index, const RunSpec& run) {
    if (run != runs()[index]) {
        editScene(tr("change of search"), [&](Scene& scene) {
            scene.runs[index] = run;
            scene.hasSuggestedRun = scene.hasSuggestedRun && index == 0;
        });
    }
}

void Document::setRuns(std::vector<RunSpec> runs, const QString& name) {
    editScene(name, [&](Scene& scene) {
        scene.runs = std::move(runs);
        scene.hasSuggestedRun = false;
    });
}

void Document::setPage(Page page) {
    show(content_, page);
}

void Document::chooseRun(std::size_t index) {
    Scene& shown = content_.lesson.scenes[content_.scene];
    shown.chosenRun = index;
    shown.hasSuggestedRun = shown.hasSuggestedRun && index == 0;
    emit changed();
}

void Document::setView(Choice choice, int option) {
    content_.lesson.scenes[content_.scene].view.set(choice, option);
    emit changed();
}

void Document::setPresenting(bool isOn) {
    content_ = onShow();
    isPresenting_ = isOn;
    if (isOn || lesson().isBareProblem()) {
        emit changed();
        return;
    }
    show(content_, scene().page);
    stepAfterPresenting_ = step_ ? std::optional(step_()) : std::nullopt;
}

void Document::setLimits(const Limits& limits) {
    limits_ = limits;
    emit changed();
}

void Document::watch(const QObject* owner, const std::function<void()>& refresh) const {
    connect(this, &Document::changed, owner, refresh);
    refresh();
}

void Document::retire(QWidget* widget) const {
    disconnect(this, nullptr, widget, nullptr);
    for (const QObject* part : widget->findChildren<QObject*>()) {
        disconnect(this, nullptr, part, nullptr);
    }
    // The focus would pass to the next control, and a text field keeps the timeline's keys to itself.
    QWidget* heir = widget->isAncestorOf(widget->window()->focusWidget()) ? widget->parentWidget() : nullptr;
    while (heir != nullptr && heir->focusPolicy() != Qt::ClickFocus) {
        heir = heir->parentWidget();
    }
    if (heir != nullptr) {
        heir->setFocus();
    }
    widget->hide();
    widget->deleteLater();
}

} // namespace searchlab
