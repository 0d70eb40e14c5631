#include "ui/window/main_window.hpp"

#include "ui/controls/transport.hpp"
#include "ui/python/script_strip.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/window/header_bar.hpp"
#include "ui/window/lesson_strip.hpp"
#include "ui/window/menus.hpp"
#include "ui/window/pages.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QKeyEvent>
#include <QStackedLayout>

namespace searchlab {

MainWindow::MainWindow(Lesson lesson, const Limits& limits, const Appearance& appearance)
    : document_(std::move(lesson), limits), appearance_(appearance), stack_(new QStackedLayout) {
    resize(1280, 720);
    // With a size of its own, the window is not pushed off the screen when the text is made larger.
    setMinimumSize(860, 520);
    appearance_.apply(size());

    header_ = makeHeaderBar(document_, addMenus(*this));
    auto* body = new QWidget;
    body->setLayout(
        column({makeLessonStrip(document_, body), makeScriptStrip(document_, body), {stack_, 1}}));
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
    document_.watch(this, [this] { followDocument(); });
    player_.seek(document_.scene().step);
}

MainWindow::~MainWindow() {
    // The widgets refer to the document and the player, so they go first.
    player_.disconnect();
    document_.disconnect();
    document_.undoStack().disconnect();
    delete takeCentralWidget();
}

PageView& MainWindow::page() const {
    return dynamic_cast<PageView&>(*stack_->currentWidget());
}

void MainWindow::followDocument() {
    const int index = indexOfPage(document_.page());
    PageView*& front = pages_[index];
    if (front == nullptr) {
        front = pageEntries()[index].make(document_, player_);
        stack_->addWidget(front);
        connect(front, &PageView::jobChanged, this, &MainWindow::followDocument);
    }
    const bool isNewInFront = stack_->currentWidget() != front;
    stack_->setCurrentWidget(front);
    player_.load(front->job());
    if (isNewInFront && player_.job()) {
        front->present();
    }
    transport_->setVisible(player_.job().has_value());
    transport_->offerLines(front->hasFineSteps());
    Callout::dismiss(header_);
    const QString& title = document_.lesson().title;
    setWindowTitle(title.isEmpty() ? "Search Lab" : title + " – Search Lab");
}

void MainWindow::presentSentence() {
    const Frame& frame = player_.frame();
    if (!frame.error.isEmpty()) {
        transport_->setSentence(frame.error);
    } else if (!frame.activity.isEmpty()) {
        const QString done =
            frame.fraction >= 0 ? QString(" %1%").arg(qRound(100 * frame.fraction)) : QString();
        transport_->setSentence(frame.activity + "…" + done + (frame.snapshots ? "  Space stops here." : ""));
    } else {
        transport_->setSentence(frame.snapshots && player_.job() ? page().sentence() : QString());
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
    return player_.isSettled() && !isLookingAhead && !awaitsVerdict && !page().isBusy() &&
           !rescaleTimer_.isActive();
}

void MainWindow::complain(const QString& message) {
    Callout::say(header_, message);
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
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace searchlab
