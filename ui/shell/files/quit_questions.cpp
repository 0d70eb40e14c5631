#include "ui/shell/files/quit_questions.hpp"

#include "core/text/tr.hpp"
#include "ui/shell/files/open_fields.hpp"
#include "ui/shell/main_window.hpp"

#include <QLineEdit>

namespace searchlab {

void askSaveOrDiscard(QWidget& window, const QString& name, const Callback& save, const Callback& discard,
                      const Callback& cancel) {
    ask(window, tr("Save the changes to %1?").arg(name),
        {{tr("&Save"), save}, {tr("&Discard"), discard}, {tr("Cancel"), cancel}});
}

bool QuitQuestions::askNext() {
    return askAboutField() || askAboutExports() || askAboutScript() || askAboutLesson() || askAboutDrafts();
}

bool QuitQuestions::askAboutField() {
    const QLineEdit* field = commitFields(window_);
    return field != nullptr &&
           askToQuitAnyway(tr("“%1” cannot be used, and will not be saved.").arg(field->text()),
                           givenUp_.field);
}

bool QuitQuestions::askAboutExports() {
    return window_.exports().isBusy() && askToQuitAnyway(tr("An export has not finished."), givenUp_.exports);
}

bool QuitQuestions::askAboutScript() {
    const std::vector<const ScriptShelf::Entry*> unsaved = copies_.unsavedScripts();
    if (unsaved.empty()) {
        return false;
    }
    ScriptShelf& shelf = window_.document().scripts();
    const ScriptShelf::Entry* entry = unsaved.front();
    const auto save = [=, this, &shelf] {
        if (window_.attempt([&] { shelf.save(*entry, FileToSave::onDisk(entry->script.path)); })) {
            window_.close();
        } else {
            cancel();
        }
    };
    const auto discard = [=, this, &shelf] { // at once, or a lesson would be saved with it
        givenUp_.scripts.emplace_back(entry, entry->draft);
        shelf.setDraft(*entry, entry->saved);
        window_.close();
    };
    askSaveOrDiscard(window_, entry->script.name, save, discard, [this] { cancel(); });
    return true;
}

bool QuitQuestions::askAboutLesson() {
    std::vector<WorkingCopyPtr> unsaved = copies_.unsaved();
    std::erase_if(unsaved, [this](const WorkingCopyPtr& copy) { return givenUp_.lessons.contains(copy); });
    if (unsaved.empty()) {
        return false;
    }
    const auto discard = [this, copy = unsaved.front()] {
        givenUp_.lessons.insert(copy);
        window_.close();
    };
    window_.files().askToSave(unsaved.front(), [this] { window_.close(); }, discard, [this] { cancel(); });
    return true;
}

bool QuitQuestions::askAboutDrafts() {
    const QString failure = autosave_ ? autosave_->keepDrafts() : QString();
    return !failure.isEmpty() && askToQuitAnyway(failure, givenUp_.drafts);
}

bool QuitQuestions::askToQuitAnyway(const QString& reason, bool& isGivenUp) {
    const auto giveUp = [this, &isGivenUp] {
        isGivenUp = true;
        window_.close();
    };
    if (!isGivenUp) {
        ask(window_, reason, {{tr("Cancel"), [this] { cancel(); }}, {tr("&Quit anyway"), giveUp}}, 0);
    }
    return !isGivenUp;
}

void QuitQuestions::cancel() {
    for (const auto& [entry, draft] : std::exchange(givenUp_, {}).scripts) {
        window_.document().scripts().setDraft(*entry, draft);
    }
}

} // namespace searchlab
