#include "ui/shell/menus.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/export/export_meter.hpp"
#include "ui/pages/page_entries.hpp"
#include "ui/pages/present/page_host.hpp"
#include "ui/shell/assess/assess_menu.hpp"
#include "ui/shell/edit_menu.hpp"
#include "ui/shell/export_menu.hpp"
#include "ui/shell/file_menu.hpp"
#include "ui/shell/header_bar.hpp"
#include "ui/shell/help/help_menu.hpp"
#include "ui/shell/lesson/lesson_menus.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/platform.hpp"

#include <QActionGroup>
#include <QMenuBar>

namespace searchlab {
namespace {

QAction* addCommand(QMenu& menu, const QString& title, const QList<QKeySequence>& keys,
                    const std::function<void()>& action) {
    QAction* added = menu.addAction(title, &menu, action);
    added->setShortcuts(keys);
    return added;
}

void addMemoryMenu(QMenu& menu, Document& document) {
    auto* choices = new QActionGroup(&menu);
    // A page has 2 GB in all, and a table that grows is there twice for a moment.
    for (const std::size_t megabytes :
         isInBrowser ? std::vector{128U, 256U, 512U} : std::vector{128U, 512U, 2048U, 8192U}) {
        QAction* action =
            addCommand(menu, tr("%1 MB").arg(formatCount(megabytes)), {}, [&document, megabytes] {
                Limits limits = document.limits();
                limits.maxBytes = bytesOfMegabytes(megabytes);
                document.setLimits(limits);
            });
        action->setCheckable(true);
        action->setChecked(document.limits().maxBytes == bytesOfMegabytes(megabytes));
        choices->addAction(action);
    }
}

void fillSearchMenu(QMenu& menu, MainWindow& window) {
    Player& player = window.player();
    const auto byLine = [&window](void (Player::*fine)(), void (Player::*whole)()) {
        return [&window, fine, whole] { (window.player().*(window.page().hasFineSteps() ? fine : whole))(); };
    };
    addCommand(menu, tr("Step"), {Qt::Key_Right, Qt::Key_PageDown}, [&window] { window.step(1); });
    addCommand(menu, tr("Step back"), {Qt::Key_Left, Qt::Key_PageUp}, [&window] { window.step(-1); });
    for (QAction* single : {addCommand(menu, tr("One step, between stops"), {Qt::CTRL | Qt::Key_Right},
                                       [&player] { player.stepForward(); }),
                            addCommand(menu, tr("One step back, between stops"), {Qt::CTRL | Qt::Key_Left},
                                       [&player] { player.stepBack(); })}) {
        window.document().watch(single, [&window, single] { single->setVisible(window.isPresenting()); });
    }
    addCommand(menu, tr("Fine step"), {Qt::SHIFT | Qt::Key_Right},
               byLine(&Player::lineForward, &Player::stepForward));
    addCommand(menu, tr("Fine step back"), {Qt::SHIFT | Qt::Key_Left},
               byLine(&Player::lineBack, &Player::stepBack));
    addCommand(menu, tr("Play or pause"), {Qt::Key_Space}, [&player] { player.togglePlay(); });
    addCommand(menu, tr("To start"), {Qt::Key_Home}, [&player] { player.seek(0); });
    addCommand(menu, tr("To end"), {Qt::Key_End}, [&player] { player.toEnd(); });
    QAction* parting = addCommand(menu, tr("To where two runs part"), {Qt::Key_P},
                                  [&window] { window.page().seekParting(); });
    window.document().watch(parting, [&document = window.document(), parting] {
        parting->setEnabled(document.page() == Page::Compare && !document.scene().experiment);
    });
    menu.addSeparator();
    fillProblemMenu(*menu.addMenu(tr("&Problem")), window.document());
    addMemoryMenu(*menu.addMenu(tr("Memory limit")), window.document());
}

void fillViewMenu(QMenu& menu, MainWindow& window) {
    for (const PageEntry& entry : pageEntries()) {
        const int key = Qt::Key_1 + static_cast<int>(entry.page); // a new page leaves the others their keys
        addCommand(menu, entry.title, {Qt::CTRL | static_cast<Qt::Key>(key)},
                   [&window, page = entry.page] { window.document().setPage(page); });
    }
    menu.addSeparator();
    addCommand(menu, tr("Present"), {Qt::Key_F11, Qt::Key_F5},
               [&window] { window.setPresenting(!window.isPresenting()); });
    QAction* guess = menu.addAction(tr("Let the class guess"), Qt::CTRL | Qt::Key_G, &window.host().clicker(),
                                    &Clicker::setAsksFirst);
    guess->setCheckable(true);
    addCommand(menu, tr("Speaker’s view"), {Qt::Key_F6}, [&window] { window.screens().toggleSpeakerView(); });
    menu.addSeparator();
    const auto restyle = [&window](bool isDark, double zoom) {
        window.setAppearance({isDark, std::clamp(zoom, leastTextZoom, mostTextZoom)});
        window.attempt([&] { window.appearance().store(); }, tr("This look will not be remembered."));
    };
    const Appearance& now = window.appearance();
    addCommand(menu, tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [=, &now] { restyle(now.isDark, now.textZoom + 0.1); });
    addCommand(menu, tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus},
               [=, &now] { restyle(now.isDark, now.textZoom - 0.1); });
    addCommand(menu, tr("Usual text size"), {Qt::CTRL | Qt::Key_0}, [=, &now] { restyle(now.isDark, 1); });
    QAction* dark = addCommand(menu, tr("Dark theme"), {Qt::CTRL | Qt::Key_D},
                               [=, &now] { restyle(!now.isDark, now.textZoom); });
    dark->setCheckable(true);
    dark->setChecked(now.isDark);
}

} // namespace

QMenu* addMenus(MainWindow& window) {
    QMenuBar& bar = *window.menuBar();
    fillFileMenu(*bar.addMenu(tr("&File")), window);
    fillEditMenu(*bar.addMenu(tr("&Edit")), window);
    fillSearchMenu(*bar.addMenu(tr("&Search")), window);
    fillViewMenu(*bar.addMenu(tr("&View")), window);
    QMenu* lessons = bar.addMenu(tr("&Lessons"));
    fillLessonsMenu(*lessons, window);
    fillAssessMenu(*bar.addMenu(tr("&Assess")), window);
    fillExportMenu(*bar.addMenu(tr("E&xport")), window);
    fillHelpMenu(*bar.addMenu(tr("&Help")), window);
    bar.setCornerWidget(makeExportMeter(window.exports()));
    // The keys must go on working while the menu bar is hidden for presenting.
    window.addActions(bar.actions());
    return lessons;
}

} // namespace searchlab
