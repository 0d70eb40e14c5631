#include "core/problems/graph/romania.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/graph/graph_editor.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QMenu>

namespace searchlab {

QWidget* makeGraphTools(GraphEditor& editor) {
    auto* tools = new Switcher({tr("Move"), tr("Two-way edge"), tr("One-way edge")}, Look::Segment);
    tools->setToolTip(tr("What dragging a node does. Shift swaps moving and joining."));
    QObject::connect(tools, &Switcher::chosen, &editor,
                     [&editor](int index) { editor.setTool(static_cast<GraphEditor::Tool>(index)); });

    auto* more = new Button(tr("Graph"), Look::Link);
    more->setAccessibleName(tr("Graph menu"));
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("Add a node") + "\tN", &editor, &GraphEditor::addPlaceAtFreeSpot);
    more->menu()->addAction(tr("Tidy the layout"), &editor, &GraphEditor::tidy);
    more->menu()->addAction(tr("Fit to the window") + "\t0", &editor, &GraphEditor::fit);
    more->menu()->addSeparator();
    more->menu()->addAction(tr("Start from nothing"), &editor,
                            [&editor] { editor.replaceWith(GraphEdit::blank(), tr("new graph")); });
    more->menu()->addAction(tr("Start from Romania"), &editor, [&editor] {
        editor.replaceWith(GraphEdit::of(dynamic_cast<const GraphProblem&>(*makeRomania())), tr("new graph"));
    });

    auto* hint = new FittedLabel(13, 32);
    hint->setColour(&Theme::muted);
    QBoxLayout* layout = row({tools, {hint, 1}});
    QWidget* bar = group(layout);
    QList<std::pair<QAction*, Button*>> buttons;
    for (QAction* action : editor.actions()) {
        auto* button = new Button(action->text(), Look::Link);
        button->setToolTip(tr("Key: %1").arg(action->shortcut().toString(QKeySequence::NativeText)));
        button->onClick([action] { action->trigger(); });
        layout->addWidget(button);
        buttons.emplace_back(action, button);
    }
    layout->addWidget(more);

    const auto refresh = [buttons, hint, &editor] {
        const QString selected = editor.accessibleDescription();
        hint->setText(selected.isEmpty()
                          ? tr("Double-click to add a node, or to edit a name, cost or estimate.")
                          : QString());
        for (const auto& [action, button] : buttons) {
            button->setVisible(action->isEnabled());
        }
    };
    QObject::connect(&editor, &GraphEditor::selectionChanged, bar, refresh);
    refresh();
    return bar;
}

} // namespace searchlab
