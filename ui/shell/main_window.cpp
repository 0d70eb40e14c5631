#include "ui/shell/main_window.hpp"

#include "ui/controls/transport.hpp"
#include "ui/document/failure.hpp"
#include "ui/pages/present/presenter_page.hpp"
#include "ui/python/script_strip.hpp"
#include "ui/shell/application.hpp"
#include "ui/shell/header_bar.hpp"
#include "ui/shell/lesson_strip.hpp"
#include "ui/shell/menus.hpp"
#include "ui/shell/pages.hpp"
#include "ui/widgets/callout.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPainter>
#include <QStackedLayout>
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
    : document_(std::move(lesson), limits), appearance_(appearance), stack_(new QStackedLayout) {
    resize(1280, 720);
    // With a size of its own, the window is not pushed off the screen when the text is made larger.
    setMinimumSize(860, 520);
    appearance_.apply(size());
    setWindowIcon(appIcon());

    header_ = makeHeaderBar(document_, addMenus(*this));
    auto* body = new QWidget;
    lessonStrip_ = makeLessonStrip(document_, body);
    body->setLayout(column({lessonStrip_, makeScriptStrip(document_, body), {stack_, 1}}));
    transport_ = new Transport(player_);
    QBoxLayout* content = column({header_, {body, 1}, transport_});
    content->setSpacing(0);
    setCentralWidget(group(content));
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    centralWidget()->setFocus();

    rescaleTimer_.setSingleShot(true);
    connect(&rescaleTimer_, &QTimer::timeout, this, [this] { appearance_.apply(size()); });
    connect(&player_, &Player::momentChanged, this, [this] {
        if (player_.job()) {
            page().present();
        }
        presentSentence();
    });
    connect(&player_, &Player::progressed, this, &MainWindow::presentSentence);
    connect(&document_, &Document::sceneOpened, this, [this] { player_.seek(document_.scene().step); });
    if (const auto* application = qobject_cast<Application*>(QCoreApplication::instance())) {
        connect(application, &Application::handlerFailed, this, [this](const QString& message) {
            complain(tr("That could not be finished. %1 Your work is still open.").arg(message));
        });
    }
    document_.setStepSource([this] { return player_.job() ? player_.wantedStep() : 0; });
    document_.watch(this, [this] { followDocument(); });
    player_.seek(document_.scene().step);
}

MainWindow::~MainWindow() {
    // The widgets refer to the document and the player, so they go first.
    player_.disconnect();
    document_.disconnect();
    exports_.disconnect();
    delete takeCentralWidget();
}

PageView& MainWindow::page() const {
    return dynamic_cast<PageView&>(*stack_->currentWidget());
}

PresenterPage& MainWindow::presenter() {
    if (presenter_ == nullptr) {
        presenter_ = new PresenterPage(document_, player_);
        stack_->addWidget(presenter_);
    }
    return *presenter_;
}

PageView& MainWindow::pageOf(Page page) {
    PageView*& view = pages_[page];
    if (view == nullptr) {
        view = pageEntries()[indexOfPage(page)].make(document_, player_);
        stack_->addWidget(view);
        connect(view, &PageView::jobChanged, this, &MainWindow::followDocument);
        connect(view, &PageView::sentenceChanged, this, &MainWindow::presentSentence);
    }
    return *view;
}

void MainWindow::followDocument() {
    const bool showsSlide = isPresenting_ && document_.page() == Page::Explore;
    PageView* front = showsSlide ? &presenter() : &pageOf(document_.page());
    const bool isNewInFront = stack_->currentWidget() != front;
    if (isNewInFront && stack_->currentWidget()->isAncestorOf(focusWidget())) {
        centralWidget()->setFocus(); // or it would pass to a text field, where the arrows do not step
    }
    stack_->setCurrentWidget(front);
    player_.load(front->job());
    player_.setView(document_.scene().view, document_.isPresenting());
    if (isNewInFront && player_.job()) {
        front->present();
    }
    transport_->setVisible(player_.job() && !showsSlide);
    lessonStrip_->setMaximumHeight(isPresenting_ ? 0 : QWIDGETSIZE_MAX);
    presentSentence();
    transport_->offerLines(front->hasFineSteps());
    Callout::dismiss(header_);
    updateTitle();
}

void MainWindow::updateTitle() {
    QStringList parts{files_.caption(), document_.lesson().title, tr("Search Lab")};
    parts.removeAll("");
    setWindowTitle(parts.join(" – "));
}

void MainWindow::presentSentence() {
    const Frame& frame = player_.frame();
    const QString activity = describeActivity(frame);
    transport_->setSentence(activity.isEmpty() && frame.snapshots && player_.job() ? page().sentence()
                                                                                   : activity);
}

void MainWindow::setPresenting(bool isOn) {
    if (isOn != isPresenting_) {
        isPresenting_ = isOn;
        document_.setPresenting(isOn);
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, isOn));
        menuBar()->setVisible(!isOn);
        header_->setVisible(!isOn);
        centralWidget()->setFocus();
        followDocument();
    }
}

void MainWindow::setClassGuesses(bool isOn) {
    presenter().setAsksFirst(isOn);
}

void MainWindow::step(int direction) {
    if (page().handlesStep(direction)) {
        return;
    }
    const std::size_t scene = document_.sceneIndex() + direction;
    const bool isAtEdge = !player_.job() || (player_.isSettled() &&
                                             (direction > 0 ? player_.isAtEnd() : player_.frame().step == 0));
    if (isPresenting_ && isAtEdge && scene < document_.lesson().scenes.size()) {
        document_.showScene(scene);
    } else if (direction > 0) {
        player_.stepForward();
    } else {
        player_.stepBack();
    }
}

void MainWindow::setAppearance(const Appearance& appearance) {
    appearance_ = appearance;
    appearance_.apply(size());
}

bool MainWindow::isSettled() const {
    const Frame& frame = player_.frame();
    const bool awaitsVerdict =
        player_.job() && player_.job()->runs.size() > 1 && player_.isAtEnd() && !frame.isJudged;
    const bool isLookingAhead = player_.job() && frame.isLookingAhead;
    return player_.isSettled() && !isLookingAhead && !awaitsVerdict && !page().isBusy() && !files_.isBusy() &&
           !rescaleTimer_.isActive();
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
