#include "core/analysis/verdicts.hpp"
#include "core/python/script_heuristic.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QAbstractItemView>

namespace searchlab {
namespace {

/// The problem's own heuristics, then the user's scripts, then the two ways to add one.
class HeuristicChooser : public Chooser {
public:
    HeuristicChooser(RunHandle handle, bool isAlwaysOn)
        : Chooser(tr("Heuristic")), handle_(std::move(handle)), isAlwaysOn_(isAlwaysOn) {
        setPlaceholderText(tr("No heuristic"));
        setMaxVisibleItems(24);
        onChoice([this](int index) { choose(index); });
        handle_.document->watch(this, [this] { refresh(); });
    }

    /// On the page that is about it, it has the room for its longest title.
    QSize sizeHint() const override {
        return {isAlwaysOn_ ? theme().px(240) : Chooser::sizeHint().width(), Chooser::sizeHint().height()};
    }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + theme().px(16));
        Chooser::showPopup();
    }

private:
    /// Being admissible is news only where an audit has proved it. The audit's own page says more.
    QString titleOf(const RunSpec& run, const HeuristicEntry& entry) const {
        if (isAlwaysOn_) {
            return entry.title;
        }
        const Promise promise = promiseOf(run, *handle_.document->problem());
        if (promise == Promise::Overestimates) {
            return tr("%1 (overestimates)").arg(entry.title);
        }
        return promise == entry.promise ? entry.title : tr("%1 (admissible)").arg(entry.title);
    }

    void refresh() {
        const Problem& problem = *handle_.document->problem();
        const RunSpec& run = handle_.run();
        const QString chosen = run.script ? QString() : problem.heuristicNamed(run.heuristic).name;
        QStringList titles;
        names_.clear();
        for (const HeuristicEntry& entry : problem.heuristics()) {
            names_ << entry.name;
            titles << titleOf({.heuristic = entry.name}, entry);
        }
        qsizetype current = names_.indexOf(chosen);
        scripts_ = handle_.document->scripts().choices(problem.kind());
        if (run.script) {
            const auto listed = std::ranges::find(scripts_, run.script->title(), &Script::title);
            (listed != scripts_.end() && run.script->isAllowed ? *listed : scripts_.emplace_back()) =
                *run.script;
        }
        for (const Script& script : scripts_) {
            current = script == run.script ? titles.size() : current;
            titles << titleOf({.script = script}, scriptEntry(script));
        }
        const bool isOn = isAlwaysOn_ || usesHeuristic(run.algorithm);
        setChoices(titles << tr("Write your own…") << tr("Open a Python file…"), isOn ? current : -1);
        setEnabled(isOn);
    }

    void choose(qsizetype index) {
        Document& document = *handle_.document;
        const qsizetype script = index - names_.size();
        if (script < std::ssize(scripts_)) {
            handle_.change([&](RunSpec& run) {
                run.heuristic = names_.value(index);
                run.script = script < 0 ? std::nullopt : std::optional(scripts_[script]);
            });
            return;
        }
        const bool writes = script == std::ssize(scripts_);
        document.chooseRun(handle_.safeIndex());
        if (writes) {
            writeOwnScript(document);
        } else {
            askForScript(document, this);
        }
    }

    RunHandle handle_;
    bool isAlwaysOn_;
    QStringList names_;
    std::vector<Script> scripts_;
};

} // namespace

QWidget* makeHeuristicChooser(const RunHandle& handle, bool isAlwaysOn) {
    return new HeuristicChooser(handle, isAlwaysOn);
}

} // namespace searchlab
