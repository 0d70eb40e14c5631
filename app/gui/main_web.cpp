#include "app/common/arguments.hpp"
#include "core/io/lesson/consent.hpp"
#include "core/io/lesson/link.hpp"
#include "core/text/text_file.hpp"
#include "core/text/translation.hpp"
#include "core/text/web_page.hpp"
#include "ui/document/failure.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/files/settings.hpp"
#include "ui/shell/link_actions.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/platform.hpp"

#include <QJsonArray>
#include <QJsonObject>
#include <QMenu>
#include <QMenuBar>
#include <QWindow>

namespace searchlab {
namespace {

QJsonObject describe(const QWidget& widget, QRect area, const QString& name, const QString& text) {
    area.moveTopLeft(widget.mapToGlobal(area.topLeft()));
    return {{"name", name},  {"text", text},          {"x", area.x()},
            {"y", area.y()}, {"width", area.width()}, {"height", area.height()}};
}

/// To the page the window is only a picture. This lets a test find its controls and read its words.
QJsonArray describeWidgets() {
    QJsonArray all;
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (!widget->isVisible()) {
            continue;
        }
        const QString text = widget->property("text").toString() + widget->property("plainText").toString();
        all << describe(*widget, widget->rect(), widget->accessibleName(),
                        text + widget->accessibleDescription());
        const auto* bar = qobject_cast<const QMenuBar*>(widget);
        const auto* menu = qobject_cast<const QMenu*>(widget);
        for (QAction* action : widget->actions()) {
            if (action->isVisible() && (bar != nullptr || menu != nullptr)) {
                all << describe(*widget,
                                bar != nullptr ? bar->actionGeometry(action) : menu->actionGeometry(action),
                                {}, action->text().remove('&'));
            }
        }
    }
    return all;
}

/// Unsaved work comes back through recovery, and anything else through a link to it.
QJsonObject prepareToLeave(MainWindow& window) {
    FileSession& files = window.files();
    QJsonObject facts{
        {"isSafe", files.keepForLater() && !hasOpenDialog(window) && !window.exports().isBusy()}};
    if (const WorkingCopyPtr copy = files.copyOnShow(); !copy->isUnsaved()) {
        failureOf([&] {
            facts["place"] = QJsonObject{{"link", linkToShown(window, ownSite())},
                                         {"path", copy->path},
                                         {"isAllowed", scriptsAwaitingConsent(copy->lesson.scenes).empty()}};
        });
    }
    return facts;
}

/// Only this tab can have written the place, so code that ran before the reload needs no new consent.
void resume(MainWindow& window, const QJsonObject& place) {
    LinkedLesson linked = readLink(place["link"].toString());
    if (place["isAllowed"].toBool()) {
        std::ranges::for_each(linked.lesson.scenes, allowScripts);
    }
    window.document().open(linked.lesson, linked.scene);
    window.files().copyOnShow()->path = place["path"].toString();
    window.updateTitle();
}

/// When a window closes, Qt may leave none active, and the keys would go nowhere.
void activateSomeWindow(MainWindow& window) {
    const QWindow* active = QApplication::focusWindow();
    if (QApplication::activePopupWidget() == nullptr && (active == nullptr || !active->isVisible())) {
        window.activateWindow(); // which a modal dialog takes for itself
    }
}

void connectToPage(MainWindow& window) {
    const auto on = [&window](const QString& event, const std::function<void(const QString&)>& act) {
        answerPage(event, [&window, act](const QJsonValue& text) {
            QTimer::singleShot(0, &window, [act, text] { act(text.toString()); });
            return QJsonValue();
        });
    };
    on("open", [&window](const QString& path) { window.files().open(FileToOpen::onDisk(path)); });
    on("paste", [&window](const QString& text) { window.files().paste(text); });
    on("follow", [&window](const QString& link) { window.files().follow(link); });
    on("unreadable",
       [&window](const QString& name) { window.complain(tr("The browser could not read %1.").arg(name)); });
    on("leftFullScreen", [&window](const QString&) { window.setPresenting(false); });
    answerPage("leave", [&window](const QJsonValue&) { return prepareToLeave(window); });
    answerPage("expectKey", [&window](const QJsonValue&) {
        activateSomeWindow(window);
        return QJsonValue();
    });
    answerPage("largestFileBytes", [](const QJsonValue&) { return largestFileBytes; });
    answerPage("isSettled", [&window](const QJsonValue&) { return window.isSettled(); });
    answerPage("widgets", [](const QJsonValue&) { return describeWidgets(); });
    QObject::connect(&window, &QWidget::windowTitleChanged,
                     [](const QString& title) { askPage("setTitle", title); });
}

void openWindow() {
    Appearance appearance = Appearance::stored();
    appearance.isDark = storedSettings().value("appearance/dark", askPage("prefersDark").toBool()).toBool();
    auto* window =
        new MainWindow(Arguments({}, {}).lesson(), {.maxBytes = bytesOfMegabytes(512)}, appearance);
    connectToPage(*window);
    window->files().persist();
    if (const QJsonValue place = askPage("place"); place.isObject()) {
        window->attempt([&] { resume(*window, place.toObject()); });
    }
    window->showFullScreen();
    window->centralWidget()->setFocus();
}

} // namespace

} // namespace searchlab

// The browser has the event loop, so all lives on the heap and goes on after this returns.
int main() { // NOLINT(bugprone-exception-escape): the page says that it could not start
    static int argc = 0;
    QHashSeed::setDeterministicGlobalSeed(); // or a PDF has its fonts in another order each time
    searchlab::loadTranslation();
    new searchlab::Application(argc, nullptr);
    searchlab::openWindow();
}
