#include "ui/python/script_strip.hpp"

#include "core/python/script_file.hpp"
#include "core/text/tr.hpp"
#include "ui/python/code_edit.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QDialog>

namespace searchlab {
namespace {

std::vector<Script> codeAwaitingConsent(const Lesson& lesson) {
    std::vector<RunSpec> runs;
    for (const Scene& scene : lesson.scenes) {
        runs.insert(runs.end(), scene.runs.begin(), scene.runs.end());
    }
    return scriptsAwaitingConsent(runs);
}

void askForConsent(Document& document, QWidget* parent) {
    const std::vector<Script> shown = codeAwaitingConsent(document.lesson());
    auto* dialog = new QDialog(parent);
    auto* warning = new FittedLabel(15, 60);
    auto* code = new CodeEdit(tr("Code in this lesson"));
    auto* refuse = new Button(tr("Do not run it"), Look::Primary);
    auto* agree = new Button(tr("Run this code"));

    dialog->setWindowTitle(tr("Run the code in this lesson?"));
    dialog->setLayout(column({warning, {new Card(column({code})), 1}, row({stretch(), agree, refuse})}));
    dialog->resize(theme().px(820), theme().px(520));
    warning->setText(consentWarning() + ' ' + tr("Run it only if you have read it or trust its author."));
    code->setPlainText(listingOf(shown));
    code->setReadOnly(true);
    code->setLineWrapMode(QPlainTextEdit::WidgetWidth); // so that nothing hides off to the right
    agree->setAutoDefault(false);
    refuse->setDefault(true);
    refuse->setFocus();
    refuse->onClick([dialog] { dialog->reject(); });
    agree->onClick([&document, dialog, shown] {
        dialog->accept();
        if (codeAwaitingConsent(document.lesson()) == shown) {
            document.allowScripts();
        }
    });
    openDialog(dialog);
}

class ScriptStrip : public Card {
public:
    explicit ScriptStrip(Document& document) : document_(document) {
        setLayout(row({{text_, 1}, action_}));
        action_->onClick([this] { act(); });
        connect(&document.scripts(), &ScriptShelf::printedChanged, this, [this] { refresh(); });
        // Not at once: the window may not be on the screen yet.
        const auto askInTurn = [this] { afterDialogs(*this, [this] { askOnce(); }); };
        QTimer::singleShot(0, this, askInTurn);
        connect(&document, &Document::sceneOpened, this, askInTurn);
    }

    void refresh() {
        const bool awaitsConsent = !scriptsAwaitingConsent(document_.runs()).empty();
        const QString printed = document_.scripts().printed().trimmed();
        const bool showsPrinted =
            !printed.isEmpty() && document_.page() != Page::Heuristics && runWithScript();
        setVisible(awaitsConsent || showsPrinted);
        text_->setColour(awaitsConsent ? &Theme::current : &Theme::muted);
        text_->setText(awaitsConsent ? tr("This lesson contains Python code, which has not been run.")
                                     : tr("Python printed: %1").arg(printed.section('\n', -1).left(150)));
        action_->setLabel(awaitsConsent ? tr("Review the code") : tr("Show all"));
    }

private:
    std::optional<std::size_t> runWithScript() const {
        if (document_.run().script) {
            return document_.chosenRun();
        }
        const auto& runs = document_.runs();
        const auto found =
            std::ranges::find_if(runs, [](const RunSpec& run) { return run.script.has_value(); });
        const bool isOnShow = found != runs.end() && document_.page() == Page::Compare;
        return isOnShow ? std::optional<std::size_t>(found - runs.begin()) : std::nullopt;
    }

    void act() {
        if (!scriptsAwaitingConsent(document_.runs()).empty()) {
            askForConsent(document_, window());
        } else if (const auto run = runWithScript()) {
            document_.chooseRun(*run);
            showCode(document_);
        }
    }

    /// Going from scene to scene does not ask again about code that was refused.
    void askOnce() {
        const std::vector<Script> code = codeAwaitingConsent(document_.lesson());
        if (std::exchange(askedAbout_, code) != code && !code.empty()) {
            askForConsent(document_, window());
        }
    }

    Document& document_;
    FittedLabel* text_ = new FittedLabel(14, 22, QFont::Medium);
    Button* action_ = new Button({}, Look::Link);
    std::vector<Script> askedAbout_;
};

} // namespace

QWidget* makeScriptStrip(Document& document, QWidget* parent) {
    auto* strip = new ScriptStrip(document);
    strip->setParent(parent);
    document.watch(strip, [strip] { strip->refresh(); });
    return strip;
}

} // namespace searchlab
