#include "ui/python/form_button.hpp"

#include "core/python/calling.hpp"
#include "core/text/format.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"

#include <QMenu>

namespace searchlab {
namespace {

void addChoice(QMenu& menu, Document& document, QString Script::* setting, const QString& value,
               const QString& title) {
    const Script script = *document.run().script;
    QAction* action = menu.addAction(title, &menu, [&document, script, setting, value] {
        Script changed = script;
        changed.*setting = value;
        useScript(document, changed);
    });
    action->setCheckable(true);
    action->setChecked(script.*setting == value);
}

void fillFormMenu(QMenu& menu, Document& document) {
    menu.clear();
    if (!document.run().script) {
        return;
    }
    addChoice(menu, document, &Script::form, {}, tr("Find the form by trying"));
    for (const QString& name : stateFormNames()) {
        addChoice(menu, document, &Script::form, name, capitalized(titleOfStateForm(name)));
    }
    menu.addSeparator();
    addChoice(menu, document, &Script::blank, {}, tr("Find the blank by trying"));
    for (const char* blank : {"0", "_", " ", "None"}) { // not translated
        addChoice(menu, document, &Script::blank, blank, tr("The blank is “%1”").arg(blank));
    }
}

} // namespace

QWidget* makeFormButton(Document& document, QWidget* parent) {
    auto* button = new Button(tr("Board form"));
    auto* menu = new QMenu(button);
    button->setParent(parent);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &document] { fillFormMenu(*menu, document); });
    document.watch(button, [button, &document] {
        const std::optional<Script>& script = document.run().script;
        button->setVisible(script && script->isAllowed && document.problem()->traits().columns > 0 &&
                           !document.isPresenting());
    });
    return button;
}

} // namespace searchlab
