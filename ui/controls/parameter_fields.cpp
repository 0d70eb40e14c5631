#include "core/text/tr.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/controls/run_controls.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QKeyEvent>
#include <QLineEdit>

#include <array>
#include <limits>

namespace searchlab {
namespace {

/// One number of a run, after its name.
template <class Field>
class ParameterField : public Field {
public:
    ParameterField(const QString& name, const QString& prefix) {
        this->setAccessibleName(name);
        this->setPrefix(prefix + ' ');
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QObject::connect(this->lineEdit(), &QLineEdit::textChanged, this, &QWidget::updateGeometry);
    }

    /// A number that is cut off would be another number.
    QSize sizeHint() const override {
        const QFontMetrics metrics = this->fontMetrics();
        return {std::max(metrics.horizontalAdvance(this->prefix() + "00"),
                         metrics.horizontalAdvance(this->text())) +
                    theme().px(32),
                Field::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        Field::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            this->clearFocus(); // so that the arrow keys step again
        }
    }
    void mouseReleaseEvent(QMouseEvent* event) override {
        Field::mouseReleaseEvent(event);
        this->clearFocus(); // only the arrows' clicks come here
    }
};

/// Its greatest value stands for no limit, which is typed as "inf", as ∞ or as nothing at all.
class LimitField : public DecimalField {
public:
    QValidator::State validate(QString& text, int& position) const override {
        return isNoLimit(text) ? QValidator::Acceptable : DecimalField::validate(text, position);
    }
    double valueFromText(const QString& text) const override {
        return isNoLimit(text) ? maximum() : DecimalField::valueFromText(text);
    }
    QString textFromValue(double value) const override {
        return value == maximum() ? "∞" : DecimalField::textFromValue(value);
    }

protected:
    StepEnabled stepEnabled() const override {
        return value() == maximum() ? StepNone : DecimalField::stepEnabled();
    }

private:
    bool isNoLimit(QString text) const {
        const QString typed = text.remove(prefix()).trimmed();
        return typed == "∞" || QString("infinity").startsWith(typed, Qt::CaseInsensitive);
    }
};

} // namespace

QWidget* makeParameterFields(const RunHandle& handle) {
    auto* weight = new ParameterField<DecimalField>(tr("Weight"), "w =");
    weight->setToolTip(tr("The weight w in f = g + w × h"));
    weight->setDecimals(4);
    weight->setRange(0, 1e6);
    weight->setSingleStep(0.5);
    QObject::connect(weight, &QDoubleSpinBox::valueChanged, weight, [handle](double value) {
        handle.change([value](RunSpec& run) { run.weight = value; });
    });

    auto* limit = new ParameterField<LimitField>(tr("Limit"), tr("limit"));
    limit->setDecimals(4);
    limit->setRange(0, 1e11);
    QObject::connect(limit, &QDoubleSpinBox::valueChanged, limit, [handle, limit](double value) {
        handle.change([&](RunSpec& run) {
            run.limit = value == limit->maximum() ? std::nullopt : std::optional(value);
        });
    });

    auto* width = new ParameterField<WholeNumberField>(tr("Width"), tr("width"));
    width->setToolTip(tr("How many nodes stay in the frontier after each expansion"));
    width->setRange(1, std::numeric_limits<int>::max());
    QObject::connect(width, &QSpinBox::valueChanged, width,
                     [handle](int value) { handle.change([value](RunSpec& run) { run.width = value; }); });

    QWidget* holder = group(row({weight, limit, width}));
    const auto refresh = [=] {
        const Parameters takes = handle.run().search ? Parameters() : rowOf(handle.run().algorithm).takes;
        const Rules rules = resolveRules(handle.run(), *handle.document->problem());
        const std::array blockers{QSignalBlocker(weight), QSignalBlocker(limit), QSignalBlocker(width)};
        weight->setValue(rules.weight);
        weight->setVisible(takes.weight);
        limit->setValue(std::min(rules.limit, limit->maximum()));
        limit->setVisible(takes.limit.has_value());
        limit->setToolTip(isByDepth(rules.bound)
                              ? tr("The depth at which nodes are cut off")
                              : tr("Only solutions that cost less count. Leave it empty for no limit."));
        width->setValue(static_cast<int>(std::min<std::size_t>(rules.width, width->maximum())));
        width->setVisible(takes.width.has_value());
        holder->setFocusProxy(takes.weight ? weight : takes.limit ? static_cast<QWidget*>(limit) : width);
    };
    handle.document->watch(holder, refresh);
    QObject::connect(limit, &QAbstractSpinBox::editingFinished, holder,
                     refresh); // an empty one is the default
    return holder;
}

} // namespace searchlab
