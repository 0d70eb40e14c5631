#include "ui/pages/practice/fresh_controls.hpp"

#include "core/io/problem_reader.hpp"
#include "core/teaching/exam/exam_question.hpp"
#include "core/teaching/kinds/graph_generator.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"
#include "core/teaching/practice/variant.hpp"
#include "core/text/tr.hpp"
#include "ui/controls/number_fields.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/layouts.hpp"

#include <QMenu>
#include <QRandomGenerator>

namespace searchlab {

FreshControls::FreshControls(Document& document) : document_(document), seed_(new WholeNumberField) {
    auto* fresh = new Button(tr("Fresh problem"));
    fresh->setToolTip(tr("Another of the same kind, and about as long"));
    fresh->onClick([this] { makeVariant(); });
    auto* toOrder = new Button(tr("Make"));
    toOrder->setMenu(new QMenu(toOrder));
    seed_->setAccessibleName(tr("Seed"));
    seed_->setToolTip(tr("The seed of the next problem. The same seed makes the same problem for everyone."));
    seed_->setPrefix(tr("seed "));
    seed_->setRange(0, 99'999);
    seed_->setValue(QRandomGenerator::global()->bounded(1000, 10'000));
    fill(this, row({fresh, toOrder, seed_}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    fillMenu(*toOrder->menu());
    connect(&making_, &BackgroundWork::failed, this, &FreshControls::remarked);
    connect(&making_, &BackgroundWork::progressed, this,
            [this](const QString& activity) { emit remarked(activity + "…"); });
    document.watch(this, [this] { making_.cancel(); });
}

void FreshControls::fillMenu(QMenu& menu) {
    constexpr int deepestOffered = 12;
    for (const Term<GraphFeature>& term : terms<GraphFeature>()) {
        menu.addAction(term.title, this, [this, &term] {
            make(term.title, [&term, run = document_.run()](Random& random, const Task& task) {
                return Variant{generateGraph({term.value}, run, random, task)};
            });
        });
    }
    menu.addSeparator();
    QMenu* depths = menu.addMenu(tr("Board by depth"));
    for (int depth = 2; depth <= deepestOffered; ++depth) {
        depths->addAction(trn("%n move from the goal", "%n moves from the goal", depth), this, [this, depth] {
            const bool isBoard = !document_.problem()->traits().namesStates;
            make(trn("Board %n move from the goal", "Board %n moves from the goal", depth),
                 [depth, puzzle = isBoard ? document_.problem()
                                          : readProblem("tiles", "3x3")](Random& random, const Task& task) {
                     return Variant{puzzle->withStart(puzzle->scramble(depth, random, task))};
                 });
        });
    }
}

void FreshControls::makeVariant() {
    make(tr("Fresh problem"), [problem = document_.problem(), runs = document_.runs(), run = document_.run(),
                               limits = document_.limits()](Random& random, const Task& task) {
        Variant variant{variantOf({problem, {run}}, random, task, limits.maxBytes).problem};
        for (const RunSpec& each : runs) {
            variant.runs.push_back(TeachingKit::of(*problem)->runOn(*variant.problem, each));
        }
        return variant;
    });
}

void FreshControls::make(const QString& description, const Recipe& recipe) {
    const int seed = seed_->value();
    making_.start(
        [recipe, seed](const Task& task) {
            Random random(seed);
            return recipe(random, task);
        },
        [this, description, seed](const Variant& variant) {
            seed_->setValue((seed + 1) % (seed_->maximum() + 1));
            adopt(variant);
            emit made(tr("%1, from seed %2.").arg(description).arg(seed));
        });
}

void FreshControls::adopt(const Variant& variant) {
    // A new graph shows what it was made for only with its own estimates.
    const bool keepsHeuristic =
        variant.problem->kind() == document_.problem()->kind() && !variant.problem->isMap();
    document_.editScene(tr("fresh problem"), [&](Scene& scene) {
        if (!variant.runs.empty()) {
            scene.parts =
                variedQuestion({{}, scene.problem, scene.runs, scene.parts}, variant.problem, {}).parts;
            scene.runs = variant.runs;
        } else if (!keepsHeuristic) {
            for (RunSpec& run : scene.runs) {
                run.heuristic.clear();
                run.script.reset();
            }
        }
        scene.problem = variant.problem;
    });
}

} // namespace searchlab
