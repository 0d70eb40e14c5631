#include "ui/shell/header_bar.hpp"

#include "core/text/tr.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/shell/pages.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {
namespace {

QStringList titlesOf(const auto& entries) {
    QStringList titles;
    for (const auto& entry : entries) {
        titles << entry.title;
    }
    return titles;
}

} // namespace

QWidget* makeHeaderBar(Document& document, QMenu* lessons) {
    auto* kinds = new Switcher(titlesOf(problemKits()), Look::Pill);
    auto* lessonsButton = new Button(tr("Lessons"));
    auto* pages = new Switcher(titlesOf(pageEntries()), Look::Tab);
    lessonsButton->setMenu(lessons);
    auto* bar = new Band;
    bar->setLayout(row({kinds, lessonsButton, stretch(), pages}));

    QObject::connect(kinds, &Switcher::chosen, bar, [&document](int index) {
        const ProblemKit& kit = problemKits()[index];
        document.switchKind(kit.kind, [&kit] { return kit.firstScene(kit.kind); });
    });
    QObject::connect(pages, &Switcher::chosen, bar,
                     [&document](int index) { document.setPage(pageEntries()[index].page); });
    document.watch(bar, [&document, kinds, pages] {
        kinds->setCurrent(static_cast<int>(&kitOf(*document.problem()) - problemKits().data()));
        pages->setCurrent(indexOfPage(document.page()));
    });
    return bar;
}

} // namespace searchlab
