#include "ui/shell/header_bar.hpp"

#include "core/text/tr.hpp"
#include "ui/pages/page_entries.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

#include <QActionGroup>
#include <QMenu>

namespace searchlab {
namespace {

void switchTo(const ProblemKit& kit, Document& document) {
    document.switchKind(kit.kind, [&kit] { return kit.firstScene(kit.kind); });
}

QWidget* makeProblemTabs(Document& document) {
    std::vector<const ProblemKit*> kits;
    QStringList titles;
    for (const ProblemKit& kit : problemKits()) {
        if (!kit.isUnderMore) {
            kits.push_back(&kit);
            titles << kit.title;
        }
    }
    auto* tabs = new Switcher(titles, Look::Pill);
    QObject::connect(tabs, &Switcher::chosen, tabs,
                     [&document, kits](int index) { switchTo(*kits[index], document); });
    document.watch(tabs, [&document, tabs, kits] {
        tabs->setCurrent(
            static_cast<int>(std::ranges::find(kits, &kitOf(*document.problem())) - kits.begin()));
    });
    return tabs;
}

/// One tab for all the other problems, with the name of the one that is open.
QWidget* makeMoreTab(Document& document) {
    auto* tab = new Button({}, Look::Pill);
    auto* menu = new QMenu(tab);
    auto* choices = new QActionGroup(menu);
    tab->setMenu(menu);
    tab->setCheckable(true);
    tab->allowSqueezing();
    for (const ProblemKit& kit : problemKits()) {
        if (kit.isUnderMore) {
            QAction* action =
                choices->addAction(menu->addAction(kit.title, tab, [&] { switchTo(kit, document); }));
            action->setCheckable(true);
            document.watch(action,
                           [&, action] { action->setChecked(document.problem()->kind() == kit.kind); });
        }
    }
    const auto refresh = [&document, tab] {
        const ProblemKit& open = kitOf(*document.problem());
        tab->setLabel(open.isUnderMore ? tr("More: %1").arg(open.title) : tr("More"));
        tab->setChecked(open.isUnderMore);
    };
    tab->onClick(refresh); // opening the menu is no choice yet
    document.watch(tab, refresh);
    return tab;
}

QWidget* makePageTabs(Document& document) {
    QStringList titles;
    for (const PageEntry& entry : pageEntries()) {
        titles << entry.title;
    }
    auto* tabs = new Switcher(titles, Look::Tab);
    QObject::connect(tabs, &Switcher::chosen, tabs,
                     [&document](int index) { document.setPage(pageEntries()[index].page); });
    document.watch(tabs, [&document, tabs] { tabs->setCurrent(indexOfPage(document.page())); });
    return tabs;
}

} // namespace

void fillProblemMenu(QMenu& menu, Document& document) {
    int key = Qt::Key_1;
    for (const ProblemKit& kit : problemKits()) {
        QAction* action = menu.addAction(kit.title, &menu, [&] { switchTo(kit, document); });
        if (key <= Qt::Key_9) {
            action->setShortcut(Qt::ALT | static_cast<Qt::Key>(key++));
        }
    }
}

QWidget* makeHeaderBar(Document& document, QMenu* lessons) {
    QBoxLayout* problems = row({makeProblemTabs(document), makeMoreTab(document)});
    problems->setSpacing(0);
    auto* lessonsButton = new Button(tr("Lessons"));
    lessonsButton->setMenu(lessons);
    auto* bar = new Band;
    bar->setLayout(row({problems, lessonsButton, stretch(), makePageTabs(document)}));
    return bar;
}

} // namespace searchlab
