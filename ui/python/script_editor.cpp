#include "ui/python/script_editor.hpp"

#include "core/python/script_file.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "ui/python/code_edit.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QMenu>

namespace searchlab {

ScriptEditor::ScriptEditor(Document& document, std::function<void()> runAgain)
    : document_(document), runAgain_(std::move(runAgain)), code_(new CodeEdit(tr("Python code"))),
      output_(new CodeEdit(tr("Printed output"), CodeEdit::Kind::Output)),
      function_(new Chooser(tr("Function"))), value_(new FittedLabel(16, 32, QFont::DemiBold)),
      state_(new FittedLabel(13, 32)), save_(new Button(tr("Save"))) {
    auto* more = new Button(tr("Examples and more"));
    auto* open = new Button(tr("Open"));
    auto* runButton = new Button(tr("Run"), Look::Primary);
    auto* keepMine = new Button(tr("Keep mine"));
    auto* takeFile = new Button(tr("Use the file’s"));
    auto* conflictText = new FittedLabel(14, 32, QFont::DemiBold);
    conflictText->setText(tr("The file has changed, and so has your text here."));
    conflictText->setColour(&Theme::current);
    conflictBar_ = group(row({{conflictText, 1}, keepMine, takeFile}));
    tools_ = group(row({stretch(), more, open, save_, runButton}));
    fill(this, column({conflictBar_, {code_, 4}, {output_, 1}, row({function_, {value_, 3}, {state_, 1}})}));
    setFocusProxy(code_);
    function_->setPlaceholderText(tr("Choose a function"));
    state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    state_->setColour(&Theme::muted);
    runButton->setToolTip(tr("Ctrl+Enter"));
    more->setMenu(new QMenu(more));

    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });
    open->onClick([this, open] { askForScript(document_, open); });
    save_->onClick([this] { save(false); });
    runButton->onClick([this] { run(); });
    keepMine->onClick([this] { document_.scripts().resolveConflict(*entry(), false); });
    takeFile->onClick([this] { document_.scripts().resolveConflict(*entry(), true); });
    code_->onControlKey(Qt::Key_Return, [this] { run(); });
    code_->onControlKey(Qt::Key_Enter, [this] { run(); });
    code_->onControlKey(Qt::Key_S, [this] { save(false); });
    function_->onChoice([this](int index) {
        Script script = *document_.run().script;
        script.function = functions_[index];
        useScript(document_, script);
    });
    connect(code_, &QPlainTextEdit::textChanged, this, [this] {
        if (!isFollowing_ && entry() != nullptr && code_->toPlainText() != shownText_) {
            shownText_ = code_->toPlainText();
            document_.scripts().setDraft(*entry(), shownText_);
            showState();
        }
    });
    connect(&document.scripts(), &ScriptShelf::printedChanged, this, [this] { showPrinted(); });
    document.watch(this, [this] { follow(); });
    showPrinted();
}

const ScriptShelf::Entry* ScriptEditor::entry() const {
    const std::optional<Script>& script = document_.run().script;
    return script && script->isAllowed ? document_.scripts().find(document_.problem()->kind(), script->name)
                                       : nullptr;
}

void ScriptEditor::follow() {
    const ScriptShelf::Entry* shelved = entry();
    const std::optional<Script>& script = document_.run().script;
    const QString text = shelved != nullptr ? shelved->draft : script ? listingOf({*script}) : QString();
    const QString key = shelved != nullptr ? shelved->kind + '/' + shelved->script.name : QString();
    isFollowing_ = true;
    if (std::exchange(shownKey_, key) != key || shelved == nullptr) {
        code_->setPlainText(text); // which also forgets the other script's undo history
    } else if (code_->toPlainText() != text) {
        code_->replaceText(text);
    }
    shownText_ = code_->toPlainText();
    isFollowing_ = false;
    code_->setReadOnly(shelved == nullptr);
    save_->setEnabled(shelved != nullptr);
    conflictBar_->setVisible(shelved != nullptr && shelved->conflict);
    showState();
}

void ScriptEditor::showState() {
    const ScriptShelf::Entry* shelved = entry();
    state_->setText(shelved == nullptr                         ? ""
                    : shelved->draft != shelved->script.source ? tr("Ctrl+Enter runs your changes")
                    : shelved->isUnsaved()                     ? tr("Not saved")
                    : !shelved->script.path.isEmpty()          ? tr("Follows its file")
                                                               : "");
}

void ScriptEditor::showPrinted() {
    const QString& printed = document_.scripts().printed();
    output_->setVisible(!printed.isEmpty());
    output_->setPlainText(printed);
}

void ScriptEditor::present(const Survey& survey) {
    const Problem& problem = *document_.problem();
    functions_ = survey.fault.functions.isEmpty() ? survey.functions : survey.fault.functions;
    function_->setChoices(functions_, functions_.indexOf(survey.function));
    function_->setVisible(functions_.size() > 1 || !survey.fault.functions.isEmpty());
    const bool isAsRun = entry() != nullptr && entry()->draft == entry()->script.source;
    code_->markFault(isAsRun ? survey.fault.line : 0);
    value_->setText(survey.startH
                        ? tr("h = %1 on %2").arg(formatCost(*survey.startH), problem.label(problem.start()))
                        : "");
}

void ScriptEditor::fillMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("New from the starter"), this,
                   [this] { useScript(document_, starterScript(*document_.problem())); });
    menu.addSeparator();
    for (const Script& example : exampleScripts(*document_.problem())) {
        menu.addAction(example.name, this, [this, example] { useScript(document_, example); });
    }
    menu.addSeparator();
    menu.addAction(tr("Save as…"), this, [this] { save(true); })->setEnabled(entry() != nullptr);
    menu.addAction(tr("Close this script"), this, [this] { askToClose(); })->setEnabled(entry() != nullptr);
}

void ScriptEditor::run() {
    if (const ScriptShelf::Entry* shelved = entry()) {
        const bool isUnchanged = shelved->draft == shelved->script.source;
        document_.scripts().runDraft(*shelved);
        if (isUnchanged) {
            runAgain_();
        }
    }
}

void ScriptEditor::save(bool asksWhere) {
    if (entry() == nullptr) {
        return;
    }
    const Script& script = *document_.run().script;
    if (asksWhere || script.path.isEmpty()) {
        askWhereToSave(*this,
                       {tr("Save the heuristic"),
                        {{tr("Python"), "py"}},
                        script.path.isEmpty() ? script.name : script.path},
                       [this](const FileToSave& file) { saveTo(file); });
    } else {
        saveTo(FileToSave::onDisk(script.path));
    }
}

void ScriptEditor::saveTo(const FileToSave& file) {
    try {
        const QString function = document_.run().script->function;
        Script saved = document_.scripts().save(*entry(), file);
        saved.function = function;
        useScript(document_, saved);
        Callout::dismiss(save_);
    } catch (const InputError& error) {
        Callout::say(save_, error.message());
    }
}

void ScriptEditor::askToClose() {
    if (entry()->isUnsaved()) {
        ask(*this, tr("Your changes are not saved. Discard them?"),
            {{tr("Cancel")}, {tr("&Discard"), [this] { closeScript(); }}}, 0);
    } else {
        closeScript();
    }
}

void ScriptEditor::closeScript() {
    const QString name = entry()->script.name;
    std::vector<RunSpec> runs = document_.runs();
    for (RunSpec& run : runs) {
        if (run.script && run.script->name == name) {
            run.script.reset();
        }
    }
    document_.setRuns(runs, tr("closing of a script"));
    document_.scripts().remove(*document_.scripts().find(document_.problem()->kind(), name));
}

} // namespace searchlab
