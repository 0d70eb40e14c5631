#include "ui/controls/run_controls.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"

#include <QKeyEvent>
#include <QLineEdit>

namespace searchlab {
namespace {

class WeightField : public DecimalField {
public:
    WeightField() { connect(lineEdit(), &QLineEdit::textChanged, this, &QWidget::updateGeometry); }

    /// A number that is cut off would be another number.
    QSize sizeHint() const override {
        const int usual = fontMetrics().horizontalAdvance("w = 1.25");
        return {std::max(usual, fontMetrics().horizontalAdvance(text())) + usual / 2,
                QDoubleSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QDoubleSpinBox::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            clearFocus(); // so that the arrow keys step again
        }
    }
    void mouseReleaseEvent(QMouseEvent* event) override {
        QDoubleSpinBox::mouseReleaseEvent(event);
        clearFocus(); // only the arrows' clicks come here
    }
};

} // namespace

RunHandle RunHandle::chosen(Document& document) {
    return {&document, [&document] { return document.chosenRun(); }};
}

RunHandle RunHandle::at(Document& document, std::size_t index) {
    return {&document, [index] { return index; }};
}

void RunHandle::change(const std::function<void(RunSpec&)>& edit) const {
    RunSpec changed = run();
    edit(changed);
    document->setRun(safeIndex(), changed);
}

QWidget* makeAlgorithmChooser(const RunHandle& handle, bool usesShortTitles) {
    auto* chooser = new Chooser(tr("Algorithm"));
    QStringList titles;
    for (const Term<Algorithm>& term : terms<Algorithm>()) {
        titles << (usesShortTitles ? term.shortTitle : term.title);
    }
    chooser->onChoice([handle](int index) {
        handle.change([index](RunSpec& run) { run = withAlgorithm(run, static_cast<Algorithm>(index)); });
    });
    handle.document->watch(chooser,
                           [=] { chooser->setChoices(titles, static_cast<int>(handle.run().algorithm)); });
    return chooser;
}

QWidget* makeWeightField(const RunHandle& handle) {
    auto* field = new WeightField;
    field->setAccessibleName(tr("Weight"));
    field->setToolTip(tr("The weight w in f = g + w × h"));
    field->setPrefix("w = ");
    field->setDecimals(4);
    field->setRange(0, 1e6);
    field->setSingleStep(0.5);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QObject::connect(field, &QDoubleSpinBox::valueChanged, field, [handle](double weight) {
        handle.change([weight](RunSpec& run) { run.weight = weight; });
    });
    QWidget* holder = group(row({field}));
    handle.document->watch(field, [=] {
        const QSignalBlocker blocker(field);
        field->setValue(handle.run().weight);
        field->setVisible(usesWeight(handle.run().algorithm));
    });
    return holder;
}

QWidget* makeRunControls(Document& document) {
    const RunHandle handle = RunHandle::chosen(document);
    return group(row({makeAlgorithmChooser(handle, false),
                      captionLabel(tr("Heuristic")),
                      makeHeuristicChooser(handle),
                      makeWeightField(handle),
                      {makeRulesButton(handle, Look::Plain), 1}}));
}

} // namespace searchlab
