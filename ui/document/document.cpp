#include "ui/document/document.hpp"

#include "core/analysis/lineup.hpp"
#include "core/python/script_file.hpp"

#include <QWidget>

namespace searchlab {
namespace {

void forEachAllowedScript(Lesson& lesson, const std::function<void(const QString& kind, Script&)>& visit) {
    for (Scene& scene : lesson.scenes) {
        for (RunSpec& run : scene.runs) {
            if (run.script && run.script->isAllowed) {
                visit(scene.problem->kind(), *run.script);
            }
        }
    }
}

} // namespace

/// Problems never change and are shared, so an edit can afford to hold all that was before and after it.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, Content after, Page pageAfter, const QString& name)
        : QUndoCommand(name), document_(document), other_(std::move(after)), otherPage_(pageAfter),
          turnsPage_(pageAfter != document.page_) {}

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    void swap() {
        const Content content = std::exchange(other_, document_.content_);
        document_.become(content, turnsPage_ ? std::exchange(otherPage_, document_.page_) : document_.page_);
    }

    Document& document_;
    Content other_;
    Page otherPage_;
    bool turnsPage_;
};

Document::Document(Lesson lesson, const Limits& limits)
    : content_(completed({std::move(lesson)})), limits_(limits), page_(scene().page) {
    connect(&scripts_, &ScriptShelf::changed, this, [this] { become(Content(content_), page_); });
}

Document::Content Document::completed(Content content) {
    if (content.stamp.work == 0) {
        content.stamp.work = ++lastStamp_;
    }
    Scene& scene = content.lesson.scenes[content.scene];
    for (RunSpec& run : scene.runs) {
        run = fittedTo(run, *scene.problem);
    }
    if (scene.runs.size() < 2) {
        scene.runs.push_back(contrastingRun(scene.runs, *scene.problem));
    }
    content.chosenRun = std::min(content.chosenRun, scene.runs.size() - 1);
    forEachAllowedScript(
        content.lesson, [this](const QString& kind, Script& script) { script = scripts_.add(kind, script); });
    return content;
}

void Document::updateScripts(Content& content) {
    forEachAllowedScript(content.lesson, [&](const QString& kind, Script& script) {
        if (const Script old = std::exchange(script, scripts_.latest(kind, script));
            old.source != script.source) {
            content.stamp.revision = ++lastStamp_;
        }
    });
}

void Document::allowScripts() {
    Content content = content_;
    for (Scene& scene : content.lesson.scenes) {
        searchlab::allowScripts(scene.runs);
    }
    become(completed(content), page_);
    emit sceneOpened();
}

void Document::push(Content content, Page page, const QString& name) {
    undoStack_.push(new Edit(*this, completed(std::move(content)), page, name));
}

void Document::become(const Content& content, Page page) {
    lastOfKind_.insert_or_assign(problem()->kind(), content_);
    content_ = content;
    updateScripts(content_);
    page_ = page;
    emit changed();
}

void Document::open(Lesson lesson) {
    const Page page = lesson.scenes.front().page;
    push({std::move(lesson)}, page, "open");
    emit sceneOpened();
}

void Document::showScene(std::size_t index) {
    push({lesson(), index, 0, stamp()}, lesson().scenes[index].page, "change of scene");
    emit sceneOpened();
}

void Document::leaveLesson() {
    push({{{}, {{.problem = problem(), .runs = runs(), .experiment = scene().experiment}}}, 0, chosenRun()},
         page_, "close lesson");
}

void Document::switchKind(const QString& kind, const std::function<Scene()>& fresh) {
    if (kind != problem()->kind()) {
        const auto last = lastOfKind_.find(kind);
        if (last != lastOfKind_.end()) {
            updateScripts(last->second);
        }
        push(last != lastOfKind_.end() ? last->second : Content{{{}, {fresh()}}}, page_, "change of problem");
    }
}

void Document::editScene(const QString& name, const std::function<void(Scene&)>& change) {
    editLesson(name, [&](Lesson& lesson, std::size_t& scene) { change(lesson.scenes[scene]); });
}

void Document::editLesson(const QString& name, const std::function<void(Lesson&, std::size_t&)>& change) {
    Content content = content_;
    change(content.lesson, content.scene);
    content.stamp.revision = ++lastStamp_;
    push(std::move(content), page_, name);
}

void Document::setProblem(ProblemPtr problem, const QString& name) {
    editScene(name, [&](Scene& scene) { scene.problem = std::move(problem); });
}

void Document::setRun(std::size_t index, const RunSpec& run) {
    if (run != runs()[index]) {
        editScene("change of search", [&](Scene& scene) { scene.runs[index] = run; });
    }
}

void Document::setRuns(std::vector<RunSpec> runs, const QString& name) {
    editScene(name, [&](Scene& scene) { scene.runs = std::move(runs); });
}

void Document::setPage(Page page) {
    page_ = page;
    emit changed();
}

void Document::chooseRun(std::size_t index) {
    content_.chosenRun = index;
    emit changed();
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
    widget->hide();
    widget->deleteLater();
}

} // namespace searchlab
