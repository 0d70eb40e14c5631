#include "core/engine/vocabulary.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"

#include <QActionGroup>
#include <QMenu>

namespace searchlab {
namespace {

template <class Value>
void addSetting(QMenu& menu, const RunHandle& handle, std::optional<Value> RunSpec::* setting,
                Value inForce) {
    auto* choices = new QActionGroup(&menu);
    for (const Term<Value>& term : terms<Value>()) {
        // The run is read at the click, since opening the menu may have confirmed a typed weight.
        QAction* action = menu.addAction(term.title, &menu, [handle, setting, value = term.value] {
            handle.change([&](RunSpec& run) { run.*setting = value; });
        });
        action->setCheckable(true);
        action->setChecked(term.value == inForce);
        RunSpec changed = handle.run();
        changed.*setting = term.value;
        // withAlgorithm suspends what the algorithm would refuse.
        action->setVisible((withAlgorithm(changed, changed.algorithm).*setting).has_value());
        if constexpr (std::same_as<Value, Order>) {
            action->setVisible(hasOrder(*handle.document->problem(), term.value));
        }
        choices->addAction(action);
    }
}

void fillRulesMenu(QMenu& menu, const RunHandle& handle) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(menu.findChildren<QActionGroup*>(Qt::FindDirectChildrenOnly));
    const Rules rules = resolveRules(handle.run(), *handle.document->problem());
    const Parameters& takes = rowOf(rules.algorithm).takes;

    if (takes.duplicates.size() > 1) {
        addSetting(menu, handle, &RunSpec::duplicates, rules.duplicates);
        menu.addSeparator();
    }
    if (takes.goalTest) {
        addSetting(*menu.addMenu(tr("Test for the goal")), handle, &RunSpec::goalTest, rules.goalTest);
    }
    // A climber has one node to take.
    if (isBestFirst(rules.algorithm) && rules.bound != Bound::CurrentH) {
        addSetting(*menu.addMenu(tr("Break ties")), handle, &RunSpec::ties, rules.ties);
    }
    addSetting(*menu.addMenu(tr("Order of successors")), handle, &RunSpec::order, rules.order);
    menu.addSeparator();
    QMenu* presets = menu.addMenu(tr("Reset to a preset"));
    for (const Term<Preset>& term : terms<Preset>()) {
        presets->addAction(term.title, presets, [handle, preset = term.value] {
            handle.change([preset](RunSpec& run) {
                run.preset = preset;
                run.goalTest.reset();
                run.ties.reset();
                run.order.reset();
                run.duplicates.reset();
                run.suspended = {};
            });
        });
    }
}

/// The rule for duplicates, and whatever else is not the algorithm's usual rule.
QString describeBriefly(const Rules& rules, const Problem& problem) {
    QStringList phrases = rulePhrases(rules);
    for (const QString& usual : rulePhrases(resolveRules({.algorithm = rules.algorithm}, problem)).mid(1)) {
        phrases.removeOne(usual);
    }
    return phrases.join(" · ");
}

} // namespace

QWidget* makeRulesButton(const RunHandle& handle, Look look) {
    auto* button = new Button({}, look);
    auto* menu = new QMenu(button);
    button->allowSqueezing();
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, handle] { fillRulesMenu(*menu, handle); });
    handle.document->watch(button, [=] {
        const Problem& problem = *handle.document->problem();
        const Rules rules = resolveRules(handle.run(), problem);
        const QString inFull = describeRules(rules);
        const bool isCramped = look == Look::Link && handle.document->runs().size() > 2;
        button->setLabel(isCramped ? describeBriefly(rules, problem) : inFull);
        button->setToolTip(inFull);
        button->setAccessibleName(tr("Rules"));
        button->setAccessibleDescription(inFull);
    });
    return button;
}

} // namespace searchlab
