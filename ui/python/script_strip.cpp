#include "ui/python/script_strip.hpp"

#include "core/io/lesson/consent.hpp"
#include "core/text/tr.hpp"
#include "ui/python/code_edit.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

#include <QDialog>

namespace searchlab {
namespace {

void askForConsent(Document& document, QWidget* parent) {
    const std::vector<Script> shown = scriptsAwaitingConsent(document.lesson().scenes);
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
        if (scriptsAwaitingConsent(document.lesson().scenes) == shown) {
            document.allowScripts();
        }
    });
    openDialog(dialog);
}

class ScriptStrip : public Card {
public:
    explicit ScriptStrip(Document& document) : document_(document) {
        setLayout(row({{text_, 1}, action_, close_}));
        close_->onClick([this] {
            closedAt_ = printer() ? printer()->name : QString();
            refresh();
        });
        connect(&document.scripts(), &ScriptShelf::changed, this, [this] { closedAt_.clear(); });
        action_->onClick([this] { act(); });
        connect(&document.scripts(), &ScriptShelf::printedChanged, this, [this] { refresh(); });
        // Not at once: the window may not be on the screen yet.
        const auto askInTurn = [this] { afterDialogs(*this, [this] { askOnce(); }); };
        QTimer::singleShot(0, this, askInTurn);
        connect(&document, &Document::sceneOpened, this, askInTurn);
    }

    void refresh() {
        const std::optional<Printer> shown = printer();
        const bool hasEditor = document_.page() == Page::Heuristics || document_.page() == Page::Code;
        setVisible(awaitsConsent() ||
                   (shown && shown->name != closedAt_ && !hasEditor && !document_.isPresenting()));
        close_->setVisible(!awaitsConsent());
        const QString printed = shown ? document_.scripts().printed(shown->name).trimmed() : QString();
        text_->setColour(awaitsConsent() ? &Theme::current : &Theme::muted);
        text_->setText(awaitsConsent() ? tr("This lesson contains Python code, which has not been run.")
                                       : tr("Python printed: %1").arg(printed.section('\n', -1).left(150)));
        action_->setLabel(awaitsConsent() ? tr("Review the code") : tr("Show all"));
    }

private:
    struct Printer {
        QString name;
        ScriptRole role;
        std::size_t run;
    };

    bool awaitsConsent() const { return !scriptsAwaitingConsent({&document_.scene(), 1}).empty(); }

    /// A script on show that has printed something.
    std::optional<Printer> printer() const {
        std::vector<Printer> onShow;
        for (std::size_t run = 0; run < document_.runs().size(); ++run) {
            const RunSpec& spec = document_.runs()[run];
            if (run == document_.chosenRun() || document_.page() == Page::Compare) {
                onShow.push_back({spec.script.value_or(Script{}).name, ScriptRole::Heuristic, run});
                onShow.push_back({spec.search.value_or(Script{}).name, ScriptRole::Search, run});
            }
        }
        onShow.push_back({scriptInUse(document_, ScriptRole::Problem).value_or(Script{}).name,
                          ScriptRole::Problem, document_.chosenRun()});
        const auto found = std::ranges::find_if(onShow, [this](const Printer& each) {
            return !document_.scripts().printed(each.name).trimmed().isEmpty();
        });
        return found == onShow.end() ? std::nullopt : std::optional(*found);
    }

    void act() {
        if (awaitsConsent()) {
            askForConsent(document_, window());
        } else if (const std::optional<Printer> shown = printer()) {
            document_.chooseRun(shown->run);
            showCode(document_, shown->role);
        }
    }

    /// Going from scene to scene does not ask again about code that was refused.
    void askOnce() {
        const std::vector<Script> code = scriptsAwaitingConsent(document_.lesson().scenes);
        if (std::exchange(askedAbout_, code) != code && !code.empty()) {
            askForConsent(document_, window());
        }
    }

    Document& document_;
    FittedLabel* text_ = new FittedLabel(14, 22, QFont::Medium);
    Button* action_ = new Button({}, Look::Link);
    Button* close_ = new Button(Symbol::Close, tr("Close the printed text"), Look::Link);
    QString closedAt_; ///< the script whose printing the user has had enough of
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
