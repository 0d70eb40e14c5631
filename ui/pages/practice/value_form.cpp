#include "ui/pages/practice/value_form.hpp"

#include "core/teaching/practice/blanks.hpp"
#include "core/text/format.hpp"
#include "ui/document/document.hpp"
#include "ui/problems/problem_kit.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QKeyEvent>
#include <QLineEdit>

namespace searchlab {
namespace {

QLabel* formLabel(const QString& text, double height, Qt::Alignment alignment) {
    auto* label = new FittedLabel(17, height, QFont::DemiBold);
    label->setText(text);
    label->setAlignment(alignment | Qt::AlignVCenter);
    return label;
}

class SmallState : public QWidget {
public:
    SmallState(const ProblemPtr& problem, const State& state)
        : picture_(statePictureOf(problem)), state_(state) {
        setAccessibleName(problem->label(state));
    }

    QSize sizeHint() const override { return QSize(104, 104) * theme().scale; }
    QSize minimumSizeHint() const override { return {sizeHint().width(), theme().px(30)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        SmoothPainter painter(this);
        picture_.paintFramed(painter, rect(), state_);
    }

private:
    StatePicture picture_;
    State state_;
};

} // namespace

class ValueForm::NumberField : public QLineEdit {
public:
    NumberField(ValueForm* form, State state) : form_(form), state_(std::move(state)) {
        setAlignment(Qt::AlignCenter);
        setMaxLength(60);
        setProperty(outsideDocument, true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QLineEdit::textEdited, this, [this] { setIsWrong(false); });
    }

    void setIsWrong(bool isWrong) {
        isWrong_ = isWrong;
        setAccessibleDescription(isWrong ? tr("wrong") : "");
        update();
    }

    QSize sizeHint() const override { return {0, theme().px(40)}; }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Polish || event->type() == QEvent::StyleChange) {
            setFont(theme().font(19, QFont::Medium));
        } else if (event->type() == QEvent::FocusIn) {
            emit form_->pointed(state_);
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            emit form_->submitted(); // and no further, or it would press whatever has the focus next
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        if (isWrong_) {
            SmoothPainter painter(this);
            drawBox(painter, QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), theme().px(6), Qt::NoBrush,
                    QPen(theme().current, 3, Qt::DashLine));
        }
    }

private:
    ValueForm* form_;
    State state_;
    bool isWrong_ = false;
};

ValueForm::ValueForm(const ProblemPtr& problem, const Question& question) {
    constexpr int firstNumbers = 2;
    auto* grid = new QGridLayout;
    const bool hasNames = question.kind != Question::Kind::Estimate;
    const bool hasPictures = hasNames && !statePictureOf(problem).isText();
    grid->setColumnStretch(1, !hasNames ? 0 : hasPictures ? (problem->traits().namesStates ? 5 : 3) : 7);
    for (std::size_t index = 0; index < question.rows.size(); ++index) {
        const BlankRow& blanks = question.rows[index];
        const int line = static_cast<int>(index) + 1;
        if (hasPictures) {
            grid->addWidget(new SmallState(problem, blanks.state), line, 0);
        }
        if (hasNames) {
            grid->addWidget(formLabel(blanks.name, 40, Qt::AlignLeft), line, 1);
        }
        int place = firstNumbers;
        for (const NodeValue quantity : allQuantities) {
            if (blanks[quantity].use == Blank::Use::Absent) {
                continue;
            }
            if (index == 0) {
                grid->addWidget(formLabel(letterOf(quantity), 22, Qt::AlignHCenter), 0, place);
                grid->setColumnStretch(place, 4);
            }
            grid->addWidget(makeCell(question, {index, quantity}), line, place++);
        }
    }
    fill(this, column({grid, stretch()}));
    setFocusProxy(fields_.begin()->second);
}

QWidget* ValueForm::makeCell(const Question& question, Quiz::Field field) {
    const BlankRow& blanks = question.rows[field.row];
    if (blanks[field.quantity].use == Blank::Use::Given) {
        return formLabel(formatCost(blanks[field.quantity].value), 40, Qt::AlignHCenter);
    }
    auto* made = new NumberField(this, blanks.state);
    made->setAccessibleName(nameOfField(question, field));
    return fields_[field] = made;
}

QString ValueForm::typedIn(Quiz::Field field) const {
    return fields_.at(field)->text();
}

void ValueForm::showFaults(const Quiz::Feedback& feedback) {
    for (const Quiz::Field field : feedback.faultyFields) {
        fields_.at(field)->setIsWrong(!typedIn(field).isEmpty());
    }
    NumberField* first = fields_.at(feedback.faultyFields.front());
    first->setFocus();
    first->selectAll();
}

} // namespace searchlab
