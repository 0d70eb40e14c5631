#include "ui/shell/help/help_menu.hpp"

#include "core/text/tr.hpp"
#include "ui/shell/help/manual.hpp"
#include "ui/widgets/dialogs.hpp"

#include <QMenu>

namespace searchlab {

void fillHelpMenu(QMenu& menu, QWidget& window) {
    menu.addAction(tr("Manual"), &window, [&window] { showManual(window, "guide.md"); });
    menu.addAction(tr("Glossary"), Qt::SHIFT | Qt::Key_F1, &window,
                   [&window] { showManual(window, glossaryPage); });
    menu.addAction(tr("Keys"), Qt::Key_F1, &window, [&window] { showManual(window, "shortcuts.md"); });
    menu.addSeparator();
    menu.addAction(tr("About Search Lab"), &window, [&window] {
        ask(window,
            tr("Search Lab %1\n\nThe map of Romania is from Russell and Norvig’s “Artificial Intelligence: A "
               "Modern Approach”.\nBuilt with Qt and Qt Charts, under GPLv3.")
                .arg(SEARCHLAB_VERSION),
            {{tr("OK")}});
    });
}

} // namespace searchlab
