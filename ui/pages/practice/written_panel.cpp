#include "ui/pages/practice/written_panel.hpp"

#include "core/teaching/practice/written_order.hpp"
#include "core/text/bidi.hpp"
#include "ui/document/document.hpp"
#include "ui/pages/practice/panel_text.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/text_table.hpp"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace searchlab {

WrittenPanel::WrittenPanel(const Document& document, const QString& text)
    : document_(document), field_(new QPlainTextEdit(text)),
      steps_(new TextTable(tr("Marked steps"), 15, 26)) {
    const Problem& problem = *document.problem();
    field_->setAccessibleName(tr("Order of expansion"));
    field_->setPlaceholderText(problem.label(problem.start()) + "; …");
    field_->setTabChangesFocus(true);
    field_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    field_->moveCursor(QTextCursor::End);
    field_->installEventFilter(this);
    auto* clear = new Button(tr("Clear"));
    auto* submit = new Button(tr("Mark"), Look::Primary);
    clear->onClick([this] { field_->clear(); });
    submit->onClick([this] { mark(); });

    QStringList how{problem.isMap()                ? tr("Type the nodes, or click them on the map.")
                    : problem.traits().namesStates ? tr("Type one state after another.")
                                                   : tr("Type one board after another.")};
    const AlgorithmRow& algorithm = rowOf(document.run().algorithm);
    if (algorithm.keeps == Keeps::Path) {
        how << (hasRounds(algorithm.bound) ? tr("List every visit, round after round.")
                                           : tr("List every visit."));
    }
    if (algorithm.keeps == Keeps::TwoFrontiers) {
        how << tr("List both sides in one order, as they are taken.");
    } else if (algorithm.bound != Bound::BestSolution) {
        how << tr("The goal may be left off the end.");
    }
    fill(this, column({promptLabel(tr("In what order are nodes expanded?")),
                       remarkLabel(how.join(' '), 38),
                       {field_, 1},
                       {steps_, 2},
                       row({stretch(), clear, submit})}));
    steps_->hide();
    setFocusProxy(field_);
    connect(&marking_, &BackgroundWork::failed, this, &WrittenPanel::refused);
    connect(field_, &QPlainTextEdit::textChanged, this, [this] {
        marking_.cancel();
        steps_->setVisible(steps_->isVisible() && !field_->document()->isEmpty());
    });
}

QString WrittenPanel::text() const {
    return field_->toPlainText();
}

void WrittenPanel::append(const State& state) {
    const QString before = text().trimmed();
    field_->moveCursor(QTextCursor::End);
    field_->insertPlainText((before.isEmpty() || before.endsWith(';') ? "" : "; ") +
                            document_.problem()->label(state));
    field_->setFocus();
}

bool WrittenPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const bool submits = key != nullptr && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
                         !key->modifiers().testFlag(Qt::ShiftModifier);
    if (submits) {
        mark();
    }
    return submits;
}

void WrittenPanel::mark() {
    steps_->hide();
    marking_.start(
        [problem = document_.problem(), run = document_.run(), limits = document_.limits(),
         written = text()](const Task& task) {
            const std::vector<State> answer = readWrittenOrder(written, *problem);
            return std::pair(answer, markOrder(problem, run, answer, limits, task));
        },
        [this, problem = document_.problem()](const std::pair<std::vector<State>, Marking>& result) {
            tabulate(*problem, result.first, result.second);
            emit marked(result.second);
        });
}

void WrittenPanel::tabulate(const Problem& problem, const std::vector<State>& answer,
                            const Marking& marking) {
    Table table{{{tr("written"), false, "written"}, {tr("verdict"), false, "verdict"}}};
    const std::size_t wrongStep = marking.firstWrongStep.value_or(0);
    const QString correction = marking.expected ? tr("should be %1").arg(problem.label(*marking.expected))
                               : marking.wasCutShort ? tr("not checked")
                                                     : tr("one too many");
    for (std::size_t step = 1; step <= marking.firstWrongStep.value_or(answer.size()); ++step) {
        table.rows << QStringList{
            QString::number(step) + ".  " +
                (step <= answer.size() ? isolated(problem.label(answer[step - 1])) : tr("nothing")),
            step == wrongStep ? correction : tr("right")};
    }
    steps_->setTable(std::move(table), [wrongStep](int line, int place) {
        return std::cmp_equal(line + 1, wrongStep) ? CellLook{&Theme::current, QFont::DemiBold, &Theme::well}
                                                   : CellLook{place == 0 ? &Theme::ink : &Theme::goal};
    });
    steps_->show();
    layout()->activate();
    steps_->scrollToBottom();
}

} // namespace searchlab
