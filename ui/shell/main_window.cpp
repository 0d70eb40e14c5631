#include "ui/shell/main_window.hpp"

#include "ui/controls/transport.hpp"
#include "ui/document/failure.hpp"
#include "ui/pages/present/page_host.hpp"
#include "ui/pages/present/slide_frame.hpp"
#include "ui/python/script_strip.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/header_bar.hpp"
#include "ui/shell/help/term_tips.hpp"
#include "ui/shell/lesson/outline.hpp"
#include "ui/shell/menus.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/layouts.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPainter>
#include <QSvgRenderer>

namespace searchlab {
namespace {

/// Drawn here, since Qt's plugin for SVG icons may not be installed.
QIcon appIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/desktop/searchlab.svg")).render(&painter);
    painter.end();
    return picture;
}

} // namespace

MainWindow::MainWindow(Lesson lesson, const Limits& limits, const Appearance& appearance)
    : document_(std::move(lesson), limits), appearance_(appearance) {
    resize(1280, 720);
    // With a size of its own, the window is not pushed off the screen when the text is made larger.
    setMinimumSize(640, 480);
    applyAppearance();
    setWindowIcon(appIcon());
    explainTermsOnPointing(*this);

    host_ = new PageHost(document_, player_);
    header_ = makeHeaderBar(document_, addMenus(*this));
    auto* body = new QWidget;
    body->setLayout(
        row({makeOutline(*this, body), {column({makeScriptStrip(document_, body), {host_, 1}}), 1}}));
    transport_ = new Transport(player_);
    QBoxLayout* content = column({header_, {body, 1}, transport_});
    content->setSpacing(0);
    setCentralWidget(group(content));
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    centralWidget()->setFocus();

    rescaleTimer_.setSingleShot(true);
    connect(&rescaleTimer_, &QTimer::timeout, this, &MainWindow::applyAppearance);
    connect(host_, &PageHost::changed, this, &MainWindow::followPage);
    if (const auto* application = qobject_cast<Application*>(QCoreApplication::instance())) {
        connect(application, &Application::handlerFailed, this, [this](const QString& message) {
            complain(tr("That could not be finished. %1 Your work is still open.").arg(message));
        });
    }
    document_.watch(this, [this] {
        followPage();
        Callout::dismiss(header_);
        updateTitle();
    });
}

MainWindow::~MainWindow() {
    // The widgets refer to the document and the player, so they go first.
    player_.disconnect();
    document_.disconnect();
    exports_.disconnect();
    screens_.closeSpeakerView();
    delete takeCentralWidget();
}

PageView& MainWindow::page() const {
    return host_->page();
}

void MainWindow::followPage() {
    transport_->setVisible(player_.job() && !isPresenting());
    transport_->setSentence(host_->sentence());
    transport_->offerLines(page().hasFineSteps());
}

void MainWindow::updateTitle() {
    QStringList parts{files_.caption(), document_.lesson().title, tr("Search Lab")};
    parts.removeAll("");
    setWindowTitle(parts.join(" – "));
}

void MainWindow::setPresenting(bool isOn) {
    if (isOn == isPresenting()) {
        return;
    }
    document_.setPresenting(isOn);
    menuBar()->setVisible(!isOn);
    header_->setVisible(!isOn);
    centralWidget()->setFocus();
    screens_.arrange();
    applyAppearance();
    if (const Stops stops = host_->clicker().stops();
        isOn && isVisible() && !std::ranges::binary_search(stops, player_.wantedStep())) {
        player_.seek(stops.front());
    }
}

void MainWindow::step(int direction) {
    if (isPresenting()) {
        direction > 0 ? host_->clicker().forward() : host_->clicker().back();
    } else {
        direction > 0 ? player_.stepForward() : player_.stepBack();
    }
}

void MainWindow::setAppearance(const Appearance& appearance) {
    appearance_ = appearance;
    applyAppearance();
}

void MainWindow::applyAppearance() {
    Appearance{appearance_.isDark, appearance_.textZoom * (isPresenting() ? slideZoom : 1)}.apply(size());
}

bool MainWindow::isSettled() const {
    return host_->isSettled() && !files_.isBusy() && !rescaleTimer_.isActive();
}

void MainWindow::complain(const QString& message) {
    Callout::say(header_, message);
}

bool MainWindow::attempt(const std::function<void()>& action, const QString& consequence) {
    const QString failure = failureOf(action, consequence);
    if (!failure.isEmpty()) {
        complain(failure);
    }
    return failure.isEmpty();
}

void MainWindow::inform(const QString& message) {
    if (message.isEmpty()) {
        Callout::dismiss(header_);
    } else {
        Callout::say(header_, message, Callout::Tone::Warning);
    }
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    rescaleTimer_.start(isVisible() ? 80 : 0);
}

/// Space belongs to the timeline, so Enter is what presses a button or opens a list.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); isEnter && button != nullptr) {
        button->click();
    } else if (auto* list = qobject_cast<QComboBox*>(focusWidget()); isEnter && list != nullptr) {
        list->showPopup();
    } else if (event->key() == Qt::Key_Escape) {
        Callout::dismiss(header_);
        setPresenting(false);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace searchlab
