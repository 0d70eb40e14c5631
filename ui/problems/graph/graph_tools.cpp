#include "core/problems/graph/romania.hpp"
#include "ui/problems/graph/graph_editor.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QMenu>

namespace searchlab {

QWidget* makeGraphTools(GraphEditor& editor) {
    auto* tools = new Switcher({"Move", "Two-way edge", "One-way edge"}, Look::Segment);
    tools->setToolTip("What dragging a node does. Shift swaps moving and joining.");
    QObject::connect(tools, &Switcher::chosen, &editor,
                     [&editor](int index) { editor.setTool(static_cast<GraphEditor::Tool>(index)); });

    auto* more = new Button("Graph", Look::Link);
    more->setAccessibleName("Graph menu");
    more->setMenu(new QMenu(more));
    more->menu()->addAction("Add a node\tN", &editor, &GraphEditor::addPlaceAtFreeSpot);
    more->menu()->addAction("Tidy the layout", &editor, &GraphEditor::tidy);
    more->menu()->addAction("Fit to the window\t0", &editor, &GraphEditor::fit);
    more->menu()->addSeparator();
    more->menu()->addAction("Start from nothing", &editor,
                            [&editor] { editor.replaceWith(GraphEdit::blank(), "new graph"); });
    more->menu()->addAction("Start from Romania", &editor, [&editor] {
        editor.replaceWith(GraphEdit::of(dynamic_cast<const GraphProblem&>(*makeRomania())), "new graph");
    });

    auto* hint = new FittedLabel(13, 24);
    hint->setColour(&Theme::muted);
    QBoxLayout* layout = row({tools, {hint, 1}});
    QWidget* bar = group(layout);
    QList<std::pair<QAction*, Button*>> buttons;
    for (QAction* action : editor.actions()) {
        auto* button = new Button(action->text(), Look::Link);
        button->setToolTip("Key: " + action->shortcut().toString(QKeySequence::NativeText));
        button->onClick([action] { action->trigger(); });
        layout->addWidget(button);
        buttons.emplace_back(action, button);
    }
    layout->addWidget(more);

    const auto refresh = [buttons, hint, &editor] {
        const QString selected = editor.accessibleDescription();
        hint->setText(selected.isEmpty() ? "Double-click to add a node, or to edit a name, cost or estimate."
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
