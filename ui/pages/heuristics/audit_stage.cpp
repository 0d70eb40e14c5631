#include "ui/pages/heuristics/audit_stage.hpp"

#include "core/analysis/audit/findings.hpp"
#include "core/text/tr.hpp"
#include "ui/pages/heuristics/audit_panel.hpp"
#include "ui/pages/heuristics/density_plot.hpp"
#include "ui/pages/heuristics/evidence_card.hpp"
#include "ui/pages/heuristics/range_strip.hpp"
#include "ui/python/script_editor.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/switcher.hpp"

#include <QStackedLayout>

namespace searchlab {

AuditStage::AuditStage(Document& document, AuditPanel& panel)
    : document_(document), panel_(panel), tabs_(new Switcher({}, Look::Segment)),
      title_(new FittedLabel(14, 34, QFont::DemiBold)), stack_(new QStackedLayout), plot_(new DensityPlot),
      editor_(panel.makeEditor()), ranges_(new RangeStrip(document, [this](const Ranges* ranges) {
          if (map_.mark) {
              map_.mark(ranges);
          }
      })) {
    setLayout(column({row({tabs_, {title_, 1}, {editor_->tools(), 1}}), {stack_, 1}, ranges_}));
    stack_->addWidget(plot_);
    stack_->addWidget(editor_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(plot_, &DensityPlot::chosen, this,
            [this](const Density::Cell& cell) { panel_.evidence()->showPicked(cell.examples, cell.count); });
    connect(tabs_, &Switcher::chosen, this, [this](int index) { choose(views_[index]); });
    connect(&document.scripts(), &ScriptShelf::editorWanted, this, [this] {
        choose(View::Code);
        editor_->setFocus();
    });
    document.watch(this, [this] {
        const auto now = std::pair(document_.scene().view.at(Choice::Audit), document_.isPresenting());
        if (std::exchange(followed_, now) != now) {
            wanted_ = static_cast<View>(now.first.value_or(0));
            arrange();
        }
    });
}

void AuditStage::choose(View view) {
    wanted_ = view;
    arrange();
    document_.setView(Choice::Audit, static_cast<int>(view));
}

void AuditStage::present(const Survey& survey) {
    const ProblemPtr& problem = document_.problem();
    census_ = survey.audit ? survey.census : nullptr;
    if (!survey.error.isEmpty() && document_.run().script) {
        wanted_ = View::Code;
    }
    plot_->setDensity(survey.density, problem);
    plot_->setWhatsThis(survey.audit
                            ? tr("The estimate of %1 against the true distance, on %2.")
                                  .arg(heuristicOf(auditedRun(document_.run(), *problem), *problem).title,
                                       describeCensus(*survey.census))
                            : QString());
    useKit(kitOf(*problem));
    if (map_.widget != nullptr) {
        map_.present(problem, survey.audit);
    }
    editor_->present(panel_.findings());
    arrange();
}

QWidget* AuditStage::plot() const {
    return plot_;
}

void AuditStage::useKit(const ProblemKit& kit) {
    if (std::exchange(kit_, &kit) == &kit) {
        return;
    }
    delete std::exchange(map_, {}).widget;
    if (kit.makeAuditView != nullptr) {
        map_ = kit.makeAuditView([this](const State& state) { pick(state); });
        stack_->addWidget(map_.widget);
    }
}

void AuditStage::pick(const State& state) {
    if (const auto index = census_ ? census_->states.find(state) : std::nullopt) {
        panel_.evidence()->showPicked({*index}, 1);
    }
    if (map_.mark) {
        ranges_->pick(state);
        arrange();
    }
}

bool AuditStage::isBusy() const {
    return ranges_->isBusy();
}

void AuditStage::arrange() {
    views_.clear();
    QStringList titles;
    for (const auto& [view, title, isOffered] :
         {std::tuple{View::Map, tr("Map"), map_.widget != nullptr},
          {View::Plot, tr("Plot"), true},
          {View::Code, tr("Code"), document_.run().script.has_value()}}) {
        if (isOffered) {
            views_.push_back(view);
            titles << title;
        }
    }
    const auto found = std::ranges::find(views_, wanted_);
    const View view = found == views_.end() ? views_.front() : *found;
    tabs_->setTitles(titles);
    tabs_->setCurrent(found == views_.end() ? 0 : static_cast<int>(found - views_.begin()));
    tabs_->setVisible(views_.size() > 1 && !document_.isPresenting());
    ranges_->setVisible(view == View::Map && map_.mark && (!document_.isPresenting() || ranges_->hasNode()));
    title_->setVisible(view != View::Code);
    editor_->tools()->setVisible(view == View::Code && !document_.isPresenting());

    if (view == View::Code) {
        stack_->setCurrentWidget(editor_);
    } else if (view == View::Plot) {
        stack_->setCurrentWidget(plot_);
        title_->setText(census_ ? tr("Estimate against true distance, on %1").arg(describeCensus(*census_))
                                : plot_->accessibleName());
    } else {
        stack_->setCurrentWidget(map_.widget);
        title_->setText(map_.title);
    }
}

} // namespace searchlab
