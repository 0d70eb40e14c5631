#include "ui/controls/transport.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/sentence_view.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/chooser.hpp"

#include <QEvent>
#include <QRegularExpression>
#include <QSlider>

#include <cmath>

namespace searchlab {
namespace {

/// A slider counts in ints, so on a longer search a notch is several steps.
constexpr std::uint64_t mostNotches = 1'000'000'000;
constexpr std::array speeds{1.0, 2.0, 5.0, 20.0, 100.0, 1e3, 1e4, 1e5, infinity};

std::uint64_t stepsPerNotch(const Frame& frame) {
    return frame.knownSteps / mostNotches + 1;
}

QWidget* makeSpeedChooser(Player& player) {
    QStringList titles;
    for (const double speed : speeds) {
        titles << (std::isinf(speed) ? tr("Full speed")
                                     : trn("%n step/s", "%n steps/s", static_cast<std::uint64_t>(speed)));
    }
    auto* chooser = new Chooser(tr("Speed"));
    chooser->setChoices(titles, std::ranges::find(speeds, player.speed()) - speeds.begin());
    chooser->onChoice([&player](int index) { player.setSpeed(speeds.at(index)); });
    return chooser;
}

Button* makeKey(Symbol symbol, const QString& name, const QString& keys,
                const std::function<void()>& action) {
    auto* button = new Button(symbol, name, symbol == Symbol::Play ? Look::Primary : Look::Plain);
    button->setToolTip(QString("%1 (%2)").arg(name, keys));
    button->setAutoRepeat(symbol == Symbol::Step || symbol == Symbol::StepBack);
    button->onClick(action);
    return button;
}

QString positionText(const QString& step, const QString& last) {
    return tr("Step %1 of %2").arg(step, last);
}

/// "Step 3 of 6", or "of 1,000,000+" while the end is not known.
QString describePosition(const Frame& frame) {
    return positionText(formatCount(frame.step),
                        formatCount(std::max(frame.step, frame.knownSteps)) + (frame.isComplete ? "" : "+"));
}

} // namespace

QString describeActivity(const Frame& frame) {
    if (!frame.error.isEmpty() || frame.activity.isEmpty()) {
        return frame.error.section('\n', 0, 0); // the editor has the rest
    }
    const QString done = frame.fraction >= 0 ? QString(" %1%").arg(qRound(100 * frame.fraction)) : QString();
    return frame.activity + "…" + done + (frame.snapshots ? "  " + tr("Space stops here.") : QString());
}

Transport::Transport(Player& player)
    : player_(player), sentence_(new SentenceView(17, 2)),
      play_(makeKey(Symbol::Play, tr("Play"), tr("Space"), [&player] { player.togglePlay(); })),
      line_(new Button(tr("Fine step"))), slider_(new QSlider(Qt::Horizontal)), position_(plainLabel()) {
    line_->setToolTip(tr("One line of pseudocode (Shift+Right; Shift+Left goes back)"));
    line_->onClick([&player] { player.lineForward(); });
    slider_->setAccessibleName(tr("Timeline"));
    slider_->setFocusPolicy(Qt::TabFocus);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int notch) { player_.seek(notch * stepsPerNotch(player_.frame())); });

    QBoxLayout* keys =
        row({makeKey(Symbol::ToStart, tr("To start"), tr("Home"), [&player] { player.seek(0); }),
             makeKey(Symbol::StepBack, tr("Step back"), tr("Left"), [&player] { player.stepBack(); }), play_,
             makeKey(Symbol::Step, tr("Step"), tr("Right"), [&player] { player.stepForward(); }),
             makeKey(Symbol::ToEnd, tr("To end"), tr("End"), [&player] { player.toEnd(); })});
    keys->setSpacing(4);
    QBoxLayout* timeline = row({keys, line_, {slider_, 1}, position_, makeSpeedChooser(player)});
    timeline->setSpacing(10);
    QBoxLayout* content = column({sentence_, timeline});
    content->setSpacing(5);
    setLayout(content);

    connect(&player, &Player::momentChanged, this, &Transport::refresh);
    connect(&player, &Player::progressed, this, &Transport::refresh);
}

void Transport::setSentence(const QString& sentence) {
    sentence_->setColour(player_.frame().error.isEmpty() ? &Theme::ink : &Theme::current);
    sentence_->setSentence(sentence, player_.moment());
}

void Transport::offerLines(bool isOffered) {
    line_->setVisible(isOffered);
}

void Transport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        refresh();
    }
}

void Transport::refresh() {
    const Frame& frame = player_.frame();
    play_->setSymbol(player_.isRunning() ? Symbol::Pause : Symbol::Play);
    if (!slider_->isSliderDown()) {
        const QSignalBlocker blocker(slider_);
        slider_->setMaximum(static_cast<int>(frame.knownSteps / stepsPerNotch(frame)));
        slider_->setValue(static_cast<int>(frame.step / stepsPerNotch(frame)));
    }
    position_->setText(describePosition(frame));
    // Room for the longest that it will get, so that the slider keeps still.
    const QString widest = formatCount(frame.knownSteps).replace(QRegularExpression("\\d"), "0");
    position_->setFixedWidth(
        QFontMetrics(theme().font(14)).horizontalAdvance(positionText(widest, widest + "+ ")));
}

} // namespace searchlab
