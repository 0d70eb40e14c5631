#include "ui/shell/assess/assess_menu.hpp"

#include "ui/shell/main_window.hpp"

#include <QMenu>

namespace searchlab {

void fillAssessMenu(QMenu& menu, MainWindow& window) {
    menu.addAction(tr("Exam question…"), &window, [&window] { setQuestion(window); });
    menu.addAction(tr("Hand out to a class…"), &window, [&window] { handOut(window); });
    menu.addSeparator();
    menu.addAction(tr("Mark answers…"), &window, [&window] { markClass(window, Coursework::Answers); });
    menu.addAction(tr("Mark heuristics…"), &window, [&window] { markClass(window, Coursework::Heuristics); });
    menu.addAction(tr("Mark searches…"), &window, [&window] { markClass(window, Coursework::Searches); });
}

} // namespace searchlab
