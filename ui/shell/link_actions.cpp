#include "ui/shell/link_actions.hpp"

#include "core/io/lesson/link.hpp"
#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/shell/files/open_fields.hpp"
#include "ui/shell/files/settings.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/widgets/platform.hpp"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace searchlab {
namespace {

constexpr const char* siteSetting = "links/site";

QString siteForLinks() {
    return isInBrowser ? ownSite() : storedSettings().value(siteSetting).toString();
}

void askForSite(MainWindow& window, const Callback& then = {}) {
    askForText(
        window,
        {tr("Site for links"),
         tr("At which address does your course have Search Lab for the browser? Links will lead there. "
            "The lesson is in the link, and never reaches the site."),
         tr("OK"), siteForLinks()},
        [&window, then](const QString& typed) {
            if (window.attempt([&] { storeSettings({{siteSetting, siteAddress(typed)}}); }) && then) {
                then();
            }
        });
}

void copyLink(MainWindow& window) {
    constexpr qsizetype longestSafeLink = 8000;
    commitFields(window);
    const QString link = linkToShown(window, siteForLinks());
    QApplication::clipboard()->setText(link);
    QStringList sentences{tr("A link to this step is on the clipboard.")};
    if (std::ranges::any_of(window.document().lesson().scenes,
                            [](const Scene& scene) { return !scene.speakerNotes.isEmpty(); })) {
        sentences << tr("It holds the speaker’s notes too.");
    }
    if (link.size() > longestSafeLink) {
        sentences << tr("It has %1 characters, and some mail programs cut such links short.")
                         .arg(formatCount(link.size()));
    }
    window.inform(sentences.join(' '));
}

} // namespace

QString linkToShown(MainWindow& window, const QString& site) {
    LinkedLesson linked{window.files().copyOnShow()->lesson, window.document().sceneIndex()};
    // A file would have the step as it was prepared, and not where a clicker led.
    if (window.player().job()) {
        linked.lesson.scenes[linked.scene].step = window.player().wantedStep();
    }
    return linkTo(site, linked);
}

void addLinkActions(QMenu& menu, MainWindow& window) {
    const Callback copy = [&window] { window.attempt([&] { copyLink(window); }); };
    menu.addAction(tr("Copy link"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &window,
                   [&window, copy] { siteForLinks().isEmpty() ? askForSite(window, copy) : copy(); });
    menu.addAction(tr("Open link…"), &window, [&window] {
        askForText(window, {tr("Open a link"), tr("Paste a link that “Copy link” has made."), tr("Open")},
                   [&window](const QString& link) { window.files().follow(link); });
    });
    menu.addAction(tr("Site for links…"), &window, [&window] { askForSite(window); })
        ->setVisible(!isInBrowser);
}

} // namespace searchlab
