#include "core/engine/vocabulary.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QActionGroup>
#include <QMenu>
#include <QWidgetAction>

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
    if (rules.isTraced) { // the rest is up to the code
        addSetting(*menu.addMenu(tr("Order of successors")), handle, &RunSpec::order, rules.order);
        return;
    }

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

QStringList notableNumbers(const Rules& rules) {
    const Parameters& takes = rowOf(rules.algorithm).takes;
    QStringList phrases;
    if (takes.weight && rules.weight != 1) {
        phrases << tr("w = %1").arg(formatCost(rules.weight));
    }
    if (takes.limit && rules.limit != infinity) {
        phrases << tr("limit %1").arg(formatCost(rules.limit));
    }
    if (takes.width) {
        phrases << tr("width %1").arg(formatCount(rules.width));
    }
    return phrases;
}

class BriefRulesButton : public Button {
public:
    explicit BriefRulesButton(const RunHandle& handle) : Button(QString()) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_NoMouseReplay);
        onClick([this, menu, handle] {
            fillRulesMenu(*menu, handle);
            addFields(*menu, handle);
            menu->popup(mapToGlobal(QPoint(0, height())));
        });
        handle.document->watch(this, [this, handle] {
            const Rules rules = resolveRules(handle.run(), *handle.document->problem());
            brief_ = (notableNumbers(rules) + notableRules(handle)).join(" · ");
            setToolTip((notableNumbers(rules) + rulePhrases(rules)).join(" · "));
            setAccessibleDescription(toolTip());
            fitLabel();
            updateGeometry();
        });
    }

    QSize sizeHint() const override {
        return {std::max(theme().px(30), qCeil(textWidth(brief_, theme().font(14))) + theme().px(16)),
                Button::sizeHint().height()};
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitLabel(); }

private:
    static void addFields(QMenu& menu, const RunHandle& handle) {
        const Parameters& takes = rowOf(handle.run().algorithm).takes;
        if (takes.weight || takes.limit || takes.width) {
            QWidget* fields = makeParameterFields(handle);
            auto* holder = new QWidget;
            holder->setLayout(row({fields, stretch()}));
            holder->setFocusPolicy(Qt::TabFocus);
            holder->setFocusProxy(fields);
            auto* action = new QWidgetAction(&menu);
            action->setDefaultWidget(holder);
            menu.insertAction(menu.actions().first(), action);
        }
    }

    void fitLabel() {
        const QString shown =
            QFontMetrics(theme().font(14)).elidedText(brief_, Qt::ElideRight, width() - theme().px(8));
        setLabel(shown.isEmpty() || (shown != brief_ && shown.size() < 8) ? "…" : shown);
        setAccessibleName(tr("Rules"));
    }

    QString brief_;
};

} // namespace

QStringList notableRules(const RunHandle& handle) {
    const Problem& problem = *handle.document->problem();
    const Rules rules = resolveRules(handle.run(), problem);
    const bool isToldByDuplicates = std::ranges::any_of(handle.document->runs(), [&](const RunSpec& other) {
        return other.algorithm == rules.algorithm &&
               resolveRules(other, problem).duplicates != rules.duplicates;
    });
    QStringList phrases = rulePhrases(rules);
    for (const QString& usual :
         rulePhrases(resolveRules({.algorithm = rules.algorithm}, problem)).mid(isToldByDuplicates ? 1 : 0)) {
        phrases.removeOne(usual);
    }
    return phrases;
}

QWidget* makeBriefRulesButton(const RunHandle& handle) {
    return new BriefRulesButton(handle);
}

QWidget* makeRulesButton(const RunHandle& handle) {
    auto* button = new Button(QString());
    auto* menu = new QMenu(button);
    button->allowSqueezing();
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, handle] { fillRulesMenu(*menu, handle); });
    handle.document->watch(button, [=] {
        const QString inFull = describeRules(resolveRules(handle.run(), *handle.document->problem()));
        button->setLabel(inFull);
        button->setToolTip(inFull);
        button->setAccessibleName(tr("Rules"));
        button->setAccessibleDescription(inFull);
    });
    return button;
}

} // namespace searchlab
