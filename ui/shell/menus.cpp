#include "ui/shell/menus.hpp"

#include "core/text/format.hpp"
#include "ui/export/export_menu.hpp"
#include "ui/export/export_meter.hpp"
#include "ui/shell/edit_menu.hpp"
#include "ui/shell/file_menu.hpp"
#include "ui/shell/help_menu.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/shell/pages.hpp"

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
    for (const std::size_t megabytes : {128, 512, 2048, 8192}) {
        QAction* action = addCommand(menu, formatCount(megabytes) + " MB", {}, [&document, megabytes] {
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
    addCommand(menu, "Step", {Qt::Key_Right, Qt::Key_PageDown}, [&window] { window.step(1); });
    addCommand(menu, "Step back", {Qt::Key_Left, Qt::Key_PageUp}, [&window] { window.step(-1); });
    addCommand(menu, "Fine step", {Qt::SHIFT | Qt::Key_Right},
               byLine(&Player::lineForward, &Player::stepForward));
    addCommand(menu, "Fine step back", {Qt::SHIFT | Qt::Key_Left},
               byLine(&Player::lineBack, &Player::stepBack));
    addCommand(menu, "Play or pause", {Qt::Key_Space}, [&player] { player.togglePlay(); });
    addCommand(menu, "To start", {Qt::Key_Home}, [&player] { player.seek(0); });
    addCommand(menu, "To end", {Qt::Key_End}, [&player] { player.toEnd(); });
    menu.addSeparator();
    addMemoryMenu(*menu.addMenu("Memory limit"), window.document());
}

void fillViewMenu(QMenu& menu, MainWindow& window) {
    int key = Qt::Key_1;
    for (const PageEntry& entry : pageEntries()) {
        addCommand(menu, entry.title, {Qt::CTRL | static_cast<Qt::Key>(key++)},
                   [&window, page = entry.page] { window.document().setPage(page); });
    }
    menu.addSeparator();
    addCommand(menu, "Present", {Qt::Key_F11, Qt::Key_F5},
               [&window] { window.setPresenting(!window.isPresenting()); });
    QAction* guess =
        menu.addAction("Let the class guess", Qt::CTRL | Qt::Key_G, &window, &MainWindow::setClassGuesses);
    guess->setCheckable(true);
    menu.addSeparator();
    const auto restyle = [&window](bool isDark, double zoom) {
        window.setAppearance({isDark, std::clamp(zoom, leastTextZoom, mostTextZoom)});
        window.attempt([&] { window.appearance().store(); }, "This look will not be remembered.");
    };
    const Appearance& now = window.appearance();
    addCommand(menu, "Larger text", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [=, &now] { restyle(now.isDark, now.textZoom + 0.1); });
    addCommand(menu, "Smaller text", {Qt::CTRL | Qt::Key_Minus},
               [=, &now] { restyle(now.isDark, now.textZoom - 0.1); });
    addCommand(menu, "Usual text size", {Qt::CTRL | Qt::Key_0}, [=, &now] { restyle(now.isDark, 1); });
    QAction* dark = addCommand(menu, "Dark theme", {Qt::CTRL | Qt::Key_D},
                               [=, &now] { restyle(!now.isDark, now.textZoom); });
    dark->setCheckable(true);
    dark->setChecked(now.isDark);
}

void fillLessonsMenu(QMenu& menu, Document& document) {
    for (const Lesson& lesson : builtInLessons()) {
        addCommand(menu, QString("%1.  %2").arg(menu.actions().size() + 1).arg(lesson.title), {},
                   [&document, lesson] { document.open(lesson); });
    }
    menu.addSeparator();
    addCommand(menu, "Next scene", {Qt::CTRL | Qt::Key_PageDown}, [&document] {
        if (document.sceneIndex() + 1 < document.lesson().scenes.size()) {
            document.showScene(document.sceneIndex() + 1);
        }
    });
    addCommand(menu, "Previous scene", {Qt::CTRL | Qt::Key_PageUp}, [&document] {
        if (document.sceneIndex() > 0) {
            document.showScene(document.sceneIndex() - 1);
        }
    });
}

} // namespace

QMenu* addMenus(MainWindow& window) {
    QMenuBar& bar = *window.menuBar();
    fillFileMenu(*bar.addMenu("&File"), window);
    fillEditMenu(*bar.addMenu("&Edit"), window);
    fillSearchMenu(*bar.addMenu("&Search"), window);
    fillViewMenu(*bar.addMenu("&View"), window);
    QMenu* lessons = bar.addMenu("&Lessons");
    fillLessonsMenu(*lessons, window.document());
    fillExportMenu(*bar.addMenu("E&xport"), window);
    fillHelpMenu(*bar.addMenu("&Help"), window);
    bar.setCornerWidget(makeExportMeter(window.exports()));
    // The keys must go on working while the menu bar is hidden for presenting.
    window.addActions(bar.actions());
    return lessons;
}

} // namespace searchlab
