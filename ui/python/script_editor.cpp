#include "ui/python/script_editor.hpp"

#include "core/io/problem_reader.hpp"
#include "core/text/input_error.hpp"
#include "ui/python/code_edit.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QMenu>
#include <QShortcut>

namespace searchlab {

bool hasTextNotRun(Document& document, ScriptRole role) {
    const std::optional<Script> script = scriptInUse(document, role);
    const ScriptShelf::Entry* entry =
        script && script->isAllowed
            ? document.scripts().find(shelfKindOf(role, *document.problem()), script->name)
            : nullptr;
    return entry != nullptr && entry->draft != script->source;
}

ScriptEditor::ScriptEditor(Document& document, ScriptRole role, std::function<void()> runAgain)
    : document_(document), role_(role), runAgain_(std::move(runAgain)),
      code_(new CodeEdit(tr("Python code"))),
      output_(new CodeEdit(tr("Printed output"), CodeEdit::Kind::Output)),
      function_(new Chooser(tr("Function"))), value_(new FittedLabel(16, 32, QFont::DemiBold)),
      state_(new FittedLabel(13, 32)), save_(new Button(tr("Save"))),
      run_(new Button(tr("Run"), Look::Primary)) {
    auto* more = new Button(tr("Examples and more"));
    auto* open = new Button(tr("Open"));
    auto* keepMine = new Button(tr("Keep mine"));
    auto* takeFile = new Button(tr("Use the file’s"));
    auto* conflictText = new FittedLabel(14, 32, QFont::DemiBold);
    conflictText->setText(tr("The file has changed, and so has your text here."));
    conflictText->setColour(&Theme::current);
    conflictBar_ = group(row({{conflictText, 1}, keepMine, takeFile}));
    tools_ = group(row({stretch(), more, open, save_, run_}));
    footer_ = row({function_, {value_, 3}, {state_, 2}});
    fill(this, column({conflictBar_, {code_, 4}, {output_, 1}, footer_}));
    setFocusProxy(code_);
    function_->setPlaceholderText(tr("Choose a function"));
    state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    state_->setColour(&Theme::muted);
    run_->setToolTip(tr("Ctrl+Enter"));
    more->setMenu(new QMenu(more));

    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });
    open->onClick([this, open] { askForScript(document_, open, role_); });
    save_->onClick([this] { save(false); });
    run_->onClick([this] {
        code_->setFocus(); // so that Ctrl+S goes on meaning the code
        run();
    });
    keepMine->onClick([this] { document_.scripts().resolveConflict(*entry(), false); });
    takeFile->onClick([this] { document_.scripts().resolveConflict(*entry(), true); });
    auto* runKeys = new QShortcut(this); // wherever the focus is, while the editor is in sight
    runKeys->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(runKeys, &QShortcut::activated, this, [this] { run(); });
    code_->onControlKey(Qt::Key_S, [this] { save(false); });
    function_->onChoice([this](int index) {
        Script script = script_;
        script.function = functions_[index];
        useScript(document_, script, role_);
    });
    connect(code_, &QPlainTextEdit::textChanged, this, [this] {
        if (!isFollowing_ && script_.isAllowed && code_->toPlainText() != shownText_) {
            shownText_ = code_->toPlainText();
            document_.scripts().setDraft(shelved(), shownText_);
            showState();
        }
    });
    connect(&document.scripts(), &ScriptShelf::printedChanged, this, [this] { showPrinted(); });
    // The same script may be in an editor on another page.
    connect(&document.scripts(), &ScriptShelf::draftChanged, this, [this] { follow(); });
    document.watch(this, [this] { follow(); });
    present({});
}

void ScriptEditor::addControl(QWidget* control) {
    footer_->insertWidget(footer_->indexOf(value_), control);
}

const ScriptShelf::Entry* ScriptEditor::entry() const {
    return script_.isAllowed && !isUntouched_ ? document_.scripts().find(kind(), script_.name) : nullptr;
}

const ScriptShelf::Entry& ScriptEditor::shelved() {
    if (entry() == nullptr) {
        script_ = document_.scripts().add(kind(), script_);
        isUntouched_ = false;
        shownKey_ = kind() + '/' + script_.name;
    }
    return *entry();
}

void ScriptEditor::follow() {
    const std::optional<Script> inUse = scriptInUse(document_, role_);
    isInUse_ = inUse.has_value();
    if (inUse) {
        script_ = *inUse;
        isUntouched_ = false;
    } else if (entry() == nullptr || !shownKey_.startsWith(kind() + '/')) {
        script_ = suggestedScript(document_, role_);
        const ScriptShelf::Entry* namesake = document_.scripts().find(kind(), script_.name);
        isUntouched_ = namesake == nullptr || namesake->script != script_;
    }
    const ScriptShelf::Entry* kept = entry();
    const QString text = kept != nullptr     ? kept->draft
                         : script_.isAllowed ? script_.source
                                             : listingOf({script_}).section('\n', 1);
    const QString key = kind() + '/' + script_.name;
    isFollowing_ = true;
    if (std::exchange(shownKey_, key) != key) {
        code_->setPlainText(text); // which also forgets the other script's undo history
    } else if (code_->toPlainText() != text) {
        code_->replaceText(text);
    }
    shownText_ = code_->toPlainText();
    isFollowing_ = false;
    code_->setReadOnly(!script_.isAllowed || document_.isPresenting());
    save_->setEnabled(script_.isAllowed);
    run_->setEnabled(script_.isAllowed);
    conflictBar_->setVisible(kept != nullptr && kept->conflict);
    showState();
    showPrinted();
}

void ScriptEditor::showState() {
    const ScriptShelf::Entry* kept = entry();
    state_->setText(kept == nullptr                      ? ""
                    : kept->draft != kept->script.source ? tr("Ctrl+Enter runs your changes")
                    : kept->isUnsaved()                  ? tr("Not saved")
                    : !kept->script.path.isEmpty()       ? tr("Follows its file")
                                                         : "");
}

void ScriptEditor::showPrinted() {
    const QString printed = isInUse_ ? document_.scripts().printed(script_.name) : QString();
    output_->setVisible(!printed.isEmpty());
    if (output_->toPlainText() != printed) {
        output_->setPlainText(printed);
    }
}

void ScriptEditor::present(const Findings& findings) {
    functions_ = findings.functions;
    function_->setChoices(functions_, functions_.indexOf(findings.function));
    function_->setVisible(!document_.isPresenting() &&
                          (functions_.size() > 1 || (!functions_.isEmpty() && !script_.function.isEmpty() &&
                                                     script_.function != functions_[0])));
    code_->markFault(hasTextNotRun(document_, role_) ? 0 : findings.faultLine);
    value_->setText(findings.value);
    value_->setVisible(!findings.value.isEmpty());
}

void ScriptEditor::fillMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.addAction(tr("New from the starter"), this,
                   [this] { useScript(document_, starterScript(*document_.problem(), role_), role_); });
    menu.addSeparator();
    for (const Script& example : exampleScripts(*document_.problem(), role_)) {
        menu.addAction(example.name, this, [this, example] { useScript(document_, example, role_); });
    }
    menu.addSeparator();
    QMenu* open = menu.addMenu(tr("Your other scripts"));
    for (const Script& other : document_.scripts().scriptsOfKind(kind())) {
        if (other.name != script_.name) {
            open->addAction(QString(other.name).replace('&', "&&"), this,
                            [this, other] { useScript(document_, other, role_); });
        }
    }
    open->setEnabled(!open->isEmpty());
    menu.addAction(tr("Save as…"), this, [this] { save(true); })->setEnabled(script_.isAllowed);
    menu.addAction(tr("Close this script"), this, [this] { askToClose(); })->setEnabled(entry() != nullptr);
}

void ScriptEditor::run() {
    if (!script_.isAllowed) {
        return;
    }
    const ScriptShelf::Entry& kept = shelved();
    const bool isUnchanged = isInUse_ && kept.draft == kept.script.source;
    // Code that is pasted beside the starter is what the user wants checked.
    const QString starter = starterScript(*document_.problem(), role_).source.trimmed();
    const QStringList pasted = kept.draft.contains(starter) && role_ != ScriptRole::Problem
                                   ? functionsIn(QString(kept.draft).remove(starter))
                                   : QStringList();
    const std::optional<Algorithm> wasNamed = likelyAlgorithm(script_);
    document_.scripts().runDraft(kept);
    Script script = document_.scripts().latest(kind(), script_);
    if (script.function.isEmpty() && !pasted.isEmpty()) {
        script.function = likeliestFunction(pasted, role_);
    }
    const std::optional<Algorithm> named = likelyAlgorithm(script);
    if (role_ == ScriptRole::Search && named && named != wasNamed) {
        useSearchAs(document_, script, *named);
    } else if (!isInUse_ || script != script_) {
        useScript(document_, script, role_);
    } else if (isUnchanged) {
        runAgain_();
    }
}

void ScriptEditor::save(bool asksWhere) {
    if (!script_.isAllowed) {
        return;
    }
    if (asksWhere || script_.path.isEmpty()) {
        askWhereToSave(*this,
                       {role_ == ScriptRole::Heuristic ? tr("Save the heuristic") : tr("Save your code"),
                        {{tr("Python"), "py"}},
                        script_.path.isEmpty() ? script_.name : script_.path},
                       [this](const FileToSave& file) { saveTo(file); });
    } else {
        saveTo(FileToSave::onDisk(script_.path));
    }
}

void ScriptEditor::saveTo(const FileToSave& file) {
    try {
        const Script written = document_.scripts().save(shelved(), file);
        Script saved = script_;
        saved.name = written.name;
        saved.source = written.source;
        saved.path = written.path;
        if (saved != scriptInUse(document_, role_)) {
            useScript(document_, saved, role_);
        }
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
    const QString name = script_.name;
    const QString closedKind = kind();
    if (role_ == ScriptRole::Problem && isInUse_) {
        document_.takeProblemOf({.problem = readProblem("romania", {}), .runs = {RunSpec{}}},
                                tr("closing of a script"));
    } else if (role_ != ScriptRole::Problem) {
        std::vector<RunSpec> runs = document_.runs();
        for (RunSpec& run : runs) {
            std::optional<Script>& script = role_ == ScriptRole::Search ? run.search : run.script;
            script = script && script->name == name ? std::nullopt : script;
        }
        document_.setRuns(runs, tr("closing of a script"));
    }
    document_.scripts().remove(*document_.scripts().find(closedKind, name));
}

} // namespace searchlab
