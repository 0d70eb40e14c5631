#include "ui/pages/compare/plan_controls.hpp"

#include "core/text/input_error.hpp"
#include "core/text/tr.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/widgets/callout.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QLineEdit>

namespace searchlab {
namespace {

/// One option of the plan, read as the command line reads it. A bad value stays to be corrected.
class PlanField : public QLineEdit {
public:
    PlanField(Document& document, const QString& name, const QString& option, int width,
              const std::function<QString(const ExperimentPlan&)>& textOf)
        : width_(width) {
        setAccessibleName(name);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(this, &QLineEdit::editingFinished, this,
                [this, &document, option] { commit(document, option); });
        document.watch(this, [this, &document, textOf] {
            setText(document.scene().experiment ? textOf(*document.scene().experiment) : QString());
            Callout::dismiss(this);
        });
    }

    QSize sizeHint() const override { return {theme().px(width_), QLineEdit::sizeHint().height()}; }

private:
    void commit(Document& document, const QString& option) {
        const std::optional<ExperimentPlan> before = document.scene().experiment;
        Options options;
        options.add(option, text());
        Callout::dismiss(this);
        try {
            if (const auto after = before ? std::optional(readPlan(options, *before)) : std::nullopt;
                after != before) {
                document.editScene(tr("change of experiment"),
                                   [&](Scene& scene) { scene.experiment = after; });
            }
            setModified(false);
        } catch (const InputError& error) {
            Callout::say(this, error.message());
        }
    }

    int width_;
};

} // namespace

QWidget* makePlanControls(Document& document) {
    auto* depths = new PlanField(document, tr("Depths"), "depths", 100,
                                 [](const auto& plan) { return depthsText(plan.depths); });
    auto* samples = new PlanField(document, tr("Boards at each depth"), "samples", 62,
                                  [](const auto& plan) { return QString::number(plan.samples); });
    auto* seed = new PlanField(document, tr("Seed"), "seed", 52,
                               [](const auto& plan) { return QString::number(plan.seed); });
    depths->setToolTip(tr("Solution lengths: 6,8,10 or 2-12, or 6-28:2 for every second"));
    QLabel* caption = captionLabel();
    document.watch(caption, [&document, caption, samples] {
        const bool areBoards = document.problem()->traits().noun == Noun::Boards;
        caption->setText(areBoards ? tr("Boards") : tr("Starts"));
        samples->setAccessibleName(areBoards ? tr("Boards at each depth") : tr("Starts at each depth"));
    });
    return group(row({makeSizeChooser(document), captionLabel(tr("Depths")), depths, caption, samples,
                      captionLabel(tr("Seed")), seed}));
}

} // namespace searchlab
