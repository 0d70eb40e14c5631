#include "ui/pages/heuristics/range_strip.hpp"

#include "core/analysis/audit/survey.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/blanks.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "ui/problems/typed_field.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/fitted_label.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

bool isWithin(double h, const Interval& interval) {
    return !isCheaper(h, interval.low) && !isCheaper(interval.high, h);
}

std::optional<State> nodeCalled(const QString& name, const Problem& map) {
    for (int place = 0; place < map.placeCount() && !name.isEmpty(); ++place) {
        if (map.text(State{place}) == name) {
            return State{place};
        }
    }
    return std::nullopt;
}

} // namespace

RangeStrip::RangeStrip(Document& document, std::function<void(const Ranges*)> onRanges)
    : document_(document), onRanges_(std::move(onRanges)), nodes_(new Chooser(tr("Node"))),
      estimate_(new TypedField(tr("Estimate of the node"), {64, 64},
                               [this](const QString& text) { setEstimate(text); })),
      admissible_(new FittedLabel(14, 22)), consistent_(new FittedLabel(14, 40)) {
    nodes_->setPlaceholderText(tr("Node"));
    QBoxLayout* lines = column({admissible_, consistent_});
    lines->setSpacing(0);
    fill(this, row({column({nodes_, row({captionLabel("h ="), estimate_, stretch()})}), {lines, 1}}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    nodes_->onChoice([this](int index) {
        node_ = nodes_->itemText(index);
        follow();
    });
    connect(&work_, &BackgroundWork::failed, this, [this](const QString& message) {
        showRanges(nullptr);
        consistent_->setText(message);
    });
    document.watch(this, [this] { follow(); });
}

void RangeStrip::pick(const State& node) {
    node_ = document_.problem()->text(node);
    follow();
}

void RangeStrip::showEvent(QShowEvent* /*event*/) {
    follow();
}

void RangeStrip::follow() {
    const ProblemPtr& problem = document_.problem();
    if (!isVisible() || !TeachingKit::of(*problem)->looksUpH()) {
        return;
    }
    const RunSpec run = auditedRun(document_.run(), *problem);
    if (const std::tuple now(problem, run, node_); std::exchange(followed_, now) == now) {
        return;
    }
    constexpr int mostListed = 500;
    QStringList names;
    for (int place = 0; place < std::min(problem->placeCount(), mostListed); ++place) {
        names << problem->text(State{place});
    }
    const std::optional<State> node = nodeCalled(node_, *problem);
    if (node && !names.contains(node_)) {
        names << node_;
    }
    nodes_->setChoices(names, names.indexOf(node_));
    if (!node) {
        work_.cancel();
        showRanges(nullptr);
        return;
    }
    work_.start(
        [problem, run, state = *node](const Task& task) {
            return rangesOf(*problem, *heuristicOf(run, *problem).make(*problem, task), state, task);
        },
        [this](const Ranges& ranges) { showRanges(&ranges); });
}

void RangeStrip::showRanges(const Ranges* ranges) {
    const Problem& problem = *document_.problem();
    onRanges_(ranges);
    estimate_->setEnabled(ranges != nullptr && whyNotEditable().isEmpty());
    estimate_->setToolTip(whyNotEditable());
    estimate_->setValue(ranges != nullptr ? ungrouped(formatCost(ranges->h)) : QString());
    if (ranges == nullptr) {
        admissible_->clear();
        consistent_->setColour(&Theme::muted);
        consistent_->setText(tr("Click a node to see which values its h may have, and to change it."));
        return;
    }
    const auto say = [&](FittedLabel& label, const QString& opening, const Interval& interval,
                         const QString& why) {
        const bool holds = isWithin(ranges->h, interval);
        label.setColour(holds ? &Theme::ink : &Theme::current);
        label.setText((holds ? "✓ " : "✗ ") + opening.arg(describeInterval(interval)) + ' ' + why);
    };
    say(*admissible_, tr("Admissible for: %1."), ranges->admissible,
        explainAdmissibleRange(*ranges, problem));
    say(*consistent_, tr("Consistent for: %1."), ranges->consistent,
        explainConsistentRange(*ranges, problem));
}

QString RangeStrip::whyNotEditable() const {
    const Problem& problem = *document_.problem();
    const RunSpec run = auditedRun(document_.run(), problem);
    if (run.script) {
        return tr("This h comes from code, so change it there.");
    }
    return problem.defaultHeuristic() == "table" && run.heuristic != "table"
               ? tr("Choose the graph’s table of estimates to change h.")
               : QString();
}

/// A heuristic that is worked out becomes the graph's table.
void RangeStrip::setEstimate(const QString& text) {
    constexpr double largest = 1e15;
    const std::optional<double> typed = readTypedNumber(text);
    if (!typed || *typed < 0 || *typed > largest) {
        throw InputError(tr("An estimate is a number of 0 or more, not %1.").arg(inQuotes(text)));
    }
    const Problem& problem = *document_.problem();
    const std::optional<State> node = nodeCalled(node_, problem);
    if (!node || !whyNotEditable().isEmpty()) {
        return;
    }
    const HeuristicPtr old = heuristicOf(auditedRun(document_.run(), problem), problem).make(problem, {});
    const HeuristicPtr changed = makeHeuristic([&](StateView state) {
        const double h = state[0] == (*node)[0] ? *typed : old->estimate(state);
        return h == infinity ? 0 : h;
    });
    const ProblemPtr edited = TeachingKit::of(problem)->withEstimates(changed.get());
    document_.editScene(tr("change of estimate"), [&](Scene& scene) {
        scene.problem = edited;
        scene.runs[scene.chosenRun].heuristic.clear();
    });
}

} // namespace searchlab
